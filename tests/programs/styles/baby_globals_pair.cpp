#include <iostream>
#include <queue>
#include <cstring>
using namespace std;

int N;
int MAP[25][25];
int Dist[25][25];
int Shark_x, Shark_y, Shark_Size = 2, Eat, Answer;
int Min_Dist, Min_x, Min_y;
int dx[] = { 0, 0, 1, -1 };
int dy[] = { 1, -1, 0, 0 };

void Input()
{
    cin >> N;
    for (int i = 0; i < N; i++)
    {
        for (int j = 0; j < N; j++)
        {
            cin >> MAP[i][j];
            if (MAP[i][j] == 9)
            {
                Shark_x = i; Shark_y = j;
                MAP[i][j] = 0;
            }
        }
    }
}

void BFS()
{
    memset(Dist, -1, sizeof(Dist));
    Min_Dist = 987654321;
    queue<pair<int, int>> Q;
    Q.push(make_pair(Shark_x, Shark_y));
    Dist[Shark_x][Shark_y] = 0;
    while (Q.empty() == false)
    {
        int x = Q.front().first;
        int y = Q.front().second;
        Q.pop();
        for (int i = 0; i < 4; i++)
        {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
            if (Dist[nx][ny] != -1 || MAP[nx][ny] > Shark_Size) continue;
            Dist[nx][ny] = Dist[x][y] + 1;
            Q.push(make_pair(nx, ny));
            if (MAP[nx][ny] == 0 || MAP[nx][ny] == Shark_Size) continue;
            if (Dist[nx][ny] < Min_Dist)
            {
                Min_Dist = Dist[nx][ny];
                Min_x = nx; Min_y = ny;
            }
            else if (Dist[nx][ny] == Min_Dist)
            {
                if (nx < Min_x) { Min_x = nx; Min_y = ny; }
                else if (nx == Min_x && ny < Min_y) Min_y = ny;
            }
        }
    }
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    //freopen("Input.txt", "r", stdin);
    Input();
    //@ cout << "shark " << Shark_x << " " << Shark_y << "\n";
    while (1)
    {
        BFS();
        if (Min_Dist == 987654321) break;
        Answer = Answer + Min_Dist;
        MAP[Min_x][Min_y] = 0;
        Shark_x = Min_x; Shark_y = Min_y;
        Eat++;
        if (Eat == Shark_Size)
        {
            Shark_Size++;
            Eat = 0;
        }
        //@ cout << "shark " << Shark_x << " " << Shark_y << "\n";
        //@ cout << "time " << Answer << "\n";
        //@ cout << "size " << Shark_Size << "\n";
    }
    cout << Answer << endl;
    return 0;
}

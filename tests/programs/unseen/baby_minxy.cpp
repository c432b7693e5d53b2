#include <cstdio>
#include <queue>
#define MAX 21
using namespace std;

int n;
int a[MAX][MAX];
int check[MAX][MAX];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};
int shark_x, shark_y, shark_size = 2, eat_cnt;
int min_dist, min_x, min_y;
int result;

void init() {
    min_dist = 401;
    min_x = MAX;
    min_y = MAX;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            check[i][j] = -1;
}

void bfs(int sx, int sy) {
    queue<pair<int, int> > q;
    check[sx][sy] = 0;
    q.push(make_pair(sx, sy));
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 1 || nx > n || ny < 1 || ny > n) continue;
            if (check[nx][ny] != -1 || a[nx][ny] > shark_size) continue;
            check[nx][ny] = check[x][y] + 1;
            // 먹을 수 있는 물고기
            if (a[nx][ny] != 0 && a[nx][ny] < shark_size) {
                if (min_dist > check[nx][ny]) {
                    min_dist = check[nx][ny];
                    min_x = nx;
                    min_y = ny;
                } else if (min_dist == check[nx][ny]) {
                    if (min_x == nx) {
                        if (min_y > ny) min_y = ny;
                    } else if (min_x > nx) {
                        min_x = nx;
                        min_y = ny;
                    }
                }
            }
            q.push(make_pair(nx, ny));
        }
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            scanf("%d", &a[i][j]);
            if (a[i][j] == 9) {
                shark_x = i;
                shark_y = j;
                a[i][j] = 0;
            }
        }
    }
    //@ printf("shark %d %d\n", shark_x - 1, shark_y - 1);
    while (1) {
        init();
        bfs(shark_x, shark_y);
        if (min_x == MAX && min_y == MAX) break;
        result += min_dist;
        eat_cnt++;
        if (eat_cnt == shark_size) {
            shark_size++;
            eat_cnt = 0;
        }
        a[min_x][min_y] = 0;
        shark_x = min_x;
        shark_y = min_y;
        //@ printf("shark %d %d\n", shark_x - 1, shark_y - 1);
        //@ printf("time %d\n", result);
        //@ printf("size %d\n", shark_size);
    }
    printf("%d\n", result);
    return 0;
}

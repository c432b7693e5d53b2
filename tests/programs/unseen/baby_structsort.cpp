#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
#include <cstring>
using namespace std;

struct SHARK { int y, x, sz, eat, t; };
struct FOOD { int y, x, d; };

int N;
int MAP[20][20];
bool Visit[20][20];
SHARK S;
vector<FOOD> V;
const int dy[] = { -1, 0, 1, 0 };
const int dx[] = { 0, -1, 0, 1 };

bool Cmp(FOOD A, FOOD B)
{
	if (A.d == B.d)
	{
		if (A.y == B.y) return A.x < B.x;
		return A.y < B.y;
	}
	return A.d < B.d;
}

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
				S = { i, j, 2, 0, 0 };
				MAP[i][j] = 0;
			}
		}
	}
}

void BFS()
{
	queue<FOOD> Q;
	Q.push({ S.y, S.x, 0 });
	Visit[S.y][S.x] = true;
	while (Q.empty() == false)
	{
		FOOD cur = Q.front();
		Q.pop();
		for (int i = 0; i < 4; i++)
		{
			int ny = cur.y + dy[i];
			int nx = cur.x + dx[i];
			if (ny < 0 || nx < 0 || ny >= N || nx >= N) continue;
			if (Visit[ny][nx] || MAP[ny][nx] > S.sz) continue;
			Visit[ny][nx] = true;
			Q.push({ ny, nx, cur.d + 1 });
			if (MAP[ny][nx] > 0 && MAP[ny][nx] < S.sz) V.push_back({ ny, nx, cur.d + 1 });
		}
	}
}

void Solve()
{
	while (true)
	{
		V.clear();
		memset(Visit, false, sizeof(Visit));
		BFS();
		if (V.size() == 0) return;

		sort(V.begin(), V.end(), Cmp);
		S.y = V[0].y;
		S.x = V[0].x;
		S.t += V[0].d;
		MAP[S.y][S.x] = 0;
		S.eat++;
		if (S.eat == S.sz)
		{
			S.eat = 0;
			S.sz++;
		}
		//@ cout << "shark " << S.y << " " << S.x << "\n";
		//@ cout << "time " << S.t << "\n";
		//@ cout << "size " << S.sz << "\n";
	}
}

int main(void)
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	Input();
	//@ cout << "shark " << S.y << " " << S.x << "\n";
	Solve();
	cout << S.t << endl;
	return 0;
}

#include <stdio.h>
#define MAX (20 + 5)
#define INF 0x7fff0000

typedef struct st { int r; int c; } RC;

int N;
int MAP[MAX][MAX];
int visit[MAX][MAX];
RC Q[MAX * MAX];
int wp, rp;
RC baby;
int babySize, babyEat;
int minD, minR, minC;

int dr[] = { 0, -1, 0, 1 };
int dc[] = { -1, 0, 1, 0 };

void input()
{
	scanf("%d", &N);
	/* 테두리는 벽 */
	for (int r = 0; r <= N + 1; r++)
		for (int c = 0; c <= N + 1; c++) MAP[r][c] = INF;

	for (int r = 1; r <= N; r++)
	{
		for (int c = 1; c <= N; c++)
		{
			scanf("%d", &MAP[r][c]);
			if (MAP[r][c] == 9)
			{
				baby.r = r, baby.c = c;
				MAP[r][c] = 0;
			}
		}
	}
	babySize = 2;
}

void BFS()
{
	for (int r = 1; r <= N; r++)
		for (int c = 1; c <= N; c++) visit[r][c] = -1;
	minD = minR = minC = INF;
	wp = rp = 0;
	Q[wp++] = baby;
	visit[baby.r][baby.c] = 0;

	while (rp < wp)
	{
		RC out = Q[rp++];
		for (int i = 0; i < 4; i++)
		{
			int nr = out.r + dr[i], nc = out.c + dc[i];
			if (MAP[nr][nc] > babySize || visit[nr][nc] != -1) continue;
			int d = visit[nr][nc] = visit[out.r][out.c] + 1;
			Q[wp].r = nr, Q[wp++].c = nc;

			if (MAP[nr][nc] == 0 || MAP[nr][nc] == babySize) continue;
			if (d < minD) minD = d, minR = nr, minC = nc;
			else if (d == minD)
			{
				if (nr < minR) minR = nr, minC = nc;
				else if (nr == minR && nc < minC) minC = nc;
			}
		}
	}
}

int main(void)
{
	int sec = 0;
	input();
	//@ printf("shark %d %d\n", baby.r - 1, baby.c - 1);
	while (1)
	{
		BFS();
		if (minD == INF) break;
		sec += minD;
		MAP[minR][minC] = 0;
		baby.r = minR, baby.c = minC;
		babyEat++;
		if (babyEat == babySize) babySize++, babyEat = 0;
		//@ printf("shark %d %d\n", baby.r - 1, baby.c - 1);
		//@ printf("time %d\n", sec);
		//@ printf("size %d\n", babySize);
	}
	printf("%d\n", sec);
	return 0;
}

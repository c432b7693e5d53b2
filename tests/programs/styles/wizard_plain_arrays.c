#include <stdio.h>
#include <string.h>

typedef struct { int fish[9]; int total; int smell; } CELL;

CELL map[6][6], saved[6][6];   /* map[y][x], x가 열 */
int dx[9] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };
int dy[9] = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };
int order[4] = { 3, 1, 7, 5 };
int shark_x, shark_y, best;
int tx[3], ty[3], bx[3], by[3];

int is_wall(int x, int y) { return x == 0 || y == 0 || x == 5 || y == 5; }

void move_fish(void)
{
	int x, y, d, k, nd, nx, ny;
	for (y = 1; y <= 4; y++) for (x = 1; x <= 4; x++) {
		memset(map[y][x].fish, 0, sizeof(map[y][x].fish));
		map[y][x].total = 0;
	}
	for (y = 1; y <= 4; y++) for (x = 1; x <= 4; x++) for (d = 1; d <= 8; d++) {
		nd = d;
		for (k = 0; k < 8; k++) {
			nx = x + dx[nd];
			ny = y + dy[nd];
			if (!is_wall(nx, ny) && !map[ny][nx].smell && (nx != shark_x || ny != shark_y)) break;
			if (--nd < 1) nd = 8;
		}
		if (k == 8) { nx = x; ny = y; }
		map[ny][nx].fish[nd] += saved[y][x].fish[d];
		map[ny][nx].total += saved[y][x].fish[d];
	}
}

void dfs(int x, int y, int n, int sum)
{
	int i;
	if (n == 3) {
		if (best < sum) {
			best = sum;
			memcpy(bx, tx, sizeof(tx));
			memcpy(by, ty, sizeof(ty));
		}
		return;
	}
	for (i = 0; i < 4; i++) {
		int nx = x + dx[order[i]], ny = y + dy[order[i]], keep;
		if (is_wall(nx, ny)) continue;
		tx[n] = nx; ty[n] = ny;
		keep = map[ny][nx].total;
		map[ny][nx].total = 0;
		dfs(nx, ny, n + 1, sum + keep);
		map[ny][nx].total = keep;
	}
}

int main(void)
{
	int M, S, i, x, y, d, ans = 0;
	scanf("%d %d", &M, &S);
	for (i = 0; i < M; i++) {
		scanf("%d %d %d", &y, &x, &d);
		map[y][x].fish[d]++;
	}
	scanf("%d %d", &shark_y, &shark_x);
	//@ printf("shark %d %d\n", shark_y - 1, shark_x - 1);
	//@ { int i_; printf("fish"); for (i_ = 0; i_ < 128; i_++) printf(" %d", map[i_ / 32 + 1][i_ / 8 % 4 + 1].fish[i_ % 8 + 1]); printf("\n"); }
	while (S--) {
		memcpy(saved, map, sizeof(map));
		move_fish();
		//@ { int i_; printf("swum"); for (i_ = 0; i_ < 128; i_++) printf(" %d", map[i_ / 32 + 1][i_ / 8 % 4 + 1].fish[i_ % 8 + 1]); printf("\n"); }
		best = -1;
		dfs(shark_x, shark_y, 0, 0);
		shark_x = bx[2]; shark_y = by[2];
		//@ printf("shark %d %d\n", shark_y - 1, shark_x - 1);
		for (i = 0; i < 3; i++) {
			CELL *p = &map[by[i]][bx[i]];
			if (p->total > 0) p->smell = 3;
			for (d = 1; d <= 8; d++) p->fish[d] = 0;
		}
		//@ { int i_; printf("left"); for (i_ = 0; i_ < 128; i_++) printf(" %d", map[i_ / 32 + 1][i_ / 8 % 4 + 1].fish[i_ % 8 + 1]); printf("\n"); }
		for (y = 1; y <= 4; y++)
			for (x = 1; x <= 4; x++)
				if (map[y][x].smell > 0) map[y][x].smell--;
		//@ { int i_; printf("smell "); for (i_ = 0; i_ < 16; i_++) printf("%d", map[i_ / 4 + 1][i_ % 4 + 1].smell != 0); printf("\n"); }
		for (y = 1; y <= 4; y++)
			for (x = 1; x <= 4; x++)
				for (d = 1; d <= 8; d++) map[y][x].fish[d] += saved[y][x].fish[d];
		//@ { int i_; printf("fish"); for (i_ = 0; i_ < 128; i_++) printf(" %d", map[i_ / 32 + 1][i_ / 8 % 4 + 1].fish[i_ % 8 + 1]); printf("\n"); }
	}
	for (y = 1; y <= 4; y++) for (x = 1; x <= 4; x++) for (d = 1; d <= 8; d++)
		ans += map[y][x].fish[d];
	printf("%d\n", ans);
	return 0;
}

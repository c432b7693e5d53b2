#include <stdio.h>
#include <string.h>

typedef struct { int r, c; } POS;
typedef struct { int dir[8]; int total; } CELL;

int M, S;
CELL cur[6][6], nxt[6][6];
int smell[6][6];
POS shark;
const int DR[8] = { 0, -1, -1, -1, 0, 1, 1, 1 };
const int DC[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
const int SD[4] = { 2, 0, 6, 4 }; /* 상 좌 하 우 */

bool wall(int r, int c) { return r < 1 || r > 4 || c < 1 || c > 4; }

void add(CELL& cell, int d, int n)
{
    cell.dir[d] += n;
    cell.total += n;
}

void move_fish()
{
    memset(nxt, 0, sizeof(nxt));
    for (int r = 1; r <= 4; r++) for (int c = 1; c <= 4; c++) {
        for (int d = 0; d < 8; d++) {
            int k;
            for (k = 0; k < 8; k++) {
                int nd = (d + 8 - k) % 8;
                int nr = r + DR[nd], nc = c + DC[nd];
                if (wall(nr, nc) || smell[nr][nc]) continue;
                if (nr == shark.r && nc == shark.c) continue;
                add(nxt[nr][nc], nd, cur[r][c].dir[d]);
                break;
            }
            if (k == 8) add(nxt[r][c], d, cur[r][c].dir[d]);
        }
    }
}

void move_shark()
{
    int best = -1;
    POS path[3];
    for (int code = 0; code < 64; code++) {
        int step[3] = { code / 16, code / 4 % 4, code % 4 };
        int used[6][6] = { 0 };
        int sum = 0, ok = 1;
        POS p = shark, tmp[3];
        for (int i = 0; i < 3; i++) {
            p.r += DR[SD[step[i]]];
            p.c += DC[SD[step[i]]];
            if (wall(p.r, p.c)) { ok = 0; break; }
            if (!used[p.r][p.c]) sum += nxt[p.r][p.c].total;
            used[p.r][p.c] = 1;
            tmp[i] = p;
        }
        if (ok && sum > best) {
            best = sum;
            memcpy(path, tmp, sizeof(path));
        }
    }
    for (int i = 0; i < 3; i++) {
        CELL& here = nxt[path[i].r][path[i].c];
        if (here.total == 0) continue;
        memset(&here, 0, sizeof(CELL));
        smell[path[i].r][path[i].c] = 3;
    }
    shark = path[2];
}

int main()
{
    //freopen("input.txt", "r", stdin);
    scanf("%d %d", &M, &S);
    while (M--) {
        int r, c, d;
        scanf("%d %d %d", &r, &c, &d);
        add(cur[r][c], d - 1, 1);
    }
    scanf("%d %d", &shark.r, &shark.c);
    //@ printf("shark %d %d\n", shark.r - 1, shark.c - 1);
    //@ { printf("fish"); for (int a = 1; a <= 4; a++) for (int b = 1; b <= 4; b++) for (int k = 0; k < 8; k++) printf(" %d", cur[a][b].dir[k]); printf("\n"); }

    while (S--) {
        move_fish();
        //@ { printf("swum"); for (int a = 1; a <= 4; a++) for (int b = 1; b <= 4; b++) for (int k = 0; k < 8; k++) printf(" %d", nxt[a][b].dir[k]); printf("\n"); }
        move_shark();
        //@ printf("shark %d %d\n", shark.r - 1, shark.c - 1);
        //@ { printf("left"); for (int a = 1; a <= 4; a++) for (int b = 1; b <= 4; b++) for (int k = 0; k < 8; k++) printf(" %d", nxt[a][b].dir[k]); printf("\n"); }
        for (int r = 1; r <= 4; r++) for (int c = 1; c <= 4; c++) {
            if (smell[r][c]) smell[r][c]--;
            for (int d = 0; d < 8; d++) add(cur[r][c], d, nxt[r][c].dir[d]);
        }
        //@ { printf("smell "); for (int a = 1; a <= 4; a++) for (int b = 1; b <= 4; b++) printf("%d", smell[a][b] != 0); printf("\n"); }
        //@ { printf("fish"); for (int a = 1; a <= 4; a++) for (int b = 1; b <= 4; b++) for (int k = 0; k < 8; k++) printf(" %d", cur[a][b].dir[k]); printf("\n"); }
    }

    int ans = 0;
    for (int r = 1; r <= 4; r++) for (int c = 1; c <= 4; c++) ans += cur[r][c].total;
    printf("%d\n", ans);
    return 0;
}

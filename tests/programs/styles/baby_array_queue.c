#include <stdio.h>
#define WALL 1000
#define INF 100000

int n, w = 2, full, total;
int g[24][24], step[24][24];
int que[2000], head, tail;

void push(int r, int c, int s)
{
    if (g[r][c] > w || step[r][c] != INF) return;
    step[r][c] = s;
    que[tail++] = r * 100 + c;
}

int main(void)
{
    int i, j, r, c, me = 0, best;
    scanf("%d", &n);
    /* 테두리는 벽으로 */
    for (i = 0; i < 24; i++) for (j = 0; j < 24; j++) g[i][j] = WALL;
    for (i = 1; i <= n; i++)
        for (j = 1; j <= n; j++) {
            scanf("%d", &g[i][j]);
            if (g[i][j] == 9) me = i * 100 + j;
        }
    //@ printf("shark %d %d\n", me / 100 - 1, me % 100 - 1);
    g[me / 100][me % 100] = 0;
    while (1) {
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++)
                step[i][j] = INF;
        head = tail = 0;
        best = -1;
        push(me / 100, me % 100, 0);
        while (head < tail) {
            r = que[head] / 100;
            c = que[head++] % 100;
            if (g[r][c] > 0 && g[r][c] < w) {
                int key = step[r][c] * 10000 + r * 100 + c;
                if (best < 0 || key < best) best = key;
            }
            push(r - 1, c, step[r][c] + 1);
            push(r, c - 1, step[r][c] + 1);
            push(r, c + 1, step[r][c] + 1);
            push(r + 1, c, step[r][c] + 1);
        }
        if (best < 0) break;
        me = best % 10000;
        total += best / 10000;
        g[me / 100][me % 100] = 0;
        full++;
        if (full == w) { w++; full = 0; }
        //@ printf("shark %d %d\n", me / 100 - 1, me % 100 - 1);
        //@ printf("time %d\n", total);
        //@ printf("size %d\n", w);
    }
    printf("%d\n", total);
    return 0;
}

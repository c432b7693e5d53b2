#include <iostream>
using namespace std;
int dr[] = {0,-1,-1,-1,0,1,1,1}, dc[] = {-1,-1,0,1,1,1,0,-1}, smell[16], shark, bm, last;
long long f[16][8], cnt[16], best;
bool ok(int r, int c) { return r >= 0 && c >= 0 && r < 4 && c < 4; }
void go(int p, int k, int mask, long long sum) {
    if (k == 4) { if (sum > best) best = sum, bm = mask, last = p; return; }
    for (int e : {2, 0, 6, 4}) {
        int r = p/4 + dr[e], c = p%4 + dc[e], q = r*4 + c;
        if (ok(r, c) && q != shark && !(mask >> q & 1)) go(q, k+1, mask | 1 << q, sum + cnt[q]);
    }
}
int main() {
    int m, s, r, c, d; cin >> m >> s;
    while (m--) { cin >> r >> c >> d; f[r*4+c-5][d-1]++; }
    cin >> r >> c; shark = r*4+c-5;
    while (s--) {
        long long g[16][8] = {};
        for (auto &x : cnt) x = 0;
        for (int p = 0; p < 16; p++) for (d = 0; d < 8; d++) {
            int np = p, nd = d;
            for (int i = 0; i < 8; i++) {
                int e = (d-i+8) % 8; r = p/4 + dr[e]; c = p%4 + dc[e];
                if (ok(r, c) && r*4+c != shark && !smell[r*4+c]) { np = r*4+c; nd = e; break; }
            }
            g[np][nd] += f[p][d]; cnt[np] += f[p][d];
        }
        best = -1; go(shark, 0, 0, 0); shark = last;
        for (int p = 0; p < 16; p++) {
            if ((bm >> p & 1) && cnt[p]) smell[p] = 3;
            else for (d = 0; d < 8; d++) f[p][d] += g[p][d];
            if (smell[p]) smell[p]--;
        }
    }
    long long t = 0;
    for (auto &a : f) for (auto x : a) t += x;
    cout << t << "\n";
}

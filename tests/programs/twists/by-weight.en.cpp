#include <iostream>
#include <queue>
#include <vector>
using namespace std;
int main() {
    int n, r = 0, c = 0; cin >> n;
    vector<vector<int>> g(n, vector<int>(n));
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) {
        cin >> g[i][j];
        if (g[i][j] == 9) r = i, c = j, g[i][j] = 0;
    }
    int dr[] = {-1, 0, 1, 0}, dc[] = {0, -1, 0, 1}, sz = 2, belly = 0, t = 0;
    while (true) {
        vector<vector<int>> d(n, vector<int>(n, -1));
        queue<pair<int,int>> q; q.push({r, c}); d[r][c] = 0;
        while (!q.empty()) {
            auto [x, y] = q.front(); q.pop();
            for (int k = 0; k < 4; k++) {
                int a = x + dr[k], b = y + dc[k];
                if (a < 0 || b < 0 || a >= n || b >= n || d[a][b] >= 0 || g[a][b] > sz) continue;
                d[a][b] = d[x][y] + 1; q.push({a, b});
            }
        }
        int best = 1e9;
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++)
            if (d[i][j] >= 0 && g[i][j] && g[i][j] < sz && d[i][j] < best) best = d[i][j], r = i, c = j;
        if (best == 1e9) break;
        t += best; belly += g[r][c]; g[r][c] = 0;
        if (belly >= sz) belly -= sz++;
    }
    cout << t << "\n";
}

#include <bits/stdc++.h>
using namespace std;

struct Fish { int y, x, d; };
const int dy[] = {0, -1, -1, -1, 0, 1, 1, 1}, dx[] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int ky[] = {-1, 0, 1, 0}, kx[] = {0, -1, 0, 1};

int m, s, mx, cnt[4][4], odor[4][4], vis[4][4];
pair<int, int> shark;
vector<Fish> fishes;
vector<pair<int, int>> path, bestPath;

bool OOB(int y, int x) { return y < 0 || y > 3 || x < 0 || x > 3; }

void go(Fish &f) {
    for (int i = 0; i < 8; i++) {
        int ny = f.y + dy[f.d], nx = f.x + dx[f.d];
        if (OOB(ny, nx) || odor[ny][nx] > 0 || shark == make_pair(ny, nx)) {
            f.d = (f.d + 7) % 8;
            continue;
        }
        f.y = ny; f.x = nx;
        return;
    }
}

void dfs(int y, int x, int sum) {
    if (path.size() == 3) {
        if (sum > mx) mx = sum, bestPath = path;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int ny = y + ky[i], nx = x + kx[i];
        if (OOB(ny, nx)) continue;
        int gain = vis[ny][nx] ? 0 : cnt[ny][nx];
        vis[ny][nx]++;
        path.push_back({ny, nx});
        dfs(ny, nx, sum + gain);
        path.pop_back();
        vis[ny][nx]--;
    }
}

int main() {
    ios_base::sync_with_stdio(false); cin.tie(nullptr);
    cin >> m >> s;
    fishes.resize(m);
    for (auto &f : fishes) {
        cin >> f.y >> f.x >> f.d;
        f.y--; f.x--; f.d--;
    }
    cin >> shark.first >> shark.second;
    shark.first--; shark.second--;
    //@ cout << "shark " << shark.first << ' ' << shark.second << '\n';
    //@ { int z[128] = {}; for (auto &w : fishes) z[w.y * 32 + w.x * 8 + w.d]++; cout << "fish"; for (int k : z) cout << ' ' << k; cout << '\n'; }

    while (s--) {
        vector<Fish> cloned = fishes;

        memset(cnt, 0, sizeof cnt);
        for (auto &f : fishes) {
            go(f);
            cnt[f.y][f.x]++;
        }
        //@ { int z[128] = {}; for (auto &w : fishes) z[w.y * 32 + w.x * 8 + w.d]++; cout << "swum"; for (int k : z) cout << ' ' << k; cout << '\n'; }

        mx = -1;
        dfs(shark.first, shark.second, 0);
        shark = bestPath.back();
        //@ cout << "shark " << shark.first << ' ' << shark.second << '\n';

        vector<Fish> alive;
        for (auto &f : fishes) {
            if (count(bestPath.begin(), bestPath.end(), make_pair(f.y, f.x))) odor[f.y][f.x] = 3;
            else alive.push_back(f);
        }
        fishes = alive;
        //@ { int z[128] = {}; for (auto &w : fishes) z[w.y * 32 + w.x * 8 + w.d]++; cout << "left"; for (int k : z) cout << ' ' << k; cout << '\n'; }

        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                odor[i][j] = max(0, odor[i][j] - 1);
        //@ { cout << "smell "; for (auto &z : odor) for (int k : z) cout << (k > 0); cout << '\n'; }

        fishes.insert(fishes.end(), cloned.begin(), cloned.end());
        //@ { int z[128] = {}; for (auto &w : fishes) z[w.y * 32 + w.x * 8 + w.d]++; cout << "fish"; for (int k : z) cout << ' ' << k; cout << '\n'; }
    }
    cout << fishes.size() << '\n';
}

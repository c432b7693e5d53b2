#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
#include <cstring>
using namespace std;

#define X first
#define Y second

int n;
int board[21][21];
bool vis[21][21];
int dx[4] = {-1, 0, 0, 1};
int dy[4] = {0, -1, 1, 0};

// 한 마리 먹을 때마다 재귀 호출, 최종 시간을 반환
int hunt(pair<int, int> pos, int sz, int ate, int total) {
    memset(vis, false, sizeof(vis));
    queue<pair<int, int>> q;
    vector<pair<int, int>> cand;
    q.push(pos);
    vis[pos.X][pos.Y] = true;
    int depth = 0;

    while (!q.empty() && cand.empty()) {
        depth++;
        int qs = q.size();
        for (int t = 0; t < qs; t++) {
            auto cur = q.front(); q.pop();
            for (int dir = 0; dir < 4; dir++) {
                int nx = cur.X + dx[dir];
                int ny = cur.Y + dy[dir];
                if (nx < 0 || nx >= n || ny < 0 || ny >= n) continue;
                if (vis[nx][ny]) continue;
                vis[nx][ny] = true;
                if (board[nx][ny] == 0 || board[nx][ny] == sz) q.push({nx, ny});
                else if (board[nx][ny] < sz) cand.push_back({nx, ny});
            }
        }
    }
    if (cand.empty()) return total;

    sort(cand.begin(), cand.end());
    pos = cand.front();
    board[pos.X][pos.Y] = 0;
    total += depth;
    ate++;
    if (ate == sz) {
        sz++;
        ate = 0;
    }
    //@ cout << "shark " << pos.X << " " << pos.Y << endl;
    //@ cout << "time " << total << endl;
    //@ cout << "size " << sz << endl;
    return hunt(pos, sz, ate, total);
}

int main() {
    cin >> n;
    pair<int, int> st;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> board[i][j];
            if (board[i][j] == 9) st = {i, j};
        }
    }
    board[st.X][st.Y] = 0;
    //@ cout << "shark " << st.X << " " << st.Y << endl;
    cout << hunt(st, 2, 0, 0) << endl;
    return 0;
}

#include <iostream>
#include <vector>
using namespace std;

int M, S, sy, sx, maxEat;
vector<int> board[4][4], backup[4][4];
int smell[4][4], visited[4][4];
int path[3], bestPath[3];
int fdy[8] = { 0,-1,-1,-1,0,1,1,1 };
int fdx[8] = { -1,-1,0,1,1,1,0,-1 };
int dy[4] = { -1,0,1,0 };
int dx[4] = { 0,-1,0,1 };

bool canGo(int y, int x) {
	if (y < 0 || x < 0 || y >= 4 || x >= 4) return false;
	if (y == sy && x == sx) return false;
	return smell[y][x] == 0;
}

void moveFish() {
	vector<int> temp[4][4];
	for (int y = 0; y < 4; y++)
		for (int x = 0; x < 4; x++)
			for (int d : board[y][x]) {
				int cnt = 0;
				while (cnt < 8 && !canGo(y + fdy[d], x + fdx[d])) {
					d = (d + 7) % 8;
					cnt++;
				}
				if (cnt == 8) temp[y][x].push_back(d);
				else temp[y + fdy[d]][x + fdx[d]].push_back(d);
			}
	for (int y = 0; y < 4; y++)
		for (int x = 0; x < 4; x++) board[y][x] = temp[y][x];
}

void dfs(int y, int x, int lev, int eat) {
	if (lev == 3) {
		if (eat > maxEat) {
			maxEat = eat;
			for (int i = 0; i < 3; i++) bestPath[i] = path[i];
		}
		return;
	}
	for (int i = 0; i < 4; i++) {
		int ny = y + dy[i], nx = x + dx[i];
		if (ny < 0 || nx < 0 || ny >= 4 || nx >= 4) continue;
		path[lev] = i;
		int add = visited[ny][nx] ? 0 : board[ny][nx].size();
		visited[ny][nx]++;
		dfs(ny, nx, lev + 1, eat + add);
		visited[ny][nx]--;
	}
}

int main() {
	cin >> M >> S;
	for (int i = 0; i < M; i++) {
		int y, x, d;
		cin >> y >> x >> d;
		board[y - 1][x - 1].push_back(d - 1);
	}
	cin >> sy >> sx;
	sy--; sx--;
	//@ cout << "shark " << sy << " " << sx << "\n";
	//@ { int n_[128] = {}; for (int i_ = 0; i_ < 16; i_++) for (int d_ : board[i_ / 4][i_ % 4]) n_[i_ * 8 + d_]++; cout << "fish"; for (int v_ : n_) cout << " " << v_; cout << "\n"; }
	while (S--) {
		// 1. 복제 마법
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 4; j++) backup[i][j] = board[i][j];
		// 2. 물고기 이동
		moveFish();
		//@ { int n_[128] = {}; for (int i_ = 0; i_ < 16; i_++) for (int d_ : board[i_ / 4][i_ % 4]) n_[i_ * 8 + d_]++; cout << "swum"; for (int v_ : n_) cout << " " << v_; cout << "\n"; }
		// 냄새를 먼저 줄이고 상어 이동
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 4; j++)
				if (smell[i][j]) smell[i][j]--;
		maxEat = -1;
		dfs(sy, sx, 0, 0);
		for (int i = 0; i < 3; i++) {
			sy += dy[bestPath[i]];
			sx += dx[bestPath[i]];
			if (board[sy][sx].empty()) continue;
			board[sy][sx].clear();
			smell[sy][sx] = 2;
		}
		//@ cout << "shark " << sy << " " << sx << "\n";
		//@ { int n_[128] = {}; for (int i_ = 0; i_ < 16; i_++) for (int d_ : board[i_ / 4][i_ % 4]) n_[i_ * 8 + d_]++; cout << "left"; for (int v_ : n_) cout << " " << v_; cout << "\n"; }
		//@ { cout << "smell "; for (int i_ = 0; i_ < 16; i_++) cout << (smell[i_ / 4][i_ % 4] != 0); cout << "\n"; }
		// 5. 복제 완료
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 4; j++)
				for (int d : backup[i][j]) board[i][j].push_back(d);
		//@ { int n_[128] = {}; for (int i_ = 0; i_ < 16; i_++) for (int d_ : board[i_ / 4][i_ % 4]) n_[i_ * 8 + d_]++; cout << "fish"; for (int v_ : n_) cout << " " << v_; cout << "\n"; }
	}
	int ans = 0;
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 4; j++) ans += board[i][j].size();
	cout << ans << "\n";
	return 0;
}

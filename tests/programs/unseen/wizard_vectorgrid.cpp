#include <iostream>
#include <vector>
using namespace std;

int M, S, sx, sy, maxEat;
vector<int> fishMap[4][4], copyMap[4][4];
int smell[4][4];
int route[3], tmpRoute[3];
int fdx[8] = { 0,-1,-1,-1,0,1,1,1 };
int fdy[8] = { -1,-1,0,1,1,1,0,-1 };
int sdx[4] = { -1,0,1,0 };
int sdy[4] = { 0,-1,0,1 };

void copyFish() {
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 4; j++)
			copyMap[i][j] = fishMap[i][j];
}

void moveFish() {
	vector<int> tmp[4][4];
	for (int x = 0; x < 4; x++) {
		for (int y = 0; y < 4; y++) {
			for (int k = 0; k < fishMap[x][y].size(); k++) {
				int d = fishMap[x][y][k];
				bool flag = false;
				for (int c = 0; c < 8; c++) {
					int nx = x + fdx[d], ny = y + fdy[d];
					if (nx >= 0 && ny >= 0 && nx < 4 && ny < 4) {
						if ((nx != sx || ny != sy) && smell[nx][ny] == 0) {
							tmp[nx][ny].push_back(d);
							flag = true;
							break;
						}
					}
					if (--d < 0) d = 7;
				}
				if (!flag) tmp[x][y].push_back(d);
			}
		}
	}
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 4; j++)
			fishMap[i][j] = tmp[i][j];
}

int simulate() {
	bool visited[4][4] = { false, };
	int x = sx, y = sy, eat = 0;
	for (int i = 0; i < 3; i++) {
		x += sdx[tmpRoute[i]];
		y += sdy[tmpRoute[i]];
		if (x < 0 || y < 0 || x >= 4 || y >= 4) return -1;
		if (visited[x][y]) continue;
		visited[x][y] = true;
		eat += fishMap[x][y].size();
	}
	return eat;
}

void findRoute(int cnt) {
	if (cnt == 3) {
		int eat = simulate();
		if (eat > maxEat) {
			maxEat = eat;
			for (int i = 0; i < 3; i++) route[i] = tmpRoute[i];
		}
		return;
	}
	for (int i = 0; i < 4; i++) {
		tmpRoute[cnt] = i;
		findRoute(cnt + 1);
	}
}

int main() {
	cin >> M >> S;
	for (int i = 0; i < M; i++) {
		int x, y, d;
		cin >> x >> y >> d;
		fishMap[x - 1][y - 1].push_back(d - 1);
	}
	cin >> sx >> sy;
	sx--; sy--;
	//@ cout << "shark " << sx << " " << sy << "\n";
	//@ { cout << "fish"; for (int a = 0; a < 4; a++) for (int b = 0; b < 4; b++) { int z[8] = {}; for (int k : fishMap[a][b]) z[k]++; for (int k : z) cout << " " << k; } cout << "\n"; }

	for (int t = 1; t <= S; t++) {
		copyFish();
		moveFish();
		//@ { cout << "swum"; for (int a = 0; a < 4; a++) for (int b = 0; b < 4; b++) { int z[8] = {}; for (int k : fishMap[a][b]) z[k]++; for (int k : z) cout << " " << k; } cout << "\n"; }
		maxEat = -1;
		findRoute(0);
		for (int i = 0; i < 3; i++) {
			sx += sdx[route[i]];
			sy += sdy[route[i]];
			if (!fishMap[sx][sy].empty()) {
				fishMap[sx][sy].clear();
				smell[sx][sy] = t;
			}
		}
		//@ cout << "shark " << sx << " " << sy << "\n";
		//@ { cout << "left"; for (int a = 0; a < 4; a++) for (int b = 0; b < 4; b++) { int z[8] = {}; for (int k : fishMap[a][b]) z[k]++; for (int k : z) cout << " " << k; } cout << "\n"; }
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 4; j++)
				if (t - smell[i][j] == 2) smell[i][j] = 0;
		//@ { cout << "smell "; for (int a = 0; a < 4; a++) for (int b = 0; b < 4; b++) cout << (smell[a][b] != 0); cout << "\n"; }
		for (int i = 0; i < 4; i++)
			for (int j = 0; j < 4; j++)
				for (int d : copyMap[i][j]) fishMap[i][j].push_back(d);
		//@ { cout << "fish"; for (int a = 0; a < 4; a++) for (int b = 0; b < 4; b++) { int z[8] = {}; for (int k : fishMap[a][b]) z[k]++; for (int k : z) cout << " " << k; } cout << "\n"; }
	}

	int answer = 0;
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 4; j++) answer += fishMap[i][j].size();
	cout << answer << "\n";
}

#include <cstdio>
#include <vector>
#include <deque>
#include <algorithm>
using namespace std;

struct Pos { int x, y, cost; };   // x: 가로, y: 세로
struct Shark { Pos at; int body, ate; };
typedef vector<vector<int> > Board;
const int mx[4] = {0, 1, 0, -1};
const int my[4] = {-1, 0, 1, 0};

bool cmp(const Pos& a, const Pos& b) {
	if (a.cost == b.cost) {
		if (a.y == b.y) return a.x < b.x;
		return a.y < b.y;
	}
	return a.cost < b.cost;
}

vector<Pos> findFood(const Board& board, const Shark& s) {
	int n = board.size();
	vector<Pos> food;
	bool check[21][21] = {};
	deque<Pos> dq;
	dq.push_back({s.at.x, s.at.y, 0});
	while (!dq.empty()) {
		Pos p = dq.front();
		dq.pop_front();
		if (check[p.y][p.x]) continue;
		check[p.y][p.x] = true;
		int fish = board[p.y][p.x];
		if (1 <= fish && fish <= 6 && fish < s.body) food.push_back(p);
		for (int dir = 0; dir < 4; ++dir) {
			Pos np = {p.x + mx[dir], p.y + my[dir], p.cost + 1};
			if (0 <= np.x && np.x < n && 0 <= np.y && np.y < n && board[np.y][np.x] <= s.body)
				dq.push_back(np);
		}
	}
	return food;
}

void grow(Shark& s) {
	s.ate += 1;
	if (s.ate < s.body) return;
	s.ate = 0;
	s.body += 1;
}

int main() {
	int n;
	scanf("%d", &n);
	Board board(n, vector<int>(n));
	Shark shark = {{0, 0, 0}, 2, 0};
	for (int y = 0; y < n; ++y)
		for (int x = 0; x < n; ++x) {
			int v;
			scanf("%d", &v);
			if (v == 9) shark.at = {x, y, 0};
			else board[y][x] = v;
		}
	//@ printf("shark %d %d\n", shark.at.y, shark.at.x);
	int sec = 0;
	for (;;) {
		vector<Pos> food = findFood(board, shark);
		if (food.empty()) break;
		sort(food.begin(), food.end(), cmp);
		shark.at = food[0];
		board[shark.at.y][shark.at.x] = 0;
		sec += shark.at.cost;
		grow(shark);
		//@ printf("shark %d %d\n", shark.at.y, shark.at.x);
		//@ printf("time %d\n", sec);
		//@ printf("size %d\n", shark.body);
	}
	printf("%d\n", sec);
}

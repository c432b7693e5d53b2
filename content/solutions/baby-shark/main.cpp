#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

// #region STEPS
// Changes of row and column: up, left, right, down.
const int STEPS[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
// #endregion

int n, board[20][20];
int sharkR, sharkC;
int sharkSize = 2, eaten = 0, seconds = 0;

// #region board
// @write-board
void findShark() {
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      // @find
      if (board[r][c] == 9) {
        // The 9 is a position, not a fish.
        // @erase
        board[r][c] = 0;
        sharkR = r;
        sharkC = c;
      }
    }
  }
}
// #endregion

// #region passing
bool inside(int r, int c) {
  return 0 <= r && r < n && 0 <= c && c < n;
}

// @write-passing
bool canPass(int fish, int size) {
  // @can-pass
  return fish <= size;
}
// #endregion

// #region eating
// @write-eating
bool canEat(int fish, int size) {
  // @can-eat
  return fish != 0 && fish < size;
}
// #endregion

// #region distance
// The distance to the food that was found.
int nearest;

// @write-distance
vector<pair<int, int>> findFood() {
  // -1 means that the search has not been there.
  vector<vector<int>> dist(n, vector<int>(n, -1));
  queue<pair<int, int>> q;
  // @begin
  dist[sharkR][sharkC] = 0;
  // @begin
  q.push({sharkR, sharkC});
  vector<pair<int, int>> food;
  nearest = -1;
  // @loop
  while (!q.empty()) {
    // @pop
    auto [r, c] = q.front();
    // @pop
    q.pop();
    // Stop once every cell this near has been found.
    // @enough
    if (dist[r][c] == nearest) break;
    // @way
    for (auto [dr, dc] : STEPS) {
      int nr = r + dr, nc = c + dc;
      // #region checks
      // @edge
      if (!inside(nr, nc)) continue;
      // @seen
      if (dist[nr][nc] != -1) continue;
      // @wall
      if (!canPass(board[nr][nc], sharkSize)) continue;
      // #endregion
      // @mark
      dist[nr][nc] = dist[r][c] + 1;
      // @push
      q.push({nr, nc});
      if (canEat(board[nr][nc], sharkSize)) {
        // @food
        food.push_back({nr, nc});
        nearest = dist[nr][nc];
      }
    }
  }
  return food;
}
// #endregion

// #region ties
// @write-ties
pair<int, int> breakTie(vector<pair<int, int>> food) {
  // Pairs compare by row first, then by column.
  // @tie
  return *min_element(food.begin(), food.end());
}
// #endregion

// #region meal
// @write-meal
void eat(int r, int c, int distance) {
  // Eating itself takes no time.
  // @clock
  seconds += distance;
  // @eat
  board[r][c] = 0;
  sharkR = r;
  sharkC = c;
}
// #endregion

// #region growth
// @write-growth
void grow() {
  eaten++;
  if (eaten == sharkSize) {
    // @grow
    sharkSize++;
    // @restart
    eaten = 0;
  }
}
// #endregion

// #region stopping
// @write-stopping
int hunt() {
  while (true) {
    vector<pair<int, int>> food = findFood();
    // Ask the search: some fish are out of reach.
    // @none
    if (food.empty()) {
      // @stop
      return seconds;
    }
    auto [r, c] = breakTie(food);
    // @target
    eat(r, c, nearest);
    grow();
  }
}
// #endregion

int main() {
  cin >> n;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) cin >> board[r][c];
  }
  findShark();
  cout << hunt() << '\n';
  return 0;
}

#include <iostream>
#include <vector>
using namespace std;

const int MAX_N = 20;
const int WATER = 0;
const int SHARK_MARK = 9;
// Up, left, right, down.
const int STEPS[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

struct Cell {
  int row, column;
};
using Cells = vector<Cell>;

struct Search {
  Cells food;
  int distance;
};

int n;
int board[MAX_N][MAX_N];

// #region board
struct Shark {
  Cell cell;
  int size = 2;
  int eaten = 0;
  int seconds = 0;
};

Shark placeShark() {
  Shark shark{};
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) {
      if (board[row][column] == SHARK_MARK) {
        // The 9 is a position, not a fish.
        board[row][column] = WATER;
        shark.cell = {row, column};
      }
    }
  }
  return shark;
}
// #endregion

// #region passing
bool inside(int row, int column) {
  return 0 <= row && row < n && 0 <= column && column < n;
}

bool canPass(int row, int column, int size) {
  // Test the edges before looking at the board.
  return inside(row, column) && board[row][column] <= size;
}
// #endregion

// #region eating
bool canEat(int fish, int size) {
  return fish != WATER && fish < size;
}
// #endregion

// #region distance
// The unvisited cells one step beyond this frontier.
Cells spread(const Cells& frontier, bool visited[][MAX_N],
             int size) {
  Cells beyond;
  for (Cell from : frontier) {
    for (auto [rowStep, columnStep] : STEPS) {
      int row = from.row + rowStep;
      int column = from.column + columnStep;
      if (!canPass(row, column, size)) continue;
      if (visited[row][column]) continue;
      // Mark it now, or it could join twice.
      visited[row][column] = true;
      beyond.push_back({row, column});
    }
  }
  return beyond;
}

Search findFood(const Shark& shark) {
  bool visited[MAX_N][MAX_N] = {};
  visited[shark.cell.row][shark.cell.column] = true;
  Cells frontier = {shark.cell};
  int distance = 0;
  while (!frontier.empty()) {
    Cells food;
    for (auto [row, column] : frontier) {
      if (canEat(board[row][column], shark.size)) {
        food.push_back({row, column});
      }
    }
    if (!food.empty()) return {food, distance};
    frontier = spread(frontier, visited, shark.size);
    distance++;
  }
  return {{}, 0};
}
// #endregion

// #region ties
Cell breakTie(const Cells& food) {
  Cell best = food[0];
  for (Cell cell : food) {
    bool higher = cell.row < best.row;
    bool sameRow = cell.row == best.row;
    bool furtherLeft = cell.column < best.column;
    if (higher || (sameRow && furtherLeft)) best = cell;
  }
  return best;
}
// #endregion

// #region meal
void eat(Shark& shark, Cell target, int distance) {
  shark.seconds += distance; // Eating takes no time.
  board[target.row][target.column] = WATER;
  shark.cell = target;
}
// #endregion

// #region growth
void grow(Shark& shark) {
  shark.eaten++;
  if (shark.eaten == shark.size) {
    shark.size++;
    shark.eaten = 0;
  }
}
// #endregion

// #region stopping
int hunt(Shark shark) {
  while (true) {
    auto [food, distance] = findFood(shark);
    // Ask the search: some fish are out of reach.
    if (food.empty()) return shark.seconds;
    eat(shark, breakTie(food), distance);
    grow(shark);
  }
}
// #endregion

int main() {
  cin >> n;
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) {
      cin >> board[row][column];
    }
  }
  cout << hunt(placeShark()) << '\n';
}

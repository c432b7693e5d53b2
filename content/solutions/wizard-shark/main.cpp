#include <array>
#include <iostream>
#include <vector>
using namespace std;

struct Cell {
  int row, column;

  bool operator==(Cell other) const {
    return row == other.row && column == other.column;
  }
};
using Cells = vector<Cell>;

struct Fish {
  Cell cell;
  int direction;
};

// The fish's directions: left first, then clockwise.
const int FISH_STEPS[8][2] = {
  {0, -1}, {-1, -1}, {-1, 0}, {-1, 1},
  {0, 1}, {1, 1}, {1, 0}, {1, -1},
};

Cell shark;
int smell[4][4];

// #region board
// One counter for each row, column and direction.
using Counts = array<array<array<int, 8>, 4>, 4>;
Counts fish;

Cell readCell() {
  int row, column;
  cin >> row >> column;
  return {row - 1, column - 1};
}

void placeFish(int count) {
  for (int i = 0; i < count; i++) {
    auto [row, column] = readCell();
    int direction;
    cin >> direction;
    // Add: cells can be shared.
    fish[row][column][direction - 1] += 1;
  }
}
// #endregion

bool inside(Cell cell) {
  auto [row, column] = cell;
  return 0 <= row && row < 4 && 0 <= column && column < 4;
}

Cell ahead(Cell cell, const int step[2]) {
  return {cell.row + step[0], cell.column + step[1]};
}

int fishIn(Cell cell) {
  int total = 0;
  for (int count : fish[cell.row][cell.column]) total += count;
  return total;
}

// #region copy
Counts copyFish() {
  // A std::array is a value: this copies every counter.
  return fish;
}
// #endregion

// #region swim
bool canSwimTo(Cell cell) {
  if (!inside(cell)) return false;
  if (cell == shark) return false;
  return smell[cell.row][cell.column] == 0;
}
// #endregion

// #region turn
Fish moveFish(Cell cell, int direction) {
  for (int turns = 0; turns < 8; turns++) {
    // Directions run clockwise, so subtract to turn left.
    int facing = (direction - turns + 8) % 8;
    Cell to = ahead(cell, FISH_STEPS[facing]);
    if (canSwimTo(to)) return {to, facing};
  }
  return {cell, direction}; // Blocked all round.
}
// #endregion

// #region counting
Counts moveAllFish() {
  Counts moved{}; // A second table: nobody moves twice.
  for (int row = 0; row < 4; row++) {
    for (int column = 0; column < 4; column++) {
      for (int direction = 0; direction < 8; direction++) {
        int count = fish[row][column][direction];
        if (count == 0) continue;
        auto [to, facing] = moveFish({row, column}, direction);
        moved[to.row][to.column][facing] += count;
      }
    }
  }
  return moved;
}
// #endregion

// #region routes
// Digit 1 is up, 2 left, 3 down and 4 right.
const int SHARK_STEPS[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

// The routes that stay on the grid, from 111 to 444.
vector<Cells> listRoutes() {
  vector<Cells> routes;
  for (auto a : SHARK_STEPS) {
    for (auto b : SHARK_STEPS) {
      for (auto c : SHARK_STEPS) {
        Cell first = ahead(shark, a);
        Cell second = ahead(first, b);
        Cell third = ahead(second, c);
        if (inside(first) && inside(second) && inside(third)) {
          routes.push_back({first, second, third});
        }
      }
    }
  }
  return routes;
}
// #endregion

// #region catch
int countCatch(const Cells& route) {
  Cell first = route[0], second = route[1], third = route[2];
  int caught = fishIn(first) + fishIn(second);
  // Only the third cell can repeat the first.
  return third == first ? caught : caught + fishIn(third);
}

// The cells where this route removes fish.
Cells findPrey(const Cells& route) {
  Cells prey;
  for (Cell cell : route) {
    if (fishIn(cell) > 0) prey.push_back(cell);
  }
  return prey;
}

void removeFish(const Cells& prey) {
  for (auto [row, column] : prey) fish[row][column].fill(0);
}
// #endregion

// #region ties
Cells pickRoute(const vector<Cells>& routes) {
  Cells best;
  int bestCatch = -1; // Even a catch of 0 can win.
  for (const Cells& route : routes) {
    int caught = countCatch(route);
    // Routes come in order, so ">" keeps the smallest.
    if (caught > bestCatch) {
      best = route;
      bestCatch = caught;
    }
  }
  return best;
}
// #endregion

// #region smell
void leaveSmell(const Cells& prey) {
  // 3, not 2: this round's own fade is still to come.
  for (auto [row, column] : prey) smell[row][column] = 3;
}

void fadeSmell() {
  for (int row = 0; row < 4; row++) {
    for (int column = 0; column < 4; column++) {
      if (smell[row][column] > 0) smell[row][column]--;
    }
  }
}
// #endregion

// #region duplicates
void addCopies(const Counts& copies) {
  // Neither the shark nor smell stops a copy.
  for (int row = 0; row < 4; row++) {
    for (int column = 0; column < 4; column++) {
      for (int direction = 0; direction < 8; direction++) {
        int count = copies[row][column][direction];
        fish[row][column][direction] += count;
      }
    }
  }
}
// #endregion

// #region round
void playRound() {
  // 1. Copy.
  Counts copies = copyFish();
  // 2. The fish move.
  fish = moveAllFish();
  // 3. The shark moves.
  Cells route = pickRoute(listRoutes());
  Cells prey = findPrey(route);
  removeFish(prey);
  leaveSmell(prey);
  shark = route[2];
  // 4. Smell fades.
  fadeSmell();
  // 5. The copies appear.
  addCopies(copies);
}
// #endregion

int main() {
  int fishCount, rounds;
  cin >> fishCount >> rounds;
  placeFish(fishCount);
  shark = readCell();
  for (int i = 0; i < rounds; i++) playRound();

  int total = 0;
  for (int row = 0; row < 4; row++) {
    for (int column = 0; column < 4; column++) {
      total += fishIn({row, column});
    }
  }
  cout << total << '\n';
}

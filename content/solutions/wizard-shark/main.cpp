#include <array>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// #region FISH_STEPS
// The fish's directions: left first, then clockwise.
const int FISH_STEPS[8][2] = {
  {0, -1}, {-1, -1}, {-1, 0}, {-1, 1},
  {0, 1}, {1, 1}, {1, 0}, {1, -1},
};
// #endregion
// #region SHARK_STEPS
// Digit 1 is up, 2 left, 3 down and 4 right.
const int SHARK_STEPS[4][2] = {
  {-1, 0}, {0, -1}, {1, 0}, {0, 1},
};
// #endregion

int sharkR, sharkC, now;
int smell[4][4];
void leaveSmell(int r, int c);
bool smells(int r, int c);

// #region board
// One counter for each row, column and direction.
using Counts = array<array<array<int, 8>, 4>, 4>;
Counts fish;

// @write-board
void placeFish(int count) {
  for (int i = 0; i < count; i++) {
    int r, c, d;
    cin >> r >> c >> d;
    // Add: cells can be shared.
    // @place
    fish[r - 1][c - 1][d - 1] += 1;
  }
}
// #endregion

bool inside(int r, int c) {
  return 0 <= r && r < 4 && 0 <= c && c < 4;
}

int fishIn(int r, int c) {
  int total = 0;
  for (int count : fish[r][c]) total += count;
  return total;
}

// #region copy
// @write-copy
Counts copyFish() {
  // A std::array is a value: this copies every counter.
  // @copy
  return fish;
}
// #endregion

// #region swim
// @write-swim
bool canSwimTo(int r, int c) {
  if (!inside(r, c)) return false;
  if (r == sharkR && c == sharkC) return false;
  return !smells(r, c);
}
// #endregion

// #region turn
// @write-turn
array<int, 3> moveFish(int r, int c, int d) {
  for (int turns = 0; turns < 8; turns++) {
    // Directions run clockwise, so subtract to turn left.
    // @turn
    int nd = (d - turns + 8) % 8;
    auto [dr, dc] = FISH_STEPS[nd];
    // @free
    if (canSwimTo(r + dr, c + dc)) {
      return {r + dr, c + dc, nd};
    }
  }
  // Blocked all round: same cell, same direction.
  // @stay
  return {r, c, d};
}
// #endregion

// #region counting
// @write-counting
Counts moveAllFish() {
  // A second table, so that nobody moves twice.
  Counts moved = {};
  for (int r = 0; r < 4; r++) {
    for (int c = 0; c < 4; c++) {
      for (int d = 0; d < 8; d++) {
        if (fish[r][c][d] == 0) continue;
        auto [nr, nc, nd] = moveFish(r, c, d);
        // @move
        moved[nr][nc][nd] += fish[r][c][d];
      }
    }
  }
  return moved;
}
// #endregion

// #region backtracking depth-first
// The fish left in each cell, on the way being tried.
int fishLeft[4][4];
int bestRoute, bestCatch;

// @write-ties
void visit(int r, int c, int route, int caught) {
  // Three digits: the route is complete.
  if (route > 100) {
    // #region comparing
    // Routes come in order, so ">" keeps the first of a tie.
    // @best @leaf
    if (caught > bestCatch) {
      // #endregion
      // @leaf-keep
      bestRoute = route;
      // @leaf-keep
      bestCatch = caught;
    }
    return;
  }
  // @routes @branch
  for (int digit = 1; digit <= 4; digit++) {
    auto [dr, dc] = SHARK_STEPS[digit - 1];
    int nr = r + dr, nc = c + dc;
    // @routes @cut
    if (!inside(nr, nc)) continue;
    // @take
    int here = fishLeft[nr][nc];
    // Empty the cell on the way in.
    // @empty
    fishLeft[nr][nc] = 0;
    // @score @enter
    visit(nr, nc, route * 10 + digit, caught + here);
    // #region restoring
    // Put its fish back on the way out.
    // @restore
    fishLeft[nr][nc] = here;
    // #endregion
  }
}

// @write-routes
int chooseRoute() {
  for (int r = 0; r < 4; r++) {
    for (int c = 0; c < 4; c++) fishLeft[r][c] = fishIn(r, c);
  }
  // Start below 0, so that catching nothing can win.
  // @no-best
  bestCatch = -1;
  // @root
  visit(sharkR, sharkC, 0, 0);
  return bestRoute;
}
// #endregion

// #region catch
// @write-catch
void moveShark(int route) {
  for (char digit : to_string(route)) {
    auto [dr, dc] = SHARK_STEPS[digit - '1'];
    int r = sharkR + dr, c = sharkC + dc;
    // @prey
    if (fishIn(r, c) > 0) {
      // @remove
      fish[r][c].fill(0);
      leaveSmell(r, c);
    }
    sharkR = r;
    sharkC = c;
  }
}
// #endregion

// #region smell
// @write-smell
void leaveSmell(int r, int c) {
  // 3, not 2: this round's own fade is still to come.
  smell[r][c] = 3;
}

// @write-smell
bool smells(int r, int c) {
  return smell[r][c] > 0;
}

// @write-smell
void fadeSmell() {
  for (int r = 0; r < 4; r++) {
    for (int c = 0; c < 4; c++) {
      // @smelly
      if (smell[r][c] > 0) {
        // @fade
        smell[r][c]--;
      }
    }
  }
}
// #endregion

// #region duplicates
// @write-duplicates
void addCopies(const Counts& copies) {
  // Neither the shark nor smell stops a copy.
  for (int r = 0; r < 4; r++) {
    for (int c = 0; c < 4; c++) {
      for (int d = 0; d < 8; d++) {
        // @appear
        fish[r][c][d] += copies[r][c][d];
      }
    }
  }
}
// #endregion

// #region round
// @write-round
void playRound() {
  // 1. Copy.
  Counts copies = copyFish();
  // 2. The fish move.
  // @swimming
  fish = moveAllFish();
  // 3. The shark moves.
  moveShark(chooseRoute());
  // #region fading
  // 4. Smell fades.
  fadeSmell();
  // #endregion
  // 5. The copies appear.
  addCopies(copies);
}
// #endregion

int main() {
  int fishCount, rounds;
  cin >> fishCount >> rounds;
  placeFish(fishCount);
  cin >> sharkR >> sharkC;
  sharkR--;
  sharkC--;
  for (now = 1; now <= rounds; now++) {
    playRound();
  }
  int total = 0;
  for (int r = 0; r < 4; r++) {
    for (int c = 0; c < 4; c++) total += fishIn(r, c);
  }
  cout << total << '\n';
  return 0;
}

// A sterner rival than the lessons' program: depth-first routes and no allocation.
#include <cstring>
#include "timing.h"

const int FISH_ROW[] = {0, -1, -1, -1, 0, 1, 1, 1}, FISH_COLUMN[] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int SHARK_ROW[] = {-1, 0, 1, 0}, SHARK_COLUMN[] = {0, -1, 0, 1};
int rounds, startRow, startColumn, given[4][4][8];
int fish[4][4][8], moved[4][4][8], fishIn[4][4], smell[4][4], route[3], best[3], bestCatch;

bool inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

void visit(int row, int column, int depth, int caught) {
  if (depth == 3) {
    if (caught > bestCatch) bestCatch = caught, std::memcpy(best, route, sizeof best);
    return;
  }
  for (int way = 0; way < 4; way++) {
    int r = row + SHARK_ROW[way], c = column + SHARK_COLUMN[way];
    if (!inside(r, c)) continue;
    int here = fishIn[r][c];
    fishIn[r][c] = 0, route[depth] = way;
    visit(r, c, depth + 1, caught + here);
    fishIn[r][c] = here;
  }
}

void swim(int row, int column, int way, int sharkRow, int sharkColumn) {
  int count = fish[row][column][way];
  for (int turns = 0; turns < 8; turns++) {
    int facing = (way - turns + 8) % 8, r = row + FISH_ROW[facing], c = column + FISH_COLUMN[facing];
    if (!inside(r, c) || smell[r][c] || (r == sharkRow && c == sharkColumn)) continue;
    row = r, column = c, way = facing;
    break;
  }
  moved[row][column][way] += count, fishIn[row][column] += count;
}

int solve() {
  std::memcpy(fish, given, sizeof fish);
  std::memset(smell, 0, sizeof smell);
  int row = startRow - 1, column = startColumn - 1, total = 0;
  for (int round = 0; round < rounds; round++) {
    std::memset(moved, 0, sizeof moved);
    std::memset(fishIn, 0, sizeof fishIn);
    for (int i = 0; i < 128; i++)
      if (fish[i / 32][i / 8 % 4][i % 8]) swim(i / 32, i / 8 % 4, i % 8, row, column);
    bestCatch = -1;
    visit(row, column, 0, 0);
    for (int way : best) {
      row += SHARK_ROW[way], column += SHARK_COLUMN[way];
      if (fishIn[row][column]) smell[row][column] = 3;
      std::memset(moved[row][column], 0, sizeof moved[row][column]);
    }
    for (int r = 0; r < 4; r++)
      for (int c = 0; c < 4; c++) {
        if (smell[r][c]) smell[r][c]--;
        for (int way = 0; way < 8; way++) fish[r][c][way] += moved[r][c][way];
      }
  }
  for (int i = 0; i < 128; i++) total += fish[i / 32][i / 8 % 4][i % 8];
  return total;
}

int main() {
  int count, r, c, way;
  if (std::scanf("%d %d", &count, &rounds) != 2) return 1;
  while (count-- && std::scanf("%d %d %d", &r, &c, &way) == 3) given[r - 1][c - 1][way - 1]++;
  if (std::scanf("%d %d", &startRow, &startColumn) != 2) return 1;
  report(solve);
}

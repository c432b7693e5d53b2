// The textbook form: a whole-board search and a scan for every meal.
#include <cstring>
#include <queue>
#include "timing.h"

const int ROW_STEP[] = {-1, 0, 0, 1}, COLUMN_STEP[] = {0, -1, 1, 0};
int n, given[20][20], board[20][20], dist[20][20];

void search(int startRow, int startColumn, int size) {
  std::memset(dist, -1, sizeof dist);
  std::queue<std::pair<int, int>> queue;
  queue.push({startRow, startColumn});
  dist[startRow][startColumn] = 0;
  while (!queue.empty()) {
    auto [row, column] = queue.front();
    queue.pop();
    for (int way = 0; way < 4; way++) {
      int r = row + ROW_STEP[way], c = column + COLUMN_STEP[way];
      if (r < 0 || r >= n || c < 0 || c >= n || dist[r][c] >= 0 || board[r][c] > size) continue;
      dist[r][c] = dist[row][column] + 1;
      queue.push({r, c});
    }
  }
}

int solve() {
  std::memcpy(board, given, sizeof board);
  int row = 0, column = 0, size = 2, eaten = 0, seconds = 0;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (board[r][c] == 9) row = r, column = c, board[r][c] = 0;
  for (;;) {
    search(row, column, size);
    int best = n * n;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++)
        if (board[r][c] > 0 && board[r][c] < size && dist[r][c] >= 0 && dist[r][c] < best)
          best = dist[r][c], row = r, column = c;
    if (best == n * n) return seconds;
    seconds += best;
    board[row][column] = 0;
    if (++eaten == size) size++, eaten = 0;
  }
}

int main() {
  if (std::scanf("%d", &n) != 1) return 1;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (std::scanf("%d", &given[r][c]) != 1) return 1;
  report(solve);
}

// #region distance with textbook mark-late
// #region queue
// @write-queue
vector<vector<int>> flood() {
  // -1 means that the search has not been there.
  vector<vector<int>> dist(n, vector<int>(n, -1));
  queue<pair<int, int>> q;
  // @begin
  dist[sharkR][sharkC] = 0;
  // @begin
  q.push({sharkR, sharkC});
  // @loop
  while (!q.empty()) {
    // @pop
    auto [r, c] = q.front();
    // @pop
    q.pop();
    // @way
    for (auto [dr, dc] : STEPS) {
      int nr = r + dr, nc = c + dc;
      // @edge
      if (!inside(nr, nc)) continue;
      // @seen
      if (dist[nr][nc] != -1) continue;
      // @wall
      if (!canPass(board[nr][nc], sharkSize)) continue;
      // @mark
      dist[nr][nc] = dist[r][c] + 1;
      // @push
      q.push({nr, nc});
    }
  }
  return dist;
}
// #endregion
// #endregion

// #region ties with textbook mark-late
// #region textbook
// The distance to the food that was found.
int nearest;

pair<int, int> scan(vector<vector<int>> dist) {
  pair<int, int> target = {-1, -1};
  nearest = n * n;
  // Row by row, left to right: the tie-break's own order.
  // @scan
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      if (!canEat(board[r][c], sharkSize)) continue;
      // @unreached
      if (dist[r][c] == -1) continue;
      // Strictly less, so a later tie never gets in.
      // @nearer
      if (dist[r][c] < nearest) {
        // @keep
        target = {r, c};
        // @keep
        nearest = dist[r][c];
      }
    }
  }
  return target;
}
// #endregion
// #endregion

// #region stopping with textbook mark-late
int hunt() {
  while (true) {
    auto [r, c] = scan(flood());
    // @none
    if (r == -1) {
      // @stop
      return seconds;
    }
    // @target
    eat(r, c, nearest);
    grow();
  }
}
// #endregion

// #region queue with mark-late
struct Entry {
  int r, c, d;
};

vector<vector<int>> flood() {
  // -1 means that the search has not been there.
  vector<vector<int>> dist(n, vector<int>(n, -1));
  queue<Entry> q;
  // @late-begin
  q.push({sharkR, sharkC, 0});
  // @late-loop
  while (!q.empty()) {
    // @late-pop
    auto [r, c, d] = q.front();
    // @late-pop
    q.pop();
    // Too late: the cell may be in the queue again.
    // @late-mark
    dist[r][c] = d;
    // @late-way
    for (auto [dr, dc] : STEPS) {
      int nr = r + dr, nc = c + dc;
      // @late-edge
      if (!inside(nr, nc)) continue;
      // @late-seen
      if (dist[nr][nc] != -1) continue;
      // @late-wall
      if (!canPass(board[nr][nc], sharkSize)) continue;
      // @late-push
      q.push({nr, nc, d + 1});
    }
  }
  return dist;
}
// #endregion

// #region checks with lookup-first
      bool ok;
      // #region bounds
      // Right: the edge test guards the lookup.
      ok = inside(nr, nc) && board[nr][nc] <= sharkSize;
      // Wrong: this reads outside the board first.
      ok = board[nr][nc] <= sharkSize && inside(nr, nc);
      // #endregion
      if (!ok || dist[nr][nc] != -1) continue;
// #endregion

// #region distance with textbook mark-late
  // #region queue
  // @write-queue
  static int[][] flood() {
    int[][] dist = new int[n][n];
    // -1 means that the search has not been there.
    for (int[] row : dist) Arrays.fill(row, -1);
    Queue<int[]> queue = new ArrayDeque<>();
    // @begin
    dist[sharkR][sharkC] = 0;
    // @begin
    queue.add(new int[] {sharkR, sharkC});
    // @loop
    while (!queue.isEmpty()) {
      // @pop
      int[] cell = queue.poll();
      int r = cell[0], c = cell[1];
      // @way
      for (int[] step : STEPS) {
        int nr = r + step[0], nc = c + step[1];
        // @edge
        if (!inside(nr, nc)) continue;
        // @seen
        if (dist[nr][nc] != -1) continue;
        // @wall
        if (!canPass(board[nr][nc])) continue;
        // @mark
        dist[nr][nc] = dist[r][c] + 1;
        // @push
        queue.add(new int[] {nr, nc});
      }
    }
    return dist;
  }
  // #endregion
// #endregion

// #region ties with textbook mark-late
  // #region textbook
  // The distance to the food that was found.
  static int nearest;

  static int[] scan(int[][] dist) {
    int[] target = null;
    nearest = n * n;
    // Row by row, left to right: the tie-break's own order.
    // @scan
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        if (!canEat(board[r][c])) continue;
        // @unreached
        if (dist[r][c] == -1) continue;
        // Strictly less, so a later tie never gets in.
        // @nearer
        if (dist[r][c] < nearest) {
          // @keep
          target = new int[] {r, c};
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
  static int hunt() {
    while (true) {
      int[] target = scan(flood());
      // @none
      if (target == null) {
        // @stop
        return seconds;
      }
      // @target
      eat(target[0], target[1], nearest);
      grow();
    }
  }
// #endregion

// #region queue with mark-late
  static int[][] flood() {
    int[][] dist = new int[n][n];
    // -1 means that the search has not been there.
    for (int[] row : dist) Arrays.fill(row, -1);
    Queue<int[]> queue = new ArrayDeque<>();
    // @late-begin
    queue.add(new int[] {sharkR, sharkC, 0});
    // @late-loop
    while (!queue.isEmpty()) {
      // @late-pop
      int[] cell = queue.poll();
      int r = cell[0], c = cell[1], d = cell[2];
      // Too late: the cell may be in the queue again.
      // @late-mark
      dist[r][c] = d;
      // @late-way
      for (int[] step : STEPS) {
        int nr = r + step[0], nc = c + step[1];
        // @late-edge
        if (!inside(nr, nc)) continue;
        // @late-seen
        if (dist[nr][nc] != -1) continue;
        // @late-wall
        if (!canPass(board[nr][nc])) continue;
        // @late-push
        queue.add(new int[] {nr, nc, d + 1});
      }
    }
    return dist;
  }
// #endregion

// #region checks with lookup-first
        boolean ok;
        // #region bounds
        // Right: the edge test guards the lookup.
        ok = inside(nr, nc) && board[nr][nc] <= size;
        // Wrong: this reads outside the board first.
        ok = board[nr][nc] <= size && inside(nr, nc);
        // #endregion
        if (!ok || dist[nr][nc] != -1) continue;
// #endregion

// #region distance with textbook mark-late
// #region queue
// @write-queue
function flood() {
  // -1 means that the search has not been there.
  const dist = board.map(() => Array(n).fill(-1));
  // @begin
  dist[sharkR][sharkC] = 0;
  // @begin
  const queue = [[sharkR, sharkC]];
  // The front of the queue is at this index.
  let head = 0;
  // @loop
  while (head < queue.length) {
    // @pop
    const [r, c] = queue[head++];
    // @way
    for (const [dr, dc] of STEPS) {
      const nr = r + dr, nc = c + dc;
      // @edge
      if (!inside(nr, nc)) continue;
      // @seen
      if (dist[nr][nc] !== -1) continue;
      // @wall
      if (!canPass(board[nr][nc])) continue;
      // @mark
      dist[nr][nc] = dist[r][c] + 1;
      // @push
      queue.push([nr, nc]);
    }
  }
  return dist;
}
// #endregion
// #endregion

// #region ties with textbook mark-late
// #region textbook
function scan(dist) {
  let target = null, nearest = n * n;
  // Row by row, left to right: the tie-break's own order.
  // @scan
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (!canEat(board[r][c])) continue;
      // @unreached
      if (dist[r][c] === -1) continue;
      // Strictly less, so a later tie never gets in.
      // @nearer
      if (dist[r][c] < nearest) {
        // @keep
        target = [r, c];
        // @keep
        nearest = dist[r][c];
      }
    }
  }
  return [target, nearest];
}
// #endregion
// #endregion

// #region stopping with textbook mark-late
function hunt() {
  while (true) {
    const [target, distance] = scan(flood());
    // @none
    if (target === null) {
      // @stop
      return seconds;
    }
    const [r, c] = target;
    // @target
    eat(r, c, distance);
    grow();
  }
}
// #endregion

// #region queue with mark-late
function flood() {
  // -1 means that the search has not been there.
  const dist = board.map(() => Array(n).fill(-1));
  // @late-begin
  const queue = [[sharkR, sharkC, 0]];
  // The front of the queue is at this index.
  let head = 0;
  // @late-loop
  while (head < queue.length) {
    // @late-pop
    const [r, c, d] = queue[head++];
    // Too late: the cell may be in the queue again.
    // @late-mark
    dist[r][c] = d;
    // @late-way
    for (const [dr, dc] of STEPS) {
      const nr = r + dr, nc = c + dc;
      // @late-edge
      if (!inside(nr, nc)) continue;
      // @late-seen
      if (dist[nr][nc] !== -1) continue;
      // @late-wall
      if (!canPass(board[nr][nc])) continue;
      // @late-push
      queue.push([nr, nc, d + 1]);
    }
  }
  return dist;
}
// #endregion

// #region checks with lookup-first
      let ok;
      // #region bounds
      // Right: the edge test guards the lookup.
      ok = inside(nr, nc) && board[nr][nc] <= size;
      // Wrong: this reads outside the board first.
      ok = board[nr][nc] <= size && inside(nr, nc);
      // #endregion
      if (!ok || dist[nr][nc] !== -1) continue;
// #endregion

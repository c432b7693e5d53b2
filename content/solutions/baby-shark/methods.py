# region distance with textbook mark-late
# region queue
# @write-queue
def flood():
    # -1 means that the search has not been there.
    dist = [[-1] * n for _ in range(n)]
    # @begin
    dist[shark_r][shark_c] = 0
    # @begin
    queue = deque([(shark_r, shark_c)])
    # @loop
    while queue:
        # @pop
        r, c = queue.popleft()
        # @way
        for dr, dc in STEPS:
            nr, nc = r + dr, c + dc
            # @edge
            if not inside(nr, nc):
                continue
            # @seen
            if dist[nr][nc] != -1:
                continue
            # @wall
            if not can_pass(board[nr][nc]):
                continue
            # @mark
            dist[nr][nc] = dist[r][c] + 1
            # @push
            queue.append((nr, nc))
    return dist
# endregion
# endregion

# region ties with textbook mark-late
# region textbook
def scan(dist):
    target, nearest = None, n * n
    # Row by row, left to right: the tie-break's own order.
    # @scan
    for r in range(n):
        for c in range(n):
            if not can_eat(board[r][c]):
                continue
            # @unreached
            if dist[r][c] == -1:
                continue
            # Strictly less, so a later tie never gets in.
            # @nearer
            if dist[r][c] < nearest:
                # @keep
                target, nearest = (r, c), dist[r][c]
    return target, nearest
# endregion
# endregion

# region stopping with textbook mark-late
def hunt():
    while True:
        target, distance = scan(flood())
        # @none
        if target is None:
            # @stop
            return seconds
        r, c = target
        # @target
        eat(r, c, distance)
        grow()
# endregion

# region queue with mark-late
def flood():
    # -1 means that the search has not been there.
    dist = [[-1] * n for _ in range(n)]
    # @late-begin
    queue = deque([(shark_r, shark_c, 0)])
    # @late-loop
    while queue:
        # @late-pop
        r, c, d = queue.popleft()
        # Too late: the cell may be in the queue again.
        # @late-mark
        dist[r][c] = d
        # @late-way
        for dr, dc in STEPS:
            nr, nc = r + dr, c + dc
            # @late-edge
            if not inside(nr, nc):
                continue
            # @late-seen
            if dist[nr][nc] != -1:
                continue
            # @late-wall
            if not can_pass(board[nr][nc]):
                continue
            # @late-push
            queue.append((nr, nc, d + 1))
    return dist
# endregion

# region checks with lookup-first
            # region bounds
            # Right: the edge test guards the lookup.
            ok = inside(nr, nc) and board[nr][nc] <= size
            # Wrong: this reads outside the board first.
            ok = board[nr][nc] <= size and inside(nr, nc)
            # endregion
            if not ok or dist[nr][nc] != -1:
                continue
# endregion

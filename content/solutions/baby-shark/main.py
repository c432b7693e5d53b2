from collections import deque

# region STEPS
# Changes of row and column: up, left, right, down.
STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]
# endregion

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
size, eaten, seconds = 2, 0, 0


# region board
# @write-board
def find_shark():
    for r in range(n):
        for c in range(n):
            # @find
            if board[r][c] == 9:
                # The 9 is a position, not a fish.
                # @erase
                board[r][c] = 0
                return r, c
# endregion


# region passing
def inside(r, c):
    return 0 <= r < n and 0 <= c < n


# @write-passing
def can_pass(fish):
    # @can-pass
    return fish <= size
# endregion


# region eating
# @write-eating
def can_eat(fish):
    # @can-eat
    return fish != 0 and fish < size
# endregion


# region distance
# @write-distance
def find_food():
    # -1 means that the search has not been there.
    dist = [[-1] * n for _ in range(n)]
    # @begin
    dist[shark_r][shark_c] = 0
    # @begin
    queue = deque([(shark_r, shark_c)])
    food, nearest = [], -1
    # @loop
    while queue:
        # @pop
        r, c = queue.popleft()
        # Stop once every cell this near has been found.
        # @enough
        if dist[r][c] == nearest:
            break
        # @way
        for dr, dc in STEPS:
            nr, nc = r + dr, c + dc
            # region checks
            # @edge
            if not inside(nr, nc):
                continue
            # @seen
            if dist[nr][nc] != -1:
                continue
            # @wall
            if not can_pass(board[nr][nc]):
                continue
            # endregion
            # @mark
            dist[nr][nc] = dist[r][c] + 1
            # @push
            queue.append((nr, nc))
            if can_eat(board[nr][nc]):
                # @food
                food.append((nr, nc))
                nearest = dist[nr][nc]
    return food, nearest
# endregion


# region ties
# @write-ties
def break_tie(food):
    # Pairs compare by row first, then by column.
    # @tie
    return min(food)
# endregion


# region meal
# @write-meal
def eat(r, c, distance):
    global shark_r, shark_c, seconds
    # Eating itself takes no time.
    # @clock
    seconds += distance
    # @eat
    board[r][c] = 0
    shark_r, shark_c = r, c
# endregion


# region growth
# @write-growth
def grow():
    global size, eaten
    eaten += 1
    if eaten == size:
        # @grow
        size += 1
        # @restart
        eaten = 0
# endregion


# region stopping
# @write-stopping
def hunt():
    while True:
        food, distance = find_food()
        # Ask the search: some fish are out of reach.
        # @none
        if not food:
            # @stop
            return seconds
        r, c = break_tie(food)
        # @target
        eat(r, c, distance)
        grow()
# endregion


shark_r, shark_c = find_shark()
print(hunt())

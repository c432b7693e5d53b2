WATER = 0
SHARK_MARK = 9
# Up, left, right, down.
STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]


# region board
class Shark:
    def __init__(self, cell):
        self.cell = cell
        self.size = 2
        self.eaten = 0
        self.seconds = 0


def place_shark():
    for row in range(n):
        for column in range(n):
            if board[row][column] == SHARK_MARK:
                # The 9 is a position, not a fish.
                board[row][column] = WATER
                return Shark((row, column))
# endregion


# region passing
def inside(row, column):
    return 0 <= row < n and 0 <= column < n


def can_pass(row, column, size):
    # Test the edges before looking at the board.
    return inside(row, column) and board[row][column] <= size
# endregion


# region eating
def can_eat(fish, size):
    return fish != WATER and fish < size
# endregion


# region distance
def find_food(shark):
    visited = [[False] * n for _ in range(n)]
    row, column = shark.cell
    visited[row][column] = True
    frontier = [shark.cell]
    distance = 0
    while frontier:
        food = []
        for row, column in frontier:
            if can_eat(board[row][column], shark.size):
                food.append((row, column))
        if food:
            return food, distance
        frontier = spread(frontier, visited, shark.size)
        distance += 1
    return [], 0


# The unvisited cells one step beyond this frontier.
def spread(frontier, visited, size):
    beyond = []
    for from_row, from_column in frontier:
        for row_step, column_step in STEPS:
            row = from_row + row_step
            column = from_column + column_step
            if not can_pass(row, column, size):
                continue
            if visited[row][column]:
                continue
            # Mark it now, or it could join twice.
            visited[row][column] = True
            beyond.append((row, column))
    return beyond
# endregion


# region ties
def break_tie(food):
    # Pairs compare by row first, then by column.
    return min(food)
# endregion


# region meal
def eat(shark, target, distance):
    shark.seconds += distance  # Eating takes no time.
    row, column = target
    board[row][column] = WATER
    shark.cell = target
# endregion


# region growth
def grow(shark):
    shark.eaten += 1
    if shark.eaten == shark.size:
        shark.size += 1
        shark.eaten = 0
# endregion


# region stopping
def hunt(shark):
    while True:
        food, distance = find_food(shark)
        # Ask the search: some fish are out of reach.
        if not food:
            return shark.seconds
        eat(shark, break_tie(food), distance)
        grow(shark)
# endregion


print(hunt(place_shark()))

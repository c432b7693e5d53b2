# The fish's directions: left first, then clockwise.
FISH_STEPS = [
    (0, -1), (-1, -1), (-1, 0), (-1, 1),
    (0, 1), (1, 1), (1, 0), (1, -1),
]
CELLS = [(row, column) for row in range(4) for column in range(4)]


def inside(cell):
    row, column = cell
    return 0 <= row < 4 and 0 <= column < 4


def ahead(cell, step):
    return cell[0] + step[0], cell[1] + step[1]


def fish_in(cell):
    row, column = cell
    return sum(fish[row][column])


# region board
# One counter for each row, column and direction.
def no_fish():
    return [[[0] * 8 for _ in range(4)] for _ in range(4)]


def read_position():
    return tuple(int(word) - 1 for word in input().split())


def place_fish(count):
    for _ in range(count):
        row, column, direction = read_position()
        # Add: cells can be shared.
        fish[row][column][direction] += 1
# endregion


# region copy
def copy_fish():
    # Copy each cell's counters, not just the outer list.
    return [[counts[:] for counts in row] for row in fish]
# endregion


# region swim
def can_swim_to(cell):
    if not inside(cell):
        return False
    if cell == shark:
        return False
    row, column = cell
    return smell[row][column] == 0
# endregion


# region turn
def move_fish(cell, direction):
    for turns in range(8):
        # Directions run clockwise, so subtract to turn left.
        facing = (direction - turns + 8) % 8
        to = ahead(cell, FISH_STEPS[facing])
        if can_swim_to(to):
            return to, facing
    return cell, direction  # Blocked all round.
# endregion


# region counting
def move_all_fish():
    moved = no_fish()  # A second table: nobody moves twice.
    for row, column in CELLS:
        for direction in range(8):
            count = fish[row][column][direction]
            if count == 0:
                continue
            to, facing = move_fish((row, column), direction)
            to_row, to_column = to
            moved[to_row][to_column][facing] += count
    return moved
# endregion


# region routes
# Digit 1 is up, 2 left, 3 down and 4 right.
SHARK_STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]


# The routes that stay on the grid, from 111 to 444.
def list_routes():
    routes = []
    for a in SHARK_STEPS:
        for b in SHARK_STEPS:
            for c in SHARK_STEPS:
                first = ahead(shark, a)
                second = ahead(first, b)
                third = ahead(second, c)
                route = [first, second, third]
                if all(inside(cell) for cell in route):
                    routes.append(route)
    return routes
# endregion


# region catch
def count_catch(route):
    first, second, third = route
    caught = fish_in(first) + fish_in(second)
    # Only the third cell can repeat the first.
    if third != first:
        caught += fish_in(third)
    return caught


# The cells where this route removes fish.
def find_prey(route):
    return [cell for cell in route if fish_in(cell) > 0]


def remove_fish(prey):
    for row, column in prey:
        fish[row][column] = [0] * 8
# endregion


# region ties
def pick_route(routes):
    best = []
    best_catch = -1  # Even a catch of 0 can win.
    for route in routes:
        caught = count_catch(route)
        # Routes come in order, so ">" keeps the smallest.
        if caught > best_catch:
            best = route
            best_catch = caught
    return best
# endregion


# region smell
def leave_smell(prey):
    for row, column in prey:
        # This round's own fade is still to come.
        smell[row][column] = 3


def fade_smell():
    for row, column in CELLS:
        if smell[row][column] > 0:
            smell[row][column] -= 1
# endregion


# region duplicates
def add_copies(copies):
    # Neither the shark nor smell stops a copy.
    for row, column in CELLS:
        for direction in range(8):
            count = copies[row][column][direction]
            fish[row][column][direction] += count
# endregion


# region round
def play_round():
    global fish, shark
    # 1. Copy.
    copies = copy_fish()
    # 2. The fish move.
    fish = move_all_fish()
    # 3. The shark moves.
    route = pick_route(list_routes())
    prey = find_prey(route)
    remove_fish(prey)
    leave_smell(prey)
    shark = route[2]
    # 4. Smell fades.
    fade_smell()
    # 5. The copies appear.
    add_copies(copies)
# endregion


fish = no_fish()
smell = [[0] * 4 for _ in range(4)]
fish_count, rounds = map(int, input().split())
place_fish(fish_count)
shark = read_position()
for _ in range(rounds):
    play_round()
print(sum(fish_in(cell) for cell in CELLS))

# region FISH_STEPS
# The fish's directions: left first, then clockwise.
FISH_STEPS = [
    (0, -1), (-1, -1), (-1, 0), (-1, 1),
    (0, 1), (1, 1), (1, 0), (1, -1),
]
# endregion
# region SHARK_STEPS
# Digit 1 is up, 2 left, 3 down and 4 right.
SHARK_STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]
# endregion


def inside(r, c):
    return 0 <= r < 4 and 0 <= c < 4


def fish_in(r, c):
    return sum(fish[r][c])


# region board
# One counter for each row, column and direction.
def no_fish():
    return [[[0] * 8 for _ in range(4)] for _ in range(4)]


# @write-board
def place_fish(count):
    for _ in range(count):
        r, c, d = map(int, input().split())
        # Add: cells can be shared.
        # @place
        fish[r - 1][c - 1][d - 1] += 1
# endregion


# region copy
# @write-copy
def copy_fish():
    # Copy each cell's counters, not just the outer table.
    # @copy
    return [[cell[:] for cell in row] for row in fish]
# endregion


# region swim
# @write-swim
def can_swim_to(r, c):
    if not inside(r, c):
        return False
    if (r, c) == (shark_r, shark_c):
        return False
    return not smells(r, c)
# endregion


# region turn
# @write-turn
def move_fish(r, c, d):
    for turns in range(8):
        # Directions run clockwise, so subtract to turn left.
        # @turn
        nd = (d - turns + 8) % 8
        dr, dc = FISH_STEPS[nd]
        # @free
        if can_swim_to(r + dr, c + dc):
            return r + dr, c + dc, nd
    # Blocked all round: same cell, same direction.
    # @stay
    return r, c, d
# endregion


# region counting
# @write-counting
def move_all_fish():
    # A second table, so that nobody moves twice.
    moved = no_fish()
    for r in range(4):
        for c in range(4):
            for d in range(8):
                if fish[r][c][d] > 0:
                    nr, nc, nd = move_fish(r, c, d)
                    # @move
                    moved[nr][nc][nd] += fish[r][c][d]
    return moved
# endregion


# region backtracking depth-first
# @write-ties
def visit(r, c, route, caught):
    global best_route, best_catch
    if len(route) == 3:
        # region comparing
        # Routes come in order, so ">" keeps the first of a tie.
        # @best @leaf
        if caught > best_catch:
            # endregion
            # @leaf-keep
            best_route, best_catch = route, caught
        return
    # @routes @branch
    for dr, dc in SHARK_STEPS:
        nr, nc = r + dr, c + dc
        # @routes @cut
        if not inside(nr, nc):
            continue
        # @take
        here = left[nr][nc]
        # Empty the cell on the way in.
        # @empty
        left[nr][nc] = 0
        # @score @enter
        visit(nr, nc, route + [(nr, nc)], caught + here)
        # region restoring
        # Put its fish back on the way out.
        # @restore
        left[nr][nc] = here
        # endregion


# @write-routes
def choose_route():
    global left, best_catch
    # The fish left in each cell, on the way being tried.
    left = [[sum(cell) for cell in row] for row in fish]
    # Start below 0, so that catching nothing can win.
    # @no-best
    best_catch = -1
    # @root
    visit(shark_r, shark_c, [], 0)
    return best_route
# endregion


# region catch
# @write-catch
def move_shark(route):
    global shark_r, shark_c
    for r, c in route:
        # @prey
        if fish_in(r, c) > 0:
            # @remove
            fish[r][c] = [0] * 8
            leave_smell(r, c)
        shark_r, shark_c = r, c
# endregion


# region smell
# @write-smell
def leave_smell(r, c):
    # 3, not 2: this round's own fade is still to come.
    smell[r][c] = 3


# @write-smell
def smells(r, c):
    return smell[r][c] > 0


# @write-smell
def fade_smell():
    for r in range(4):
        for c in range(4):
            # @smelly
            if smell[r][c] > 0:
                # @fade
                smell[r][c] -= 1
# endregion


# region duplicates
# @write-duplicates
def add_copies(copies):
    # Neither the shark nor smell stops a copy.
    for r in range(4):
        for c in range(4):
            for d in range(8):
                # @appear
                fish[r][c][d] += copies[r][c][d]
# endregion


# region round
# @write-round
def play_round():
    global fish
    # 1. Copy.
    copies = copy_fish()
    # 2. The fish move.
    # @swimming
    fish = move_all_fish()
    # 3. The shark moves.
    move_shark(choose_route())
    # region fading
    # 4. Smell fades.
    fade_smell()
    # endregion
    # 5. The copies appear.
    add_copies(copies)
# endregion


fish = no_fish()
smell = [[0] * 4 for _ in range(4)]
fish_count, rounds = map(int, input().split())
place_fish(fish_count)
shark_r, shark_c = (int(word) - 1 for word in input().split())
for now in range(1, rounds + 1):
    play_round()
print(sum(fish_in(r, c) for r in range(4) for c in range(4)))

import sys
from itertools import product
input = sys.stdin.readline

FISH_DIR = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
SHARK_DIR = [(-1, 0), (0, -1), (1, 0), (0, 1)]  # 상 좌 하 우


def in_range(r, c):
    return 0 <= r < 4 and 0 <= c < 4


def next_pos(r, c, d, scent, sr, sc):
    for _ in range(8):
        nr, nc = r + FISH_DIR[d][0], c + FISH_DIR[d][1]
        if in_range(nr, nc) and scent[nr][nc] == 0 and not (nr == sr and nc == sc):
            return nr, nc, d
        d = (d - 1) % 8
    return r, c, d


def best_path(board, sr, sc):
    candidates = []
    for order in product(range(4), repeat=3):
        r, c = sr, sc
        path = []
        for o in order:
            r += SHARK_DIR[o][0]
            c += SHARK_DIR[o][1]
            if not in_range(r, c):
                break
            path.append((r, c))
        if len(path) == 3:
            score = sum(sum(board[i][j]) for i, j in set(path))
            candidates.append((score, order, path))
    candidates.sort(key=lambda t: (-t[0], t[1]))
    return candidates[0][2]


def solution():
    M, S = map(int, input().split())
    board = [[[0] * 8 for _ in range(4)] for _ in range(4)]
    scent = [[0] * 4 for _ in range(4)]
    for _ in range(M):
        fr, fc, fd = map(int, input().split())
        board[fr - 1][fc - 1][fd - 1] += 1
    sr, sc = map(int, input().split())
    sr, sc = sr - 1, sc - 1
    #@ print("shark", sr, sc)
    #@ print("fish", *[v for row in board for cell in row for v in cell])

    for _ in range(S):
        moved = [[[0] * 8 for _ in range(4)] for _ in range(4)]
        for r, c, d in product(range(4), range(4), range(8)):
            if board[r][c][d]:
                nr, nc, nd = next_pos(r, c, d, scent, sr, sc)
                moved[nr][nc][nd] += board[r][c][d]
        #@ print("swum", *[v for row in moved for cell in row for v in cell])

        scent = [[max(0, v - 1) for v in line] for line in scent]

        path = best_path(moved, sr, sc)
        for r, c in path:
            if sum(moved[r][c]) > 0:
                moved[r][c] = [0] * 8
                scent[r][c] = 2
        sr, sc = path[-1]
        #@ print("shark", sr, sc)
        #@ print("left", *[v for row in moved for cell in row for v in cell])
        #@ print("smell", "".join("0" if v == 0 else "1" for row in scent for v in row))

        for r, c, d in product(range(4), range(4), range(8)):
            board[r][c][d] += moved[r][c][d]
        #@ print("fish", *[v for row in board for cell in row for v in cell])

    return sum(sum(cell) for row in board for cell in row)


if __name__ == "__main__":
    print(solution())

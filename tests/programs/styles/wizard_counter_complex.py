from collections import Counter
from itertools import accumulate, product

# 좌표는 복소수: 행 + 열j
GRID = [complex(r, c) for r in range(1, 5) for c in range(1, 5)]
SWIM = [-1j, -1 - 1j, -1, -1 + 1j, 1j, 1 + 1j, 1, 1 - 1j]
STEP = [-1, -1j, 1, 1j]


def swim(p, d, free):
    for e in range(d, d - 8, -1):
        if p + SWIM[e] in free:
            return p + SWIM[e], e % 8
    return p, d


def routes(start):
    for steps in product(STEP, repeat=3):
        path = [start + off for off in accumulate(steps)]
        if all(p in GRID for p in path):
            yield path


M, S = map(int, input().split())
fish = Counter()
for _ in range(M):
    r, c, d = map(int, input().split())
    fish[complex(r, c), d - 1] += 1
shark = complex(*map(int, input().split()))
fresh, stale = set(), set()
#@ print("shark", int(shark.real) - 1, int(shark.imag) - 1)
#@ print("fish", *[fish[g, w] for g in GRID for w in range(8)])

for _ in range(S):
    free = set(GRID) - fresh - stale - {shark}
    moved = Counter()
    for (p, d), k in fish.items():
        moved[swim(p, d, free)] += k
    #@ print("swum", *[moved[g, w] for g in GRID for w in range(8)])
    crowd = Counter()
    for (p, d), k in moved.items():
        crowd[p] += k
    best = max(routes(shark), key=lambda path: sum(crowd[p] for p in set(path)))
    shark = best[-1]
    alive = Counter({key: k for key, k in moved.items() if key[0] not in best})
    #@ print("shark", int(shark.real) - 1, int(shark.imag) - 1)
    #@ print("left", *[alive[g, w] for g in GRID for w in range(8)])
    stale, fresh = fresh, {p for p in best if crowd[p]}
    #@ print("smell", "".join("1" if g in fresh or g in stale else "0" for g in GRID))
    fish += alive
    #@ print("fish", *[fish[g, w] for g in GRID for w in range(8)])

print(sum(fish.values()))

from collections import Counter
from itertools import product
D = [(0,-1),(-1,-1),(-1,0),(-1,1),(0,1),(1,1),(1,0),(1,-1)]
m, s = map(int, input().split())
fish = Counter()
for _ in range(m):
    r, c, d = map(int, input().split())
    fish[r, c, d-1] += 1
shark = tuple(map(int, input().split()))
smell = {}
inside = lambda p: 1 <= p[0] <= 4 and 1 <= p[1] <= 4
for t in range(s):
    moved, cnt = Counter(), Counter()
    for (r, c, d), k in fish.items():
        for i in range(8):
            e = (d - i) % 8
            p = (r + D[e][0], c + D[e][1])
            if inside(p) and p != shark and p not in smell:
                r, c, d = *p, e
                break
        moved[r, c, d] += k
        cnt[r, c] += k
    routes = []
    for code in product(range(4), repeat=3):
        p, path = shark, []
        for x in code:
            a, b = ((-1,0),(0,-1),(1,0),(0,1))[x]
            p = (p[0] + a, p[1] + b)
            path.append(p)
        if all(map(inside, path)):
            routes.append((-sum(cnt[x] for x in set(path)), p, code, path))
    _, shark, _, path = min(routes)
    for p in path:
        if cnt[p]:
            smell[p] = t
    smell = {p: u for p, u in smell.items() if u > t - 2}
    fish += Counter({f: k for f, k in moved.items() if f[:2] not in path})
print(sum(fish.values()))

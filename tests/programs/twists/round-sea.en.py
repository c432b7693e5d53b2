from collections import deque
n = int(input())
g = [list(map(int, input().split())) for _ in range(n)]
r, c = next((i, j) for i in range(n) for j in range(n) if g[i][j] == 9)
g[r][c] = 0
size, eaten, t = 2, 0, 0
while True:
    d = {(r, c): 0}
    q = deque([(r, c)])
    food = []
    while q:
        x, y = q.popleft()
        if 0 < g[x][y] < size:
            food.append((d[x, y], x, y))
            continue
        for a, b in ((x-1, y), (x+1, y), (x, y-1), (x, y+1)):
            a %= n
            b %= n
            if (a, b) not in d and g[a][b] <= size:
                d[a, b] = d[x, y] + 1
                q.append((a, b))
    if not food:
        break
    s, r, c = min(food)
    t += s
    g[r][c] = 0
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(t)

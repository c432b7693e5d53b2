import sys
from collections import deque
input = sys.stdin.readline

n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

x, y, size = 0, 0, 2
for i in range(n):
    for j in range(n):
        if graph[i][j] == 9:
            x, y = i, j
            graph[i][j] = 0
#@ print("shark", x, y)


def bfs(sx, sy, shark_size):
    distance = [[0] * n for _ in range(n)]
    visited = [[False] * n for _ in range(n)]
    q = deque([(sx, sy)])
    visited[sx][sy] = True
    temp = []
    while q:
        cx, cy = q.popleft()
        for i in range(4):
            nx = cx + dx[i]
            ny = cy + dy[i]
            if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny]:
                if graph[nx][ny] <= shark_size:
                    q.append((nx, ny))
                    visited[nx][ny] = True
                    distance[nx][ny] = distance[cx][cy] + 1
                    if graph[nx][ny] < shark_size and graph[nx][ny] != 0:
                        temp.append((nx, ny, distance[nx][ny]))
    # 거리 -> 위 -> 왼쪽 순
    return sorted(temp, key=lambda f: (f[2], f[0], f[1]))


cnt = 0
result = 0
while True:
    fishes = bfs(x, y, size)
    if len(fishes) == 0:  # 엄마 상어 호출
        break
    x, y, dist = fishes[0]
    result += dist
    graph[x][y] = 0
    cnt += 1
    if cnt == size:
        size += 1
        cnt = 0
    #@ print("shark", x, y)
    #@ print("time", result)
    #@ print("size", size)
print(result)

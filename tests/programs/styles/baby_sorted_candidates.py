from collections import deque

n = int(input())
graph = []
for _ in range(n):
    graph.append(list(map(int, input().split())))

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

for i in range(n):
    for j in range(n):
        if graph[i][j] == 9:
            x, y = i, j
graph[x][y] = 0
#@ print("shark", x, y)


# 먹을 수 있는 물고기를 전부 찾아서 정렬
def bfs(sx, sy, size):
    visited = [[False] * n for _ in range(n)]
    distance = [[0] * n for _ in range(n)]
    q = deque([(sx, sy)])
    visited[sx][sy] = True
    temp = []
    while q:
        cx, cy = q.popleft()
        for k in range(4):
            nx = cx + dx[k]
            ny = cy + dy[k]
            if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny]:
                if graph[nx][ny] <= size:
                    visited[nx][ny] = True
                    distance[nx][ny] = distance[cx][cy] + 1
                    q.append((nx, ny))
                    if 0 < graph[nx][ny] < size:
                        temp.append((nx, ny, distance[nx][ny]))
    return sorted(temp, key=lambda t: (-t[2], -t[0], -t[1]))


shark = 2
cnt = 0
result = 0
while True:
    fishes = bfs(x, y, shark)
    if len(fishes) == 0:  # 엄마 호출
        break
    x, y, dist = fishes.pop()
    result += dist
    graph[x][y] = 0
    cnt += 1
    if cnt == shark:
        shark += 1
        cnt = 0
    #@ print("shark", x, y)
    #@ print("time", result)
    #@ print("size", shark)
print(result)

from collections import deque

INF = int(1e9)
N = int(input())
sea = []
for r in range(N):
    row = list(map(int, input().split()))
    if 9 in row:
        now_r, now_c = r, row.index(9)
        row[now_c] = 0
    sea.append(row)
#@ print("shark", now_r, now_c)

now_size = 2


# 모든 칸까지의 최단 거리 (못 가면 -1)
def get_dist():
    dist = [[-1] * N for _ in range(N)]
    dist[now_r][now_c] = 0
    queue = deque()
    queue.append((now_r, now_c))
    while queue:
        r, c = queue.popleft()
        for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            nr, nc = r + dr, c + dc
            if nr < 0 or nr >= N or nc < 0 or nc >= N:
                continue
            if dist[nr][nc] != -1 or sea[nr][nc] > now_size:
                continue
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
    return dist


# 먹을 물고기 찾기
def find_fish(dist):
    min_dist = INF
    target = None
    for i in range(N):
        for j in range(N):
            if dist[i][j] != -1 and 1 <= sea[i][j] < now_size:
                if dist[i][j] < min_dist:
                    min_dist = dist[i][j]
                    target = (i, j, min_dist)
    return target


answer = 0
ate = 0
while True:
    value = find_fish(get_dist())
    if value is None:
        print(answer)
        break
    now_r, now_c = value[0], value[1]
    answer += value[2]
    sea[now_r][now_c] = 0
    ate += 1
    if ate >= now_size:
        now_size += 1
        ate = 0
    #@ print("shark", now_r, now_c)
    #@ print("time", answer)
    #@ print("size", now_size)

import copy

# ←, ↖, ↑, ↗, →, ↘, ↓, ↙
f_dx = [0, -1, -1, -1, 0, 1, 1, 1]
f_dy = [-1, -1, 0, 1, 1, 1, 0, -1]
# 상 좌 하 우
s_dx = [-1, 0, 1, 0]
s_dy = [0, -1, 0, 1]


def move_fish():
    res = [[[] for _ in range(4)] for _ in range(4)]
    for x in range(4):
        for y in range(4):
            for d in graph[x][y]:
                for i in range(8):
                    nd = (d - i) % 8
                    nx, ny = x + f_dx[nd], y + f_dy[nd]
                    if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != shark and smell[nx][ny] == 0:
                        res[nx][ny].append(nd)
                        break
                else:
                    res[x][y].append(d)
    return res


def dfs(x, y, cnt, path):
    global max_eat, best
    if len(path) == 3:
        if cnt > max_eat:
            max_eat = cnt
            best = path[:]
        return
    for k in range(4):
        px, py = x + s_dx[k], y + s_dy[k]
        if px < 0 or px > 3 or py < 0 or py > 3:
            continue
        if (px, py) in path:
            dfs(px, py, cnt, path + [(px, py)])
        else:
            dfs(px, py, cnt + len(graph[px][py]), path + [(px, py)])


m, s = map(int, input().split())
graph = [[[] for _ in range(4)] for _ in range(4)]
smell = [[0] * 4 for _ in range(4)]
for _ in range(m):
    a, b, c = map(int, input().split())
    graph[a - 1][b - 1].append(c - 1)
shark = tuple(map(lambda v: int(v) - 1, input().split()))
#@ print("shark", shark[0], shark[1])
#@ print("fish", *[z.count(w) for ln in graph for z in ln for w in range(8)])

for _ in range(s):
    # 1. 복제 마법
    temp = copy.deepcopy(graph)
    # 2. 물고기 이동
    graph = move_fish()
    #@ print("swum", *[z.count(w) for ln in graph for z in ln for w in range(8)])
    # 3. 상어 이동
    max_eat = -1
    best = []
    dfs(shark[0], shark[1], 0, [])
    for r, c in best:
        if graph[r][c]:
            graph[r][c] = []
            smell[r][c] = 3
    shark = best[-1]
    #@ print("shark", shark[0], shark[1])
    #@ print("left", *[z.count(w) for ln in graph for z in ln for w in range(8)])
    # 4. 냄새 감소
    for r in range(4):
        for c in range(4):
            if smell[r][c] > 0:
                smell[r][c] -= 1
    #@ print("smell", "".join("1" if z else "0" for ln in smell for z in ln))
    # 5. 복제 완료
    for r in range(4):
        for c in range(4):
            graph[r][c] += temp[r][c]
    #@ print("fish", *[z.count(w) for ln in graph for z in ln for w in range(8)])

answer = 0
for r in range(4):
    for c in range(4):
        answer += len(graph[r][c])
print(answer)

import copy

f_dx = [0, -1, -1, -1, 0, 1, 1, 1]
f_dy = [-1, -1, 0, 1, 1, 1, 0, -1]
dx = [-1, 0, 1, 0]
dy = [0, -1, 0, 1]


def move_fish():
    res = [[[] for _ in range(4)] for _ in range(4)]
    for x in range(4):
        for y in range(4):
            for d in temp[x][y]:
                for i in range(8):
                    nd = (d - i) % 8
                    nx, ny = x + f_dx[nd], y + f_dy[nd]
                    if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != shark and not smell[nx][ny]:
                        res[nx][ny].append(nd)
                        break
                else:
                    res[x][y].append(d)
    return res


def dfs(x, y, depth, cnt, visit):
    global max_eat, shark, eat
    if depth == 3:
        if cnt > max_eat:
            max_eat = cnt
            shark = (x, y)
            eat = visit[:]
        return
    for d in range(4):
        nx, ny = x + dx[d], y + dy[d]
        if 0 <= nx < 4 and 0 <= ny < 4:
            if (nx, ny) not in visit:
                visit.append((nx, ny))
                dfs(nx, ny, depth + 1, cnt + len(temp[nx][ny]), visit)
                visit.pop()
            else:
                dfs(nx, ny, depth + 1, cnt, visit)


m, s = map(int, input().split())
graph = [[[] for _ in range(4)] for _ in range(4)]
for _ in range(m):
    x, y, d = map(int, input().split())
    graph[x - 1][y - 1].append(d - 1)
shark = tuple(map(lambda v: int(v) - 1, input().split()))
smell = [[0] * 4 for _ in range(4)]
#@ print("shark", shark[0], shark[1])
#@ print("fish", *[graph[a][b].count(k) for a in range(4) for b in range(4) for k in range(8)])

for _ in range(s):
    eat = []
    max_eat = -1
    # 1. 복제 마법
    temp = copy.deepcopy(graph)
    # 2. 물고기 이동
    temp = move_fish()
    #@ print("swum", *[temp[a][b].count(k) for a in range(4) for b in range(4) for k in range(8)])
    # 3. 상어 이동
    dfs(shark[0], shark[1], 0, 0, [])
    #@ print("shark", shark[0], shark[1])
    for x, y in eat:
        if temp[x][y]:
            temp[x][y] = []
            smell[x][y] = 3
    #@ print("left", *[temp[a][b].count(k) for a in range(4) for b in range(4) for k in range(8)])
    # 4. 냄새 사라짐
    for i in range(4):
        for j in range(4):
            if smell[i][j]:
                smell[i][j] -= 1
    #@ print("smell", "".join("1" if smell[a][b] else "0" for a in range(4) for b in range(4)))
    # 5. 복제 완료
    for i in range(4):
        for j in range(4):
            graph[i][j] += temp[i][j]
    #@ print("fish", *[graph[a][b].count(k) for a in range(4) for b in range(4) for k in range(8)])

answer = 0
for i in range(4):
    for j in range(4):
        answer += len(graph[i][j])
print(answer)

from heapq import heappush, heappop

def hunt(shark):
    pq = [(0, shark[0], shark[1])]
    seen = {(shark[0], shark[1])}
    while pq:
        d, y, x = heappop(pq)
        if 0 < arr[y][x] < shark[2]:
            arr[y][x] = 0
            shark[0], shark[1] = y, x
            return d
        for k in range(4):
            ny, nx = y+dy[k], x+dx[k]
            if not (0<=ny<N and 0<=nx<N): continue
            if (ny, nx) in seen: continue
            if arr[ny][nx] > shark[2]: continue
            seen.add((ny, nx))
            heappush(pq, (d+1, ny, nx))
    return 0

dy = [-1,0,0,1]
dx = [0,-1,1,0]
N = int(input())
arr = [list(map(int,input().split())) for _ in range(N)]
left = 0
for i in range(N):
    for j in range(N):
        if arr[i][j] == 9:
            baby = [i, j, 2, 0]   # y, x, 크기, 먹은 수
            arr[i][j] = 0
        elif arr[i][j]:
            left += 1
#@ print("shark", baby[0], baby[1])
sec = 0
while left:
    t = hunt(baby)
    if not t:
        break
    sec += t
    left -= 1
    baby[3] += 1
    if baby[3] == baby[2]:
        baby[2] += 1
        baby[3] = 0
    #@ print("shark", baby[0], baby[1])
    #@ print("time", sec)
    #@ print("size", baby[2])
print(sec)

import sys
input = sys.stdin.readline

di = [0, 0, -1, -1, -1, 0, 1, 1, 1]   # 1번부터 사용
dj = [0, -1, -1, 0, 1, 1, 1, 0, -1]
sd = {1: (-1, 0), 2: (0, -1), 3: (1, 0), 4: (0, 1)}

def oob(i, j):
    return i < 1 or i > 4 or j < 1 or j > 4

def merge(lst):     # 위치, 방향 같은 물고기 합치기
    lst.sort()
    out = []
    for f in lst:
        if out and out[-1][:3] == f[:3]:
            out[-1][3] += f[3]
        else:
            out.append(f)
    return out

M, S = map(int, input().split())
fish = [list(map(int, input().split())) + [1] for _ in range(M)]   # i, j, 방향, 마리수
si, sj = map(int, input().split())
v = [[-10] * 5 for _ in range(5)]     # 냄새를 남긴 턴
#@ print("shark", si - 1, sj - 1)
#@ print("fish", *[sum(z[3] for z in fish if z[:3] == [w // 32 + 1, w // 8 % 4 + 1, w % 8 + 1]) for w in range(128)])

for turn in range(1, S + 1):
    saved = [f[:] for f in fish]

    for f in fish:
        i, j, dr, _ = f
        for _ in range(8):
            ni, nj = i + di[dr], j + dj[dr]
            if not oob(ni, nj) and turn - v[ni][nj] > 2 and not (ni == si and nj == sj):
                f[0], f[1], f[2] = ni, nj, dr
                break
            dr -= 1
            if dr == 0:
                dr = 8
    #@ print("swum", *[sum(z[3] for z in fish if z[:3] == [w // 32 + 1, w // 8 % 4 + 1, w % 8 + 1]) for w in range(128)])

    cand = []
    for a in sd:
        i1, j1 = si + sd[a][0], sj + sd[a][1]
        if oob(i1, j1): continue
        for b in sd:
            i2, j2 = i1 + sd[b][0], j1 + sd[b][1]
            if oob(i2, j2): continue
            for c in sd:
                i3, j3 = i2 + sd[c][0], j2 + sd[c][1]
                if oob(i3, j3): continue
                cells = [(i1, j1), (i2, j2), (i3, j3)]
                got = sum(f[3] for f in fish if (f[0], f[1]) in cells)
                cand.append((-got, a * 100 + b * 10 + c, cells))
    cand.sort()
    way = cand[0][2]
    si, sj = way[2]
    #@ print("shark", si - 1, sj - 1)

    for idx in range(len(fish) - 1, -1, -1):
        i, j = fish[idx][:2]
        if (i, j) in way:
            v[i][j] = turn
            fish.pop(idx)
    #@ print("left", *[sum(z[3] for z in fish if z[:3] == [w // 32 + 1, w // 8 % 4 + 1, w % 8 + 1]) for w in range(128)])
    #@ print("smell", "".join("1" if turn + 1 - z <= 2 else "0" for ln in v[1:] for z in ln[1:]))

    fish = merge(fish + saved)
    #@ print("fish", *[sum(z[3] for z in fish if z[:3] == [w // 32 + 1, w // 8 % 4 + 1, w % 8 + 1]) for w in range(128)])

ans = 0
for f in fish:
    ans += f[3]
print(ans)

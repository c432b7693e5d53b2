from collections import defaultdict

di = [0, 0,-1,-1,-1, 0, 1, 1, 1]
dj = [0,-1,-1, 0, 1, 1, 1, 0,-1]
four = ((-1,0),(0,-1),(1,0),(0,1))

def nears(i, j):
    return [(i+a, j+b) for a, b in four if 1<=i+a<=4 and 1<=j+b<=4]

M, S = map(int, input().split())
fish = defaultdict(int)     # (i, j, 방향): 마리수
for _ in range(M):
    i, j, dr = map(int, input().split())
    fish[(i,j,dr)] += 1
si, sj = map(int, input().split())
v = {}                      # 냄새 남긴 턴
#@ print("shark", si-1, sj-1)
#@ print("fish", *[fish.get((a,b,k), 0) for a in range(1,5) for b in range(1,5) for k in range(1,9)])

for turn in range(1, S+1):
    # [1] 물고기 이동
    new = defaultdict(int)
    for (i,j,dr), cnt in fish.items():
        for _ in range(8):
            ni, nj = i+di[dr], j+dj[dr]
            if 1<=ni<=4 and 1<=nj<=4 and (ni,nj) not in v and (ni,nj)!=(si,sj):
                i, j = ni, nj
                break
            dr -= 1
            if dr == 0: dr = 8
        new[(i,j,dr)] += cnt
    #@ print("swum", *[new.get((a,b,k), 0) for a in range(1,5) for b in range(1,5) for k in range(1,9)])

    # [2] 상어 3칸 이동
    arr = [[0]*5 for _ in range(5)]
    for (i,j,dr), cnt in new.items():
        arr[i][j] += cnt
    mx = -1
    for p1 in nears(si, sj):
        for p2 in nears(*p1):
            for p3 in nears(*p2):
                sset = {p1, p2, p3}
                sm = sum(arr[i][j] for i, j in sset)
                if mx < sm:
                    mx, del_set, last = sm, sset, p3
    si, sj = last
    #@ print("shark", si-1, sj-1)
    for key in list(new):
        if key[:2] in del_set:
            del new[key]
            v[key[:2]] = turn
    #@ print("left", *[new.get((a,b,k), 0) for a in range(1,5) for b in range(1,5) for k in range(1,9)])

    # [3] 두 턴 전 냄새 제거
    v = {p: t for p, t in v.items() if t != turn-2}
    #@ print("smell", "".join("1" if (a,b) in v else "0" for a in range(1,5) for b in range(1,5)))

    # [4] 복제
    for key, cnt in new.items():
        fish[key] += cnt
    #@ print("fish", *[fish.get((a,b,k), 0) for a in range(1,5) for b in range(1,5) for k in range(1,9)])

print(sum(fish.values()))

import sys
from heapq import heappush, heappop
input = sys.stdin.readline


def solve():
    N = int(input())
    sea = []
    for _ in range(N):
        sea += map(int, input().split())
    start = sea.index(9)
    sea[start] = 0
    #@ print("shark", start // N, start % N)

    body, need, ans = 2, 2, 0
    pq = [(0, start)]
    seen = {start}
    while pq:
        t, p = heappop(pq)
        r, c = divmod(p, N)
        if sea[p] and sea[p] < body:
            sea[p] = 0
            ans = t
            need -= 1
            if not need:
                body += 1
                need = body
            # 먹은 자리에서 탐색 다시 시작
            pq.clear()
            seen = {p}
            #@ print("shark", r, c)
            #@ print("time", ans)
            #@ print("size", body)
        for ok, v in ((r > 0, p - N), (c > 0, p - 1), (c < N - 1, p + 1), (r < N - 1, p + N)):
            if ok and v not in seen and sea[v] <= body:
                seen.add(v)
                heappush(pq, (t + 1, v))
    return ans


print(solve())

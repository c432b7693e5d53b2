import sys
from collections import Counter
from itertools import product
D=[(0,-1),(-1,-1),(-1,0),(-1,1),(0,1),(1,1),(1,0),(1,-1)]
def ok(p): return 1<=p[0]<=4 and 1<=p[1]<=4
def main():
    t=list(map(int,sys.stdin.read().split())); m,s=t[:2]
    f=Counter(((t[2+3*i],t[3+3*i]),t[4+3*i]-1) for i in range(m))
    sh=tuple(t[-2:]); smell={}
    for turn in range(s):
        g=Counter(); cnt=Counter()
        for (p,d),v in f.items():
            for k in range(8):
                e=(d-k)%8; q=(p[0]+D[e][0],p[1]+D[e][1])
                if ok(q) and q!=sh and q not in smell: break
            else: q,e=p,d
            g[q,e]+=v; cnt[q]+=v
        best=None
        for w in product(range(4),repeat=4):
            p=sh; path=[]
            for k in w:
                a,b=((-1,0),(0,-1),(1,0),(0,1))[k]
                p=(p[0]+a,p[1]+b); path.append(p)
            if not all(map(ok,path)) or len(set(path+[sh]))<5: continue
            key=(-sum(cnt[x] for x in set(path)),w,path)
            if best is None or key<best: best=key
        path=best[-1]; sh=path[-1]
        for p in path:
            if cnt[p]: smell[p]=turn
        g=Counter({k:v for k,v in g.items() if k[0] not in path})
        smell={p:v for p,v in smell.items() if v>turn-2}
        for (p,d),v in f.items():
            g[p,d]+=v
        f=g
    print(sum(f.values()))
main()

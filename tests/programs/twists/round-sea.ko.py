import sys
def main():
    t=list(map(int,sys.stdin.read().split())); n=t[0]
    g=[t[1+i*n:1+(i+1)*n] for i in range(n)]
    r,c=divmod(t[1:].index(9),n); g[r][c]=0
    size=2; ate=0; ans=0
    while True:
        seen={(r,c)}; q=[(r,c)]; d=0; cand=[]
        while q and not cand:
            d+=1; nq=[]
            for x,y in q:
                for a,b in ((x-1,y),(x+1,y),(x,y-1),(x,y+1)):
                    a%=n; b%=n
                    if (a,b) in seen or g[a][b]>size: continue
                    seen.add((a,b)); nq.append((a,b))
                    if 0<g[a][b]<size: cand.append((a,b))
            q=nq
        if not cand: break
        r,c=min(cand)
        ans+=d; ate+=1; g[r][c]=0
        if ate>=size: ate-=size; size+=1
    print(ans)
main()

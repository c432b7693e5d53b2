#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define F(i,n) for(int i=0;i<n;i++)
#define CELL for(int x=1;x<=4;x++)for(int y=1;y<=4;y++)
#define bad(x,y) (x<1||x>4||y<1||y>4)
ll A[10][10][8],B[10][10][8],sum[10][10];
int sm[10][10];
int dx[]={0,-1,-1,-1,0,1,1,1},dy[]={-1,-1,0,1,1,1,0,-1};
int ex[]={-1,0,1,0},ey[]={0,-1,0,1};
int main(){
    int m,s,px,py;
    scanf("%d %d",&m,&s);
    F(i,m){
        int x,y,d; scanf("%d %d %d",&x,&y,&d);
        A[x][y][d-1]++;
    }
    scanf("%d %d",&px,&py);
    //@ printf("shark %d %d\n",px-1,py-1);
    //@ { printf("fish"); for (int i_ = 0; i_ < 128; i_++) printf(" %lld", A[i_ / 32 + 1][i_ / 8 % 4 + 1][i_ % 8]); printf("\n"); }
    CELL sm[x][y]=-9;
    F(t,s){
        memset(B,0,sizeof B);
        CELL F(d,8){
            int k=0;
            for(;k<8;k++){
                int e=(d-k)&7,nx=x+dx[e],ny=y+dy[e];
                if(bad(nx,ny)||(nx==px&&ny==py)||t-sm[nx][ny]<=2) continue;
                B[nx][ny][e]+=A[x][y][d];
                break;
            }
            if(k==8) B[x][y][d]+=A[x][y][d];
        }
        //@ { printf("swum"); for (int i_ = 0; i_ < 128; i_++) printf(" %lld", B[i_ / 32 + 1][i_ / 8 % 4 + 1][i_ % 8]); printf("\n"); }
        memset(sum,0,sizeof sum);
        CELL F(d,8) sum[x][y]+=B[x][y][d];
        ll mx=-1; vector<int> way;
        F(i,4)F(j,4)F(k,4){
            int x=px,y=py,ok=1; ll got=0;
            bool v[10][10]={};
            for(int d:{i,j,k}){
                x+=ex[d],y+=ey[d];
                if(bad(x,y)){ok=0;break;}
                if(!v[x][y]) v[x][y]=1,got+=sum[x][y];
            }
            if(ok&&got>mx) mx=got,way={i,j,k};
        }
        for(int w:way){
            px+=ex[w],py+=ey[w];
            if(sum[px][py]) sm[px][py]=t;
            F(d,8) B[px][py][d]=0;
        }
        //@ printf("shark %d %d\n",px-1,py-1);
        //@ { printf("left"); for (int i_ = 0; i_ < 128; i_++) printf(" %lld", B[i_ / 32 + 1][i_ / 8 % 4 + 1][i_ % 8]); printf("\n"); }
        //@ { printf("smell "); for (int i_ = 0; i_ < 16; i_++) printf("%d", t + 1 - sm[i_ / 4 + 1][i_ % 4 + 1] <= 2); printf("\n"); }
        CELL F(d,8) A[x][y][d]+=B[x][y][d];
        //@ { printf("fish"); for (int i_ = 0; i_ < 128; i_++) printf(" %lld", A[i_ / 32 + 1][i_ / 8 % 4 + 1][i_ % 8]); printf("\n"); }
    }
    ll res=0;
    CELL F(d,8) res+=A[x][y][d];
    printf("%lld",res);
}

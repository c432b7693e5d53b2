#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
#define fastio cin.tie(0)->sync_with_stdio(0)
#define OOB(y,x) (y<1||y>n||x<1||x>n)
using namespace std;
using tiii = tuple<int,int,int>;

int n, a[30][30], vis[30][30];

int main(){
  fastio;
  cin>>n;
  int sy=0, sx=0, sz=2, ex=0, ans=0, stamp=1;
  rep(i,1,n) rep(j,1,n){
    cin>>a[i][j];
    if(a[i][j]==9) sy=i, sx=j, a[i][j]=0;
  }
  //@ cout<<"shark "<<sy-1<<' '<<sx-1<<'\n';
  priority_queue<tiii,vector<tiii>,greater<tiii>> pq;
  pq.emplace(0,sy,sx);
  vis[sy][sx]=stamp;
  while(pq.size()){
    auto [t,y,x]=pq.top(); pq.pop();
    if(a[y][x]&&a[y][x]<sz){
      // 먹고 그 자리에서 다시 탐색
      a[y][x]=0;
      ans=t;
      if(++ex==sz) sz++, ex=0;
      //@ cout<<"shark "<<y-1<<' '<<x-1<<'\n';
      //@ cout<<"time "<<ans<<'\n';
      //@ cout<<"size "<<sz<<'\n';
      while(!pq.empty()) pq.pop();
      vis[y][x]=++stamp;
    }
    rep(k,0,3){
      int ny=y+"0121"[k]-'1';
      int nx=x+"1012"[k]-'1';
      if(OOB(ny,nx)) continue;
      if(vis[ny][nx]==stamp||a[ny][nx]>sz) continue;
      vis[ny][nx]=stamp;
      pq.emplace(t+1,ny,nx);
    }
  }
  cout<<ans;
}

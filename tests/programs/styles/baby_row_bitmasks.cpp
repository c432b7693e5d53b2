#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<(b);i++)
using Mask = array<unsigned, 22>;

int n, a[22][22], y, x, s = 2, e, ans;

bool go(){
  Mask ok{}, food{}, cur{};
  rep(i,1,n+1) rep(j,0,n){
    if(a[i][j] <= s) ok[i] |= 1u<<j;
    if(a[i][j] && a[i][j] < s) food[i] |= 1u<<j;
  }
  cur[y] = 1u<<x;
  for(int d = 1;; d++){
    Mask nx{};
    rep(i,1,n+1) nx[i] = (cur[i] | cur[i]<<1 | cur[i]>>1 | cur[i-1] | cur[i+1]) & ok[i];
    if(nx == cur) return false;
    cur = nx;
    rep(i,1,n+1) if(unsigned m = cur[i] & food[i]){
      y = i, x = __builtin_ctz(m);
      a[y][x] = 0, ans += d;
      return true;
    }
  }
}

int main(){
  cin.tie(0)->sync_with_stdio(0);
  cin >> n;
  rep(i,1,n+1) rep(j,0,n){
    cin >> a[i][j];
    if(a[i][j] == 9) y = i, x = j, a[i][j] = 0;
  }
  //@ cout << "shark " << y-1 << ' ' << x << '\n';
  while(go()){
    if(++e == s) s++, e = 0;
    //@ cout << "shark " << y-1 << ' ' << x << '\n';
    //@ cout << "time " << ans << '\n';
    //@ cout << "size " << s << '\n';
  }
  cout << ans << '\n';
}

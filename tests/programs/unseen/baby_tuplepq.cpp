#include <bits/stdc++.h>
using namespace std;
typedef tuple<int,int,int> tii;

int n, board[22][22];
bool vis[22][22];
int dx[4] = {1,0,-1,0};
int dy[4] = {0,1,0,-1};

int main(){
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n;
  int sx = 0, sy = 0;
  for(int i = 0; i < n; i++)
    for(int j = 0; j < n; j++){
      cin >> board[i][j];
      if(board[i][j] == 9) sx = i, sy = j;
    }
  board[sx][sy] = 0;
  //@ cout << "shark " << sx << ' ' << sy << '\n';
  int lv = 2, need = 2, ans = 0;
  priority_queue<tii, vector<tii>, greater<tii>> pq;
  pq.push({0, sx, sy});
  vis[sx][sy] = 1;
  while(!pq.empty()){
    auto [d, x, y] = pq.top(); pq.pop();
    if(board[x][y] && board[x][y] < lv){
      board[x][y] = 0;
      ans += d;
      if(--need == 0){
        lv++;
        need = lv;
      }
      //@ cout << "shark " << x << ' ' << y << '\n';
      //@ cout << "time " << ans << '\n';
      //@ cout << "size " << lv << '\n';
      // 먹은 자리에서 다시 시작
      d = 0;
      while(!pq.empty()) pq.pop();
      memset(vis, 0, sizeof(vis));
      vis[x][y] = 1;
    }
    for(int dir = 0; dir < 4; dir++){
      int nx = x + dx[dir], ny = y + dy[dir];
      if(nx < 0 || nx >= n || ny < 0 || ny >= n) continue;
      if(vis[nx][ny] || board[nx][ny] > lv) continue;
      vis[nx][ny] = 1;
      pq.push({d+1, nx, ny});
    }
  }
  cout << ans;
}

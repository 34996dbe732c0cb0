#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int dr[]={-1,1,0,0},dc[]={0,0,-1,1};
int n, m, hp, dist[10][10];
char g[10][11];
struct Cell { int r, c; };

int bfs(int sr, int sc) {
  queue<Cell> q;
  dist[sr][sc] = 0; //@ start
  q.push({sr, sc}); //@ start
  while (!q.empty()) {
    int r = q.front().r; //@ take
    int c = q.front().c; q.pop(); //@ take
    if (g[r][c] == 'M') //@ goal
      return dist[r][c]; //@ goal
    for (int i = 0; i < 4; i++) {
      int x = r + dr[i], y = c + dc[i];
      if (x < 0 || x >= n || //@ outside
          y < 0 || y >= m) continue; //@ outside
      if (g[x][y] == '#') continue; //@ wall
      if (dist[x][y] >= 0) continue; //@ seen
      dist[x][y] = dist[r][c] + 1; //@ add
      q.push({x, y}); //@ add
    }
  }
  return -1; //@ end
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    cin >> n >> m >> hp;
    for (int r = 0; r < n && m; r++)
      cin >> g[r];
    memset(dist, -1, sizeof dist);
    int d = -1;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (g[r][c] == 'D')
          d = bfs(r, c);
    if (d >= 0 && d <= hp)
      cout << d << "\n";
    else
      cout << "OMG! DUDU is bound "
        "to Kneel keyboard\n";
  }
}

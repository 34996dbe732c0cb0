#include <cstring>
#include <iostream>
using namespace std;

int dr[]={-1,1,0,0},dc[]={0,0,-1,1};
int n, m, hp, dist[10][10];
char g[10][11];

// The first route that it finds,
// which may not be the shortest.
int dfs(int r, int c, int d) {
  dist[r][c] = d; //@ take
  if (g[r][c] == 'M') return d; //@ goal
  for (int i = 0; i < 4; i++) {
    int x = r + dr[i], y = c + dc[i];
    if (x < 0 || x >= n || //@ outside
        y < 0 || y >= m) continue; //@ outside
    if (g[x][y] == '#') continue; //@ wall
    if (dist[x][y] >= 0) continue; //@ seen
    int found = dfs(x, y, d + 1); //@ add
    if (found >= 0) return found;
  }
  return -1; //@ back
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
          d = dfs(r, c, 0); //@ start
    if (d >= 0 && d <= hp)
      cout << d << "\n";
    else
      cout << "OMG! DUDU is bound "
        "to Kneel keyboard\n"; //@ end
  }
}

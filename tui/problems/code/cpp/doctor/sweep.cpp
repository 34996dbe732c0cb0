#include <cstring>
#include <iostream>
#include <string>
using namespace std;

// The map has a frame of zeros.
int n, m, k;
char g[202][202];
bool old[202][202], now[202][202];

// One row or column, in driving order.
void sweep(int r,int c,int dr,int dc) {
  for (; g[r][c]; r += dr, c += dc) {
    if (!old[r][c] && !now[r][c])
      continue;
    int x = r + dr, y = c + dc;
    if (g[x][y] != '.') continue; //@ blocked
    now[x][y] = true; //@ slid
  }
}

int main() {
  cin >> n >> m;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++) {
      cin >> g[r][c];
      old[r][c] = g[r][c] == '*';
      if (old[r][c]) g[r][c] = '.';
    }
  cin >> k;
  while (k--) {
    string way;
    cin >> way; //@ turned
    memset(now, 0, sizeof now); //@ turned
    for (int r = 1; r <= n; r++) {
      if (way=="EAST") sweep(r,1,0,1);
      if (way=="WEST") sweep(r,m,0,-1);
    }
    for (int c = 1; c <= m; c++) {
      if (way=="SOUTH") sweep(1,c,1,0);
      if (way=="NORTH") sweep(n,c,-1,0);
    }
    memcpy(old, now, sizeof old); //@ swept
  }
  for (int r = 1; r <= n; r++) {
    for (int c = 1; c <= m; c++)
      cout << (old[r][c]?'*':g[r][c]); //@ end
    cout << "\n";
  }
}

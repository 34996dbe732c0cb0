#include <algorithm>
#include <cstdio>
using namespace std;
typedef long long ll;

const int dr[]={1,0,1,2},dc[]={0,1,2,1};
int n, m, k;
// The last row has up to 1,991 cells.
ll cheese[200][1991], best[200][1991];

bool inside(int r, int c) {
  return r >= 0 && r < n &&
    c >= 0 && c <= r * m;
}

void push(int r, int c) {
  ll e = best[r][c];
  if (e <= k) return; //@ starves
  for (int i = 0; i < 4; i++) { //@ from
    int x = r + dr[i], y = c + dc[i];
    if (!inside(x, y)) continue;
    ll offer = e - k + cheese[x][y];
    if (offer > best[x][y]) //@ offer
      best[x][y] = offer; //@ keep
  }
}

int main() {
  while (scanf("%d%d%d",&n,&m,&k)==3) {
    for (int r = 0; r < n; r++)
      for (int c = 0; c <= r*m; c++) {
        scanf("%lld", &cheese[r][c]);
        best[r][c] = 0;
      }
    best[0][0] = cheese[0][0]; //@ start
    for (int r = 0; r < n; r++)
      for (int c = 0; c <= r*m; c++)
        push(r, c);
    ll least = 0;
    for (int c = 0; c <= (n-1)*m; c++) {
      ll e = best[n - 1][c];
      if (e > 0 && (!least || e<least))
        least = e;
    }
    if (least) printf("%lld\n", least); //@ end
    else puts("what a pity mouse!!"); //@ end
  }
}

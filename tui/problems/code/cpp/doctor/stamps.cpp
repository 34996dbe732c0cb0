#include <iostream>
#include <string>
using namespace std;

const int WALL = -2, ROAD = -1;
int n, m, k, dr, dc, t[200][200];

bool blocked(int r, int c) {
  return r < 0 || r >= n || c < 0 ||
    c >= m || t[r][c] == WALL;
}

void slide(int r, int c, int p) {
  while (true) {
    r += dr, c += dc;
    if (blocked(r, c)) return; //@ blocked
    t[r][c] = p; //@ slid
  }
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      char ch;
      cin >> ch;
      t[r][c] = ch=='X' ? WALL : ROAD;
      if (ch == '*') t[r][c] = 0; //@ start
    }
  cin >> k;
  for (int p = 1; p <= k; p++) {
    string way;
    cin >> way; //@ turned
    dr = (way=="SOUTH")-(way=="NORTH");
    dc = (way=="EAST")-(way=="WEST");
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (t[r][c] == p - 1) //@ from
          slide(r, c, p); //@ from
  } // the cells with p are the new set //@ swept
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++)
      if (t[r][c] == k) cout << '*'; //@ end
      else if (t[r][c] == WALL)
        cout << 'X';
      else cout << '.';
    cout << "\n";
  }
}

#include <stdio.h>
#include <utility>
using namespace std;

typedef pair<int, int> pii;   // (줄, 몇 번째)

const int LEN[5] = { 21, 3, 2, 3, 3 };
const int PT[5][21] = {
  { 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40 },
  { 13, 16, 19 },
  { 22, 24 },
  { 28, 27, 26 },
  { 25, 30, 35 }
};
const pii OUT = { -1, -1 };

int num[10];
pii unit[4];
int ret;

pii jump(pii p, int k) {
  int y = p.first, x = p.second;
  if (y == 0 && x > 0 && x % 5 == 0) {
    y = x / 5;
    x = -1;
  }
  x += k;
  if (y >= 1 && y <= 3 && x >= LEN[y]) {
    x -= LEN[y];
    y = 4;
  }
  if (y == 4 && x >= LEN[4]) {
    x = 20 + x - LEN[4];
    y = 0;
  }
  if (y == 0 && x > 20) return OUT;
  return { y, x };
}

void rec(int here, int acc) {
  if (here == 10) {
    if (acc > ret) ret = acc;
    return;
  }
  for (int u = 0; u < 4; u++) {
    pii keep = unit[u];
    if (keep == OUT) continue;
    pii np = jump(keep, num[here]);
    int add = 0;
    if (np != OUT) {
      int hit = 0;
      for (int v = 0; v < 4; v++)
        if (v != u && unit[v] == np) hit++;
      if (hit) continue;
      add = PT[np.first][np.second];
    }
    unit[u] = np;
    rec(here + 1, acc + add);
    unit[u] = keep;
  }
}

int main() {
  for (int i = 0; i < 10; i++) scanf("%d", &num[i]);
  rec(0, 0);
  printf("%d\n", ret);
}

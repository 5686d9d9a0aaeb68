#include <bits/stdc++.h>
using namespace std;

int n[10], h[4], mx;
int to[40], fast[40], val[40];
bool on[40];

void bt(int k, int s){
  if(k == 10){
    mx = max(mx, s);
    return;
  }
  for(int i = 0; i < 4; i++){
    int c = h[i];
    if(c == 21){
      bt(k, s);
      continue;
    }
    int x = fast[c] ? fast[c] : to[c];
    for(int j = 1; j < n[k]; j++) x = to[x];
    if(x != 21 && on[x]) continue;
    on[c] = 0; on[x] = 1; h[i] = x;
    bt(k+1, s+val[x]);
    on[x] = 0; on[c] = 1; h[i] = c;
  }
}

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  for(int i = 0; i < 10; i++) cin >> n[i];
  for(int i = 0; i < 33; i++) to[i] = i+1;
  for(int i = 0; i <= 20; i++) val[i] = 2*i;
  int k = 22;
  for(int v : {13,16,19,22,24,28,27,26,25,30,35}) val[k++] = v;
  to[21] = 21; to[24] = to[26] = 30; to[32] = 20;
  fast[5] = 22; fast[10] = 25; fast[15] = 27;
  bt(0, 0);
  cout << mx;
}

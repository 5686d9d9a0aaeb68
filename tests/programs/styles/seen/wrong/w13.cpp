#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define fastio ios::sync_with_stdio(false), cin.tie(nullptr)
using namespace std;

vector<vector<int>> lane = {
    {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21},
    {5, 22, 23, 24, 30, 31, 32, 20, 21},
    {10, 25, 26, 30, 31, 32, 20, 21},
    {15, 27, 28, 29, 30, 31, 32, 20, 21}};
int w[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
             0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
int a[10], L[4], P[4], cnt[33], ret;

void go(int here, int sum) {
    if (here == 10) {
        ret = max(ret, sum);
        return;
    }
    rep(i, 4) {
        int l = L[i], p = P[i], from = lane[l][p];
        if (from == 21) continue;
        int nl = l, np = p + a[here];
        int last = (int)lane[l].size() - 1;
        if (np > last) np = last;
        else if (cnt[lane[l][np]]) continue;
        if (l == 0 && np % 5 == 0 && np < 20) nl = np / 5, np = 0;
        int to = lane[nl][np];
        cnt[from]--, cnt[to]++;
        L[i] = nl, P[i] = np;
        go(here + 1, sum + w[to]);
        L[i] = l, P[i] = p;
        cnt[from]++, cnt[to]--;
    }
}

int main() {
    fastio;
    rep(i, 10) cin >> a[i];
    cnt[0] = 4;
    go(0, 0);
    cout << ret << '\n';
}

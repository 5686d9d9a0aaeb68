#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
typedef vector<int> vi;

map<int, int> R = {{113, 116}, {116, 119}, {119, 125}, {122, 124}, {124, 125}, {128, 127}, {127, 126},
                   {126, 125}, {125, 130}, {130, 135}, {135, 40}, {40, 200}, {200, 200}};
map<int, int> B = {{10, 113}, {20, 122}, {30, 128}};
map<pair<int, vi>, int> seen;
int x[10], res;

void bt(int n, vi h, int s) {
    if (n == 10) { res = max(res, s); return; }
    sort(h.begin(), h.end());
    auto it = seen.find({n, h});
    if (it != seen.end() && it->second >= s) return;
    seen[{n, h}] = s;
    rep(i, 4) {
        int p = h[i];
        if (p == 200) continue;
        rep(k, x[n]) p = (!k && B.count(p)) ? B[p] : R.count(p) ? R[p] : p + 2;
        if (p != 200 && binary_search(h.begin(), h.end(), p)) continue;
        vi g(h);
        g[i] = p;
        bt(n + 1, g, s + p % 100);
    }
}

int main() {
    rep(i, 10) cin >> x[i];
    bt(0, vi(4), 0);
    cout << res << '\n';
}

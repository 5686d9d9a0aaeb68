#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int nx[33], pt[33], d[10], cap[11], p[4], best;

int hop(int s, int k) {
    s = s == 5 ? 21 : s == 10 ? 24 : s == 15 ? 26 : nx[s];
    while (--k) s = nx[s];
    return s;
}

void go(int t, int sum) {
    if (sum + cap[t] <= best) return;
    if (t == 10) {
        best = sum;
        return;
    }
    vector<pair<int, int>> cand;
    for (int i = 0; i < 4; i++) {
        if (p[i] == 32 || find(p, p + i, p[i]) != p + i) continue;
        int e = hop(p[i], d[t]);
        if (e == 32 || find(p, p + 4, e) == p + 4) cand.push_back({-pt[e], i});
    }
    sort(cand.begin(), cand.end());
    for (auto c : cand) {
        int old = p[c.second];
        p[c.second] = hop(old, d[t]);
        go(t + 1, sum - c.first);
        p[c.second] = old;
    }
}

int main() {
    const int in[] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
    for (int i = 0; i < 33; i++) {
        nx[i] = i + 1;
        pt[i] = i <= 20 ? 2 * i : in[i - 21];
    }
    nx[20] = nx[32] = 32;
    nx[23] = nx[25] = 29;
    nx[31] = 20;
    for (int &x : d) cin >> x;

    // 각 턴에 얻을 수 있는 최고 점수의 누적합
    vector<bool> can(33);
    can[0] = true;
    for (int t = 0; t < 10; t++) {
        vector<bool> more = can;
        for (int s = 0; s < 32; s++) {
            if (!can[s]) continue;
            more[hop(s, d[t])] = true;
            cap[t] = max(cap[t], pt[hop(s, d[t])]);
        }
        can = more;
    }
    for (int t = 9; t >= 0; t--) cap[t] += cap[t + 1];
    go(0, 0);
    cout << best << endl;
}

#include <bits/stdc++.h>
using namespace std;

const int OUT = 50;
vector<int> adj[51];
int w[51], a[10], ret;
set<pair<vector<int>, int>> visited;

void link(vector<int> v) {
    for (size_t i = 0; i + 1 < v.size(); i++) adj[v[i]].push_back(v[i + 1]);
}

int mv(int here, int cnt) {
    here = adj[here].back();
    while (--cnt && here != OUT) here = adj[here][0];
    return here;
}

void go(int idx, vector<int> mal, int sum) {
    if (idx == 10) { ret = max(ret, sum); return; }
    vector<int> key = mal;
    sort(key.begin(), key.end());
    if (!visited.insert({key, sum}).second) return;
    for (int i = 0; i < 4; i++) {
        if (mal[i] == OUT) continue;
        int there = mv(mal[i], a[idx]);
        if (there != OUT && count(mal.begin(), mal.end(), there)) continue;
        vector<int> t = mal;
        t[i] = there;
        go(idx + 1, t, sum + w[there]);
    }
}

int main() {
    ios::sync_with_stdio(false); cin.tie(NULL);
    for (int i = 0; i < 20; i++) adj[i].push_back(i + 1), w[i + 1] = 2 * (i + 1);
    link({5, 21, 22, 23, 24});
    link({10, 27, 28, 24});
    link({15, 29, 30, 31, 24});
    link({24, 25, 26, 20, OUT});
    w[21] = 13; w[22] = 16; w[23] = 19; w[24] = 25; w[25] = 30; w[26] = 35;
    w[27] = 22; w[28] = 24; w[29] = 28; w[30] = 27; w[31] = 26;
    for (int i = 0; i < 10; i++) cin >> a[i];
    go(0, {0, 0, 0, 0}, 0);
    cout << ret << "\n";
}

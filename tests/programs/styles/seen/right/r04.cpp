#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int nx[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
              22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int sc[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
              13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int dice[10], pos[4], ans;

void dfs(int t, int sum) {
    if (sum + 40 * (10 - t) <= ans) return;
    if (t == 10) {
        ans = sum;
        return;
    }
    vector<pair<int, int>> cand;
    for (int i = 0; i < 4; i++) {
        int p = pos[i];
        if (p == 32) continue;
        p = p == 5 ? 21 : p == 10 ? 24 : p == 15 ? 26 : nx[p];
        for (int k = 1; k < dice[t]; k++) p = nx[p];
        if (p == 32 || find(pos, pos + 4, p) == pos + 4) cand.push_back({i, p});
    }
    // 점수가 큰 이동부터
    sort(cand.begin(), cand.end(), [](pair<int, int> a, pair<int, int> b) { return sc[a.second] > sc[b.second]; });
    for (auto c : cand) {
        swap(pos[c.first], c.second);
        dfs(t + 1, sum + sc[pos[c.first]]);
        swap(pos[c.first], c.second);
    }
}

int main() {
    for (int &d : dice) cin >> d;
    dfs(0, 0);
    cout << ans << '\n';
}

#include <algorithm>
#include <array>
#include <iostream>
#include <map>
using namespace std;

// 바깥 칸은 점수 그대로, 안쪽 칸은 100 + 점수
map<int, int> inner = {{113, 116}, {116, 119}, {119, 125}, {122, 124}, {124, 125}, {128, 127},
                       {127, 126}, {126, 125}, {125, 130}, {130, 135}, {135, 40}};
const int OUT = 200;
int yut[10], best;
bool visited[11][401];

int walk(int p, int n) {
    for (int i = 0; i < n; i++) {
        if (p == 40) return OUT;
        if (i == 0 && p == 10) p = 113;
        else if (i == 0 && p == 20) p = 122;
        else if (i == 0 && p == 30) p = 128;
        else if (p > 100) p = inner[p];
        else p += 2;
    }
    return p;
}

void solve(int turn, int total, array<int, 4> h) {
    if (visited[turn][total]) return;
    visited[turn][total] = true;
    if (turn == 10) {
        best = max(best, total);
        return;
    }
    for (int i = 0; i < 4; i++) {
        if (h[i] == OUT) continue;
        int p = walk(h[i], yut[turn]);
        if (p != OUT && count(h.begin(), h.end(), p)) continue;
        array<int, 4> nh = h;
        nh[i] = p;
        solve(turn + 1, total + p % 100, nh);
    }
}

int main() {
    for (int i = 0; i < 10; i++) cin >> yut[i];
    solve(0, 0, {0, 0, 0, 0});
    cout << best << '\n';
    return 0;
}

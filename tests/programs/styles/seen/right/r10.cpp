#include <iostream>
using namespace std;

int nx[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 21,
              23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};
int sc[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 0,
              13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
int dice[10], order[10], ans;

// 막힌 턴을 돌려준다. 끝까지 가면 9
int simulate() {
    int pos[4] = {dice[0], 0, 0, 0}, sum = sc[dice[0]];
    for (int t = 1; t < 10; t++) {
        int p = pos[order[t]];
        if (p == 21) return t;
        p = p == 5 ? 22 : p == 10 ? 25 : p == 15 ? 27 : nx[p];
        for (int k = 1; k < dice[t]; k++) p = nx[p];
        for (int q : pos)
            if (q == p && p != 21) return t;
        pos[order[t]] = p;
        sum += sc[p];
    }
    if (sum > ans) ans = sum;
    return 9;
}

int main() {
    for (int i = 0; i < 10; i++) cin >> dice[i];
    // 첫 이동은 항상 0번 말
    while (order[0] == 0) {
        int t = simulate();
        for (int i = t + 1; i < 10; i++) order[i] = 0;
        while (++order[t] == 4) order[t--] = 0;
    }
    cout << ans << "\n";
    return 0;
}

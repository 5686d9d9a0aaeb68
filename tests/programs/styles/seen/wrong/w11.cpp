#include <iostream>
#include <algorithm>
using namespace std;

int dice[10], mal[4], ans;
int nxt[33], turn_[33], score[33];
bool check[33];

void init() {
    for (int i = 0; i < 21; i++) {
        nxt[i] = i + 1;
        score[i] = i * 2;
    }
    nxt[21] = 21;
    for (int i = 22; i < 33; i++) nxt[i] = i + 1;
    nxt[24] = nxt[26] = 30;
    nxt[32] = 20;
    turn_[5] = 22; turn_[10] = 25; turn_[15] = 27;
    int inner[] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
    for (int i = 0; i < 11; i++) score[22 + i] = inner[i];
}

void dfs(int cnt, int sum) {
    if (cnt == 10) {
        ans = max(ans, sum);
        return;
    }
    for (int i = 0; i < 4; i++) {
        int prev = mal[i];
        if (prev == 21) continue;
        int now = turn_[prev] ? turn_[prev] : nxt[prev];
        for (int m = 1; m < dice[cnt]; m++) now = nxt[now];
        if (now != 21 && check[now]) continue;

        check[now] = true;
        mal[i] = now;
        dfs(cnt + 1, sum + score[now]);
        mal[i] = prev;
        check[now] = false;
    }
}

int main() {
    for (int i = 0; i < 10; i++) cin >> dice[i];
    init();
    dfs(0, 0);
    cout << ans << "\n";
    return 0;
}

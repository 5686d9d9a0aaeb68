#include <iostream>
#include <algorithm>
using namespace std;

const int FIN = 32;
int dice[10];
int nx[33], sc[33], bl[33];
bool on[33];

void init() {
    for (int i = 0; i <= 20; i++) {
        nx[i] = i + 1;
        sc[i] = i * 2;
    }
    int in[11] = { 13, 16, 19, 22, 24, 25, 30, 35, 28, 27, 26 };
    for (int i = 21; i <= 31; i++) {
        nx[i] = i + 1;
        sc[i] = in[i - 21];
    }
    nx[20] = FIN; nx[FIN] = FIN;
    nx[23] = 26; nx[31] = 26; nx[28] = 20;
    bl[5] = 21; bl[10] = 24; bl[15] = 29;
}

int play(int bit) {
    int pos[4] = { 0, 0, 0, 0 };
    for (int i = 0; i < 31; i++) on[i] = false;

    int sum = 0;
    for (int t = 0; t < 10; t++) {
        int h = (bit >> (t * 2)) & 3;
        int cur = pos[h];
        if (cur == FIN) return 0;
        int to = bl[cur] ? bl[cur] : nx[cur];
        for (int k = 1; k < dice[t]; k++) to = nx[to];
        if (to != FIN && on[to]) return 0;
        on[cur] = false;
        on[to] = true;
        pos[h] = to;
        sum += sc[to];
    }
    return sum;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    for (int i = 0; i < 10; i++) cin >> dice[i];
    init();
    int ans = 0;
    for (int bit = 0; bit < (1 << 20); bit++) ans = max(ans, play(bit));
    cout << ans << "\n";
    return 0;
}

#include <iostream>
using namespace std;

const int route[4][26] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 113, 116, 119, 125, 130, 135, 40},
    {20, 122, 124, 125, 130, 135, 40},
    {30, 128, 127, 126, 125, 130, 135, 40}};
int dice[10];

int play(int code) {
    int r[4] = {}, p[4] = {}, sum = 0;
    bool out[4] = {}, mark[136] = {};
    for (int t = 0; t < 10; t++) {
        int h = (code >> (18 - 2 * t)) & 3;
        if (out[h]) return 0;
        mark[route[r[h]][p[h]]] = false;
        p[h] += dice[t];
        int cell = route[r[h]][p[h]];
        if (cell == 0) {
            out[h] = true;
            continue;
        }
        if (mark[cell]) return 0;
        mark[cell] = true;
        sum += cell % 100;
        if (cell <= 30 && cell % 10 == 0) r[h] = cell / 10, p[h] = 0;
    }
    return sum;
}

int main() {
    for (int i = 0; i < 10; i++) cin >> dice[i];
    const int last = (1 << 20) - 1;
    int ans = 0;
    for (int code = 0; code < last; code++) ans = max(ans, play(code));
    cout << ans << endl;
}

#include <algorithm>
#include <array>
#include <iostream>
#include <map>
using namespace std;

const int END = 21;
const int nxt[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11,
                     12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 21,
                     23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};
const int point[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20,
                       22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 0,
                       13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
int dice[10];
map<array<int, 4>, int> memo[10];

int go(int p, int n) {
    if (p == 5) p = 22;
    else if (p == 10) p = 25;
    else if (p == 15) p = 27;
    else p = nxt[p];
    while (--n) p = nxt[p];
    return p;
}

int solve(int turn, array<int, 4> pos) {
    if (turn == 10) return 0;
    sort(pos.begin(), pos.end());
    array<int, 4> key;
    for (int i = 0; i < 4; i++) key[i] = point[pos[i]];
    auto it = memo[turn].find(key);
    if (it != memo[turn].end()) return it->second;
    int best = 0;
    for (int i = 0; i < 4; i++) {
        if (pos[i] == END) continue;
        int to = go(pos[i], dice[turn]);
        if (to != END && count(pos.begin(), pos.end(), to)) continue;
        array<int, 4> moved = pos;
        moved[i] = to;
        best = max(best, point[to] + solve(turn + 1, moved));
    }
    return memo[turn][key] = best;
}

int main() {
    for (int &d : dice) cin >> d;
    cout << solve(0, {0, 0, 0, 0}) << '\n';
}

#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int OUT = 32;
const int red[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11,
                     12, 13, 14, 15, 16, 17, 18, 19, 20, 32, 22,
                     23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
const int worth[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20,
                       22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 13,
                       16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int rolls[10], best;
vector<int> alive(4, 0);

void dfs(int turn, int sum) {
    if (turn == 10) {
        best = max(best, sum);
        return;
    }
    if (sum + 40 * (10 - turn) <= best) return;
    for (size_t i = 0; i < alive.size(); i++) {
        int from = alive[i];
        if (find(alive.begin(), alive.begin() + i, from) != alive.begin() + i) continue;
        int to = from == 5 ? 21 : from == 10 ? 24 : from == 15 ? 26 : red[from];
        for (int s = 1; s < rolls[turn]; s++) to = red[to];
        if (find(alive.begin(), alive.end(), to) != alive.end()) continue;
        swap(alive[i], alive.back());
        alive.pop_back();
        if (to != OUT) alive.push_back(to);
        dfs(turn + 1, sum + worth[to]);
        if (to != OUT) alive.pop_back();
        alive.push_back(from);
        swap(alive[i], alive.back());
    }
}

int main() {
    for (int &r : rolls) cin >> r;
    dfs(0, 0);
    cout << best << '\n';
}

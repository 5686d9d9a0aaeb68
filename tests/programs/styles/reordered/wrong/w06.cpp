#include <algorithm>
#include <functional>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

const int GOAL = 99;
int dice[10], answer, jump[32][6], value[32];
multiset<int> pieces = {0, 0, 0, 0};

void addPath(const vector<int> &path) {
    int n = static_cast<int>(path.size());
    for (int i = 0; i < n; i++)
        for (int d = 1; d <= 5; d++)
            jump[path[i]][d] = i + d < n ? path[i + d] : GOAL;
}

void dfs(int turn, int sum) {
    answer = max(answer, sum);
    if (turn == 10) return;
    set<int, greater<int>> choices(pieces.begin(), pieces.end());
    for (int from : choices) {
        int to = jump[from][dice[turn]];
        if (pieces.count(to)) break;
        pieces.erase(pieces.find(from));
        if (to == GOAL) {
            dfs(turn + 1, sum);
        } else {
            pieces.insert(to);
            dfs(turn + 1, sum + value[to]);
            pieces.erase(to);
        }
        pieces.insert(from);
    }
}

int main() {
    vector<int> ring;
    for (int i = 0; i <= 20; i++) {
        ring.push_back(i);
        value[i] = 2 * i;
    }
    const int inner[11] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
    copy(inner, inner + 11, value + 21);
    addPath(ring);
    addPath({5, 21, 22, 23, 29, 30, 31});
    addPath({10, 24, 25, 29, 30, 31, 20});
    addPath({15, 26, 27, 28, 29, 30, 31, 20});
    for (int &d : dice) cin >> d;
    dfs(0, 0);
    cout << answer << '\n';
}

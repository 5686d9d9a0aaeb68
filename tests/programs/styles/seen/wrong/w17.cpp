#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct State {
    int turn, score;
    int route[4], idx[4];
};

vector<int> R[4] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 99},
    {10, 53, 56, 59, 65, 70, 75, 40, 99},
    {20, 62, 64, 65, 70, 75, 40, 99},
    {30, 68, 67, 66, 65, 70, 75, 40, 99}};

int getScore(int cell) {
    if (cell == 99) return 0;
    return cell > 40 ? cell - 40 : cell;
}

int main() {
    int dice[10], ans = 0;
    for (int i = 0; i < 10; i++) cin >> dice[i];
    queue<State> q;
    q.push(State{});
    while (!q.empty()) {
        State cur = q.front();
        q.pop();
        if (cur.turn == 10) {
            if (cur.score > ans) ans = cur.score;
            continue;
        }
        for (int i = 0; i < 4; i++) {
            int r = cur.route[i], len = (int)R[r].size();
            if (R[r][cur.idx[i]] == 99) continue;
            int p = (cur.idx[i] + dice[cur.turn]) % len;
            int cell = R[r][p];
            bool ok = true;
            for (int j = 0; j < 3; j++) {
                if (cell != 99 && R[cur.route[j]][cur.idx[j]] == cell) ok = false;
            }
            if (!ok) continue;
            if (cell == 10 || cell == 20 || cell == 30) {
                r = cell / 10;
                p = 0;
            }
            State next = cur;
            next.turn++;
            next.score += getScore(cell);
            next.route[i] = r;
            next.idx[i] = p;
            q.push(next);
        }
    }
    cout << ans << "\n";
}

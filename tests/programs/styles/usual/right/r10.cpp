#include <iostream>
#include <vector>
using namespace std;

struct Horse {
    int route, idx;
    bool done;
};

vector<int> Path[4] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40}};
int Dice[10], Order[10], Answer;

bool Same(Horse a, Horse b) {
    if (a.route == b.route) return a.idx == b.idx;
    int ra = Path[a.route].size() - a.idx;
    int rb = Path[b.route].size() - b.idx;
    if (ra != rb) return false;
    if (ra == 1) return true;  // 40
    return a.route != 0 && b.route != 0 && ra <= 4;  // 25, 30, 35
}

void Simulation() {
    Horse h[4];
    for (int i = 0; i < 4; i++) h[i] = {0, 0, false};
    int sum = 0;

    for (int t = 0; t < 10; t++) {
        int n = Order[t];
        if (h[n].done) return;
        h[n].idx += Dice[t];
        if (h[n].idx >= (int)Path[h[n].route].size()) {
            h[n].done = true;
            continue;
        }
        // 파란 칸이면 경로 변경
        if (h[n].route == 0 && h[n].idx % 5 == 0 && h[n].idx != 20) {
            h[n].route = h[n].idx / 5;
            h[n].idx = 0;
        }
        for (int j = 0; j < 4; j++) {
            if (j == n || h[j].done) continue;
            if (Same(h[n], h[j])) return;
        }
        sum += Path[h[n].route][h[n].idx];
    }
    if (sum > Answer) Answer = sum;
}

void Select(int cnt) {
    if (cnt == 10) {
        Simulation();
        return;
    }
    for (int i = 0; i < 4; i++) {
        Order[cnt] = i;
        Select(cnt + 1);
    }
}

int main() {
    for (int i = 0; i < 10; i++) cin >> Dice[i];
    Select(0);
    cout << Answer << '\n';
    return 0;
}

#include <iostream>
#include <vector>
using namespace std;

struct Cell {
    int score, red, blue;
    bool horse;
};
Cell board[33];
int dice[10], answer;
vector<int> picked;

void makeBoard() {
    for (int i = 0; i <= 20; i++) board[i] = {2 * i, i + 1, -1, false};
    board[20].red = 32;
    int s[11] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
    int n[11] = {22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20};
    for (int i = 0; i < 11; i++) board[21 + i] = {s[i], n[i], -1, false};
    board[32] = {0, 32, -1, false};
    board[5].blue = 21;
    board[10].blue = 24;
    board[15].blue = 26;
}

int simulate() {
    for (Cell &c : board) c.horse = false;
    int at[4] = {}, total = 0;
    for (int t = 0; t < 10; t++) {
        int cur = at[picked[t]];
        if (cur == 32) return 0;
        board[cur].horse = false;
        for (int k = 1; k <= dice[t]; k++) {
            const Cell &c = board[cur];
            if (k == dice[t]) {
                int front = c.blue != -1 ? c.blue : c.red;
                if (front != 32 && board[front].horse) return 0;
            }
            cur = (k == 1 && c.blue != -1) ? c.blue : c.red;
        }
        board[cur].horse = true;
        at[picked[t]] = cur;
        total += board[cur].score;
    }
    return total;
}

void choose() {
    if (picked.size() == 10) {
        answer = max(answer, simulate());
        return;
    }
    for (int i = 0; i < 4; i++) {
        picked.push_back(i);
        choose();
        picked.pop_back();
    }
}

int main() {
    for (int &d : dice) cin >> d;
    makeBoard();
    choose();
    cout << answer;
}

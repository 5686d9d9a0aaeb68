#include <iostream>
#include <vector>
using namespace std;

vector<int> route[4] = {
    {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20},
    {5, 21, 22, 23, 29, 30, 31, 20},
    {10, 24, 25, 29, 30, 31, 20},
    {15, 26, 27, 28, 29, 30, 31, 20}};
int innerScore[] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};

struct Horse {
    int r = 0, i = 0;
    int id() const { return i < (int)route[r].size() ? route[r][i] : -1; }
};

Horse horses[4];
int diceValue[10];
int maxScore = 0;

void choose(int turn, int score) {
    if (turn == 10) {
        maxScore = max(maxScore, score);
        return;
    }
    // 40 cannot be scored on two turns in a row
    int left = 10 - turn;
    if (score + (left + 1) / 2 * 40 + left / 2 * 38 <= maxScore) return;

    bool triedStart = false;
    for (Horse &h : horses) {
        if (h.id() == -1) continue;
        if (h.id() == 0) {
            if (triedStart) continue;
            triedStart = true;
        }
        Horse before = h, after = h;
        after.i += diceValue[turn];
        if (after.r == 0 && after.i % 5 == 0 && after.i <= 15) {
            after.r = after.i / 5;
            after.i = 0;
        }
        int id = after.id();
        bool free = true;
        for (const Horse &o : horses)
            if (id != -1 && o.id() == id) free = false;
        if (!free) continue;
        h = after;
        choose(turn + 1, score + (id == -1 ? 0 : id <= 20 ? id * 2 : innerScore[id - 21]));
        h = before;
    }
}

int main() {
    for (int i = 0; i < 10; i++) cin >> diceValue[i];
    choose(0, 0);
    cout << maxScore << endl;
    return 0;
}

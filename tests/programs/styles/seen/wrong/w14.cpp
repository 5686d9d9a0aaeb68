#include <iostream>
using namespace std;

int Map[4][30] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40}};
int Len[4] = {21, 8, 7, 8};
int Dice[10];

int Spot(int r, int p) {
    if (r > 0 && p == 0) return r;
    if (Map[r][p] == 40) return 7;
    if (r > 0 && p >= Len[r] - 4) return 8 - (Len[r] - p);
    return 0;
}

int Play(const int *sel) {
    int R[4] = {0}, P[4] = {0}, sum = 0;
    bool visit[8] = {false};
    for (int t = 0; t < 10; t++) {
        int &r = R[sel[t]], &p = P[sel[t]];
        if (p >= Len[r]) return 0;
        visit[Spot(r, p)] = false;
        p += Dice[t];
        if (p >= Len[r]) continue;
        if (r == 0 && (p == 5 || p == 10 || p == 15)) {
            r = p / 5;
            p = 0;
        }
        int s = Spot(r, p);
        if (s > 0) {
            if (visit[s]) return 0;
            visit[s] = true;
        }
        sum += Map[r][p];
    }
    return sum;
}

int main() {
    for (int i = 0; i < 10; i++) cin >> Dice[i];
    int Answer = 0;
    for (int a = 0; a < 4; a++)
    for (int b = 0; b < 4; b++)
    for (int c = 0; c < 4; c++)
    for (int d = 0; d < 4; d++)
    for (int e = 0; e < 4; e++)
    for (int f = 0; f < 4; f++)
    for (int g = 0; g < 4; g++)
    for (int h = 0; h < 4; h++)
    for (int i = 0; i < 4; i++)
    for (int j = 0; j < 4; j++) {
        int sel[10] = {a, b, c, d, e, f, g, h, i, j};
        int res = Play(sel);
        if (res > Answer) Answer = res;
    }
    cout << Answer << endl;
    return 0;
}

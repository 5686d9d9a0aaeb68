#include <stdio.h>

struct Cell { int score, red, blue; } cell[40];
int roll[10], piece[4], limit[11], best;
const int GOAL = 21;

int dest(int c, int n)
{
    c = cell[c].blue ? cell[c].blue : cell[c].red;
    for (; n > 1; n--) c = cell[c].red;
    return c;
}

void search(int t, int sum)
{
    if (sum + limit[t] <= best) return;
    if (t == 10) { best = sum; return; }
    for (int i = 3; i >= 0; i--) {
        int from = piece[i];
        if (from == GOAL) continue;
        int to = dest(from, roll[t]), hit = 0;
        for (int j = 0; j < 4; j++) hit |= piece[j] == to;
        if (hit && to != GOAL) continue;
        piece[i] = to;
        search(t + 1, sum + cell[to].score);
        piece[i] = from;
    }
}

int main()
{
    for (int i = 0; i <= 20; i++) cell[i] = { i * 2, i + 1, 0 };
    cell[GOAL] = { 0, GOAL, 0 };
    cell[22] = { 13, 23, 0 }; cell[23] = { 16, 24, 0 }; cell[24] = { 19, 30, 0 };
    cell[25] = { 22, 26, 0 }; cell[26] = { 24, 30, 0 };
    cell[27] = { 28, 28, 0 }; cell[28] = { 27, 29, 0 }; cell[29] = { 26, 30, 0 };
    cell[30] = { 25, 31, 0 }; cell[31] = { 30, 32, 0 }; cell[32] = { 35, 20, 0 };
    cell[5].blue = 22; cell[10].blue = 25; cell[15].blue = 27;

    for (int i = 0; i < 10; i++) scanf("%d", roll + i);
    for (int t = 9; t >= 0; t--) {
        int m = 0;
        for (int c = 0; c <= 32; c++) {
            int s = cell[dest(c, roll[t])].score;
            if (s > m) m = s;
        }
        limit[t] = limit[t + 1] + m;
    }
    search(0, 0);
    printf("%d\n", best);
}

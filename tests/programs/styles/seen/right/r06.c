#include <stdio.h>

int red[34] = {0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 0,
               23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 21};
int blue[34] = {[6] = 22, [11] = 25, [16] = 27};
int val[34] = {0, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
               13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
int dice[11], mal[5] = {0, 1, 1, 1, 1}, owner[34];

/* 0번 칸이 도착, 1번 칸이 시작 */
int solve(int turn)
{
    int best = 0;
    if (turn > 10) return 0;
    for (int m = 4; m >= 1; m--) {
        int from = mal[m];
        if (!from) continue;
        int to = blue[from] ? blue[from] : red[from];
        for (int k = dice[turn]; k > 1; k--) to = red[to];
        if (to && owner[to]) continue;
        owner[from] = 0, owner[to] = m, mal[m] = to;
        int got = val[to] + solve(turn + 1);
        owner[to] = 0, owner[from] = m, mal[m] = from;
        if (got > best) best = got;
    }
    return best;
}

int main(void)
{
    for (int i = 1; i <= 10; i++) scanf("%d", &dice[i]);
    printf("%d\n", solve(1));
    return 0;
}

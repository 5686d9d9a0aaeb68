#include <stdio.h>

int after[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int score[] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int dice[10], at[4], answer;

int walk(int square, int roll) {
    square = square == 5 ? 21 : square == 10 ? 24 : square == 15 ? 26 : after[square];
    while (--roll > 0) square = after[square];
    return square;
}

int is_free(int to) { return to == 32 || (at[0] != to && at[1] != to && at[2] != to && at[3] != to); }

#define EACH(i, n) \
    for (int i = 0; \
         i < (n); i++)
#define KEEP(best, value) \
    do { \
        if ((value) > best) best = (value); \
    } while (0)

void go(int turn, int total) {
    KEEP(answer, total);
    if (turn == 10) return;
    EACH(piece, 4) {
        int from = at[piece], to = walk(from, dice[turn]);
        if (from == 32 || !is_free(to)) continue;
        at[piece] = to;
        go(turn + 1, total + score[to]);
        at[piece] = from;
    }
}

int main(void) {
    for (int turn = 0; turn < 10; turn++) scanf("%d", &dice[turn]);
    go(0, 0);
    printf("%d\n", answer);
    return 0;
}

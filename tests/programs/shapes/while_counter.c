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

int play(int order) {
    int total = 0;
    at[0] = at[1] = at[2] = at[3] = 0;
    for (int turn = 0; turn < 10; turn++, order /= 4) {
        int to = walk(at[order % 4], dice[turn]);
        if (at[order % 4] == 32 || !is_free(to)) return 0;
        at[order % 4] = to;
        total += score[to];
    }
    return total;
}

int main(void) {
    for (int turn = 0; turn < 10; turn++) scanf("%d", &dice[turn]);
    int order = 0;
    while (order < 1 << 20) {
        int total = play(order);
        if (total > answer) answer = total;
        order++;
    }
    printf("%d\n", answer);
    return 0;
}

/* Wrong: it looks for a blue arrow on every step. */
#include <stdio.h>

struct cell {
    int point, taken;
    struct cell *red, *blue;
};

static struct cell pool[40], *goal = pool, *horse[4];
static int used = 1, dice[10], answer;

static struct cell *before(struct cell *next, int point) {
    pool[used].point = point;
    pool[used].red = next;
    return &pool[used++];
}

static void dfs(int turn, int sum) {
    if (sum > answer) answer = sum;
    for (int i = 0; i < 4 && turn < 10; i++) {
        struct cell *from = horse[i], *to = from;
        for (int k = 0; k < dice[turn] && to != goal; k++) to = to->blue ? to->blue : to->red;
        if (from == goal || (to != goal && to->taken)) continue;
        from->taken = 0, to->taken = 1, horse[i] = to;
        dfs(turn + 1, sum + to->point);
        to->taken = 0, from->taken = 1, horse[i] = from;
    }
}

int main(void) {
    struct cell *at = before(goal, 40), *centre = before(before(before(at, 35), 30), 25);
    for (int point = 38; point >= 0; point -= 2) {
        at = before(at, point);
        if (point == 10) at->blue = before(before(before(centre, 19), 16), 13);
        if (point == 20) at->blue = before(before(centre, 24), 22);
        if (point == 30) at->blue = before(before(before(centre, 26), 27), 28);
    }
    for (int i = 0; i < 4; i++) horse[i] = at;
    for (int i = 0; i < 10; i++)
        if (scanf("%d", &dice[i]) != 1) return 1;
    dfs(0, 0);
    printf("%d\n", answer);
    return 0;
}

#include <stdio.h>
#define FOR(i, a, b) for (int i = (a); i < (b); i++)
#define EACH_HORSE(h) FOR(h, 0, 4)

int link_[33] = {
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
    11, 12, 13, 14, 15, 16, 17, 18, 19, 31,
    21, 22, 28, 24, 28, 26, 27, 28,
    29, 30, 31, 32, 32};
int blue[33] = {[5] = 20, [10] = 23, [15] = 25};
int num[33] = {
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18,
    20, 22, 24, 26, 28, 30, 32, 34, 26, 38,
    13, 16, 19, 22, 24, 28, 27, 26,
    25, 30, 35, 40, 0};
int in[10], horse[4], top[11];

int taken(int p)
{
    EACH_HORSE(h) if (horse[h] == p) return 1;
    return 0;
}

void run(int n, int sum)
{
    if (sum + 40 < top[n]) return;
    if (sum > top[n]) top[n] = sum;
    if (n == 10) return;
    EACH_HORSE(h) {
        int old = horse[h];
        if (old == 32) continue;
        int p = blue[old] ? blue[old] : link_[old];
        FOR(k, 1, in[n]) p = link_[p];
        if (p < 32 && taken(p)) continue;
        horse[h] = p;
        run(n + 1, sum + num[p]);
        horse[h] = old;
    }
}

int main(void)
{
    FOR(i, 0, 10) scanf("%d", in + i);
    run(0, 0);
    printf("%d\n", top[10]);
    return 0;
}

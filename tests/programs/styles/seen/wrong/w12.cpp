#include <cstdio>

const int GOAL = 32;
int red[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 31,
               21, 22, 28, 24, 28, 26, 27, 28, 29, 30, 31, 32, 32};
int pt[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38,
              13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 40, 0};
int d[10];
bool on[33];

int play(int bit) {
    int pos[4] = {0, 0, 0, 0};
    int sum = 0;
    for (int t = 0; t < 10; t++, bit >>= 2) {
        int h = bit & 3;
        int p = pos[h];
        if (p == GOAL) return -1;
        if (p == 5) p = 20;
        else if (p == 10) p = 23;
        else if (p == 15) p = 25;
        else p = red[p];
        for (int k = 1; k < d[t]; k++) p = red[p];
        if (p != GOAL && on[p]) return -1;
        on[pos[h]] = false;
        on[p] = true;
        pos[h] = p;
        sum += pt[p];
    }
    for (int i = 0; i < 4; i++) on[pos[i]] = false;
    return sum;
}

int main() {
    for (int i = 0; i < 10; i++) {
        if (scanf("%d", &d[i]) != 1) return 0;
    }
    int best = 0;
    for (int bit = 0; bit < (1 << 20); bit++) {
        int r = play(bit);
        if (r > best) best = r;
    }
    printf("%d\n", best);
}

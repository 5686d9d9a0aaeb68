#include <stdio.h>

/* 말 번호 없이 판 전체를 비트로 들고 다닌다 */
typedef unsigned long long u64;
static const char val[32] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30,
                             32, 34, 36, 38, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 40};
static int roll[10];

static u64 slide(u64 b, int n)
{
    if (b == 1ULL << 5) b <<= 15, n--;
    else if (b == 1ULL << 10) b <<= 13, n--;
    else if (b == 1ULL << 15) b <<= 10, n--;
    for (; n > 0; n--) {
        if (b == 1ULL << 19) b = 1ULL << 31;
        else if (b == 1ULL << 22 || b == 1ULL << 24) b = 1ULL << 28;
        else b <<= 1;
    }
    return b & 0xffffffffULL;
}

static int f(int t, u64 board, int waiting)
{
    int top = 0;
    if (t == 10) return 0;
    for (u64 m = board | (waiting > 0); m; m &= m - 1) {
        u64 from = m & -m, to = slide(from, roll[t]);
        if (to & board) continue;
        int r = f(t + 1, (board & ~from) | to, waiting - (from == 1));
        if (to) r += val[__builtin_ctzll(to)];
        if (r > top) top = r;
    }
    return top;
}

int main(void)
{
    for (int i = 0; i < 10; i++)
        if (scanf("%d", roll + i) != 1) return 1;
    printf("%d\n", f(0, 0, 4));
    return 0;
}

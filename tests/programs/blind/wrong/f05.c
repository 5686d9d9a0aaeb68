#include <stdio.h>

int road[4][30] = {
    {0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20},
    {5,21,22,23,29,30,31,20},
    {10,24,25,29,30,31,20},
    {15,26,27,28,29,30,31,20}
};
int len[4] = {21, 8, 7, 8};
int jumsu[32] = {0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,
                 13,16,19,22,24,28,27,26,25,30,35};
int a[10];
int r[4], p[4], out[4];
int used[32];
int max;

void go(int d, int s)
{
    int i, nr, np, br, bp, from, to;

    if (d == 10)
    {
        if (s > max) max = s;
        return;
    }
    for (i = 0; i < 4; i++)
    {
        if (out[i]) continue;
        br = r[i];
        bp = p[i];
        from = road[br][bp];
        nr = br;
        np = bp + a[i];

        if (np >= len[nr])
        {
            /* 도착 */
            out[i] = 1;
            used[from] = 0;
            go(d + 1, s);
            used[from] = 1;
            out[i] = 0;
            continue;
        }
        if (nr == 0 && (np == 5 || np == 10 || np == 15))
        {
            nr = np / 5;
            np = 0;
        }
        to = road[nr][np];
        if (used[to]) continue;

        used[from] = 0; used[to] = 1;
        r[i] = nr; p[i] = np;
        go(d + 1, s + jumsu[to]);
        r[i] = br; p[i] = bp;
        used[to] = 0; used[from] = 1;
    }
}

int main(void)
{
    int i;
    for (i = 0; i < 10; i++) scanf("%d", &a[i]);
    go(0, 0);
    printf("%d\n", max);
    return 0;
}

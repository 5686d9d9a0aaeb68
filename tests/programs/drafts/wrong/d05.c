#include <stdio.h>

#define END 32

int yut[10];
int p[4];
int chk[33];
int next[33] = {1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,END,22,23,24,25,26,20,28,24,30,31,24,END};
int num[33] = {0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,13,16,19,25,30,35,22,24,28,27,26,0};
int max;

void f(int n, int s)
{
    int i, j, a, b;
    if (n == 10) {
        if (max < s) max = s;
        return;
    }
    for (i = 0; i < 4; i++) {
        a = p[i];
        if (a == END) continue;
        if (a == 5) b = 21;
        else if (a == 10) b = 27;
        else if (a == 15) b = 29;
        else b = next[a];
        for (j = 1; j < yut[n]; j++) b = next[b];
        if (b != END && chk[b]) continue;

        chk[a] = 0;
        p[i] = b;
        if (b == END) {
            f(n + 1, 0);
        } else {
            chk[b] = 1;
            f(n + 1, s + num[b]);
            chk[b] = 0;
        }
        p[i] = a;
    }
}

int main(void)
{
    int i;
    for (i = 0; i < 10; i++) scanf("%d", &yut[i]);
    f(0, 0);
    printf("%d\n", max);
    return 0;
}

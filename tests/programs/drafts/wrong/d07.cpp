#include <cstdio>
#include <cstring>

int dice[10], order[10], answer;
bool visit[33];
int point[33] = { 0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,
                  13,16,19,22,24,28,27,26,25,30,35,0 };

int one_step(int p) {
    if (p == 20 || p == 32) return 32;
    if (p == 23 || p == 25) return 29;
    if (p == 31) return 20;
    return p + 1;
}

int simulation() {
    int pos[4];
    memset(pos, 0, sizeof(pos));
    int total = 0;
    for (int t = 0; t < 10; t++) {
        int cur = pos[order[t]];
        if (cur == 32) return 0;
        int np;
        if (cur == 5) np = 21;
        else if (cur == 10) np = 24;
        else if (cur == 15) np = 26;
        else np = one_step(cur);
        for (int k = 1; k < dice[t]; k++) np = one_step(np);
        if (visit[np]) return 0;
        visit[cur] = false;
        visit[np] = true;
        pos[order[t]] = np;
        total += point[np];
    }
    return total;
}

void make_order(int n) {
    if (n == 10) {
        int r = simulation();
        if (answer < r) answer = r;
        return;
    }
    for (int i = 0; i < 4; i++) {
        order[n] = i;
        make_order(n + 1);
    }
}

int main() {
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    make_order(0);
    printf("%d", answer);
}

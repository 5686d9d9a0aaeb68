#include <stdio.h>

typedef struct node {
    int score, used;
    struct node *red, *blue;
} Node;

Node ring[22], mid[3], left[3], down[2], right[3];
Node *mal[4];
int dice[10], ans;

void dfs(int depth, int sum);

void connect(Node *line, const int *score, int n, Node *tail) {
    for (int i = 0; i < n; i++) {
        line[i].score = score[i];
        line[i].red = i + 1 < n ? &line[i + 1] : tail;
    }
}

void move(int k, int depth, int sum) {
    Node *from = mal[k], *goal = &ring[21];
    if (from == goal) return;
    Node *to = from->blue ? from->blue : from->red;
    for (int i = 1; i < dice[depth] && to != goal; i++) to = to->red;
    if (to != goal && to->used) return;
    from->used = 0;
    to->used = 1;
    mal[k] = to;
    dfs(depth + 1, sum + to->score);
    mal[k] = from;
    to->used = 0;
}

void dfs(int depth, int sum) {
    if (depth == 10) {
        if (ans < sum) ans = sum;
        return;
    }
    move(0, depth, sum);
    move(1, depth, sum);
    move(2, depth, sum);
    move(3, depth, sum);
}

int main(void) {
    int m[] = {25, 30, 35}, l[] = {13, 16, 19}, d[] = {22, 24}, r[] = {28, 27, 26};
    for (int i = 0; i <= 20; i++) {
        ring[i].score = i * 2;
        ring[i].red = &ring[i + 1];
    }
    connect(mid, m, 3, &ring[20]);
    connect(left, l, 3, mid);
    connect(down, d, 2, mid);
    connect(right, r, 3, mid);
    ring[5].blue = left;
    ring[10].blue = down;
    ring[15].blue = right;
    for (int i = 0; i < 4; i++) mal[i] = ring;
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    dfs(0, 0);
    printf("%d", ans);
    return 0;
}

#include <iostream>
using namespace std;

struct CELL {
    int val;
    bool used;
    CELL *red, *blue;
};
CELL pool[40];
int pcnt;
CELL *st, *ed;
int yut[10], sel[10], res;

CELL *add(int val, CELL *red) {
    pool[pcnt] = {val, false, red, nullptr};
    return &pool[pcnt++];
}

void build() {
    ed = add(0, nullptr);
    CELL *p = add(40, ed);
    CELL *mid = add(25, add(30, add(35, p)));
    for (int v = 38; v >= 0; v -= 2) {
        p = add(v, p);
        if (v == 30) p->blue = add(28, add(27, add(26, mid)));
        if (v == 20) p->blue = add(22, add(24, mid));
        if (v == 10) p->blue = add(13, add(16, add(19, mid)));
    }
    st = p;
}

int calc() {
    for (int i = 0; i < pcnt; i++) pool[i].used = false;
    CELL *horse[4] = {st, st, st, st};
    int total = 0;
    for (int i = 0; i < 10; i++) {
        CELL *c = horse[sel[i]];
        if (c == ed) return -1;
        c->used = false;
        for (int s = 1; s <= yut[i] && c != ed; s++) {
            if (s == yut[i]) {  // 마지막 칸 확인
                CELL *front = c->blue ? c->blue : c->red;
                if (front != ed && front->used) return -1;
            }
            if (s == 1 && c->blue) c = c->blue;
            else c = c->red;
        }
        c->used = true;
        horse[sel[i]] = c;
        total += c->val;
    }
    return total;
}

void perm(int level) {
    if (level == 10) {
        int r = calc();
        if (r > res) res = r;
        return;
    }
    for (int i = 0; i < 4; i++) {
        sel[level] = i;
        perm(level + 1);
    }
}

int main() {
    for (int i = 0; i < 10; i++) cin >> yut[i];
    build();
    perm(1);
    cout << res;
    return 0;
}

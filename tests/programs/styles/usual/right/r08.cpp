#include <bits/stdc++.h>
using namespace std;

const int GOAL = 100;
int a[10], horse[4], v[104];
vector<int> adj[104];

void add(int from, int to) { adj[from].push_back(to); }

void setMap() {
    for (int i = 0; i < 20; i++) add(i, i + 1);
    add(20, GOAL);
    // 파란 화살표는 두 번째 간선
    add(5, 21); add(21, 22); add(22, 23); add(23, 24);
    add(10, 27); add(27, 28); add(28, 24);
    add(15, 29); add(29, 30); add(30, 31); add(31, 24);
    add(24, 25); add(25, 26); add(26, 20);

    for (int i = 1; i <= 20; i++) v[i] = 2 * i;
    v[21] = 13; v[22] = 16; v[23] = 19; v[24] = 25;
    v[25] = 30; v[26] = 35; v[27] = 22; v[28] = 24;
    v[29] = 28; v[30] = 27; v[31] = 26;
}

int moveHorse(int here, int cnt) {
    if (adj[here].size() == 2) {
        here = adj[here][1];
        cnt--;
    }
    while (cnt > 0 && here != GOAL) {
        here = adj[here][0];
        cnt--;
    }
    return here;
}

bool isHorse(int pos, int idx) {
    if (pos == GOAL) return false;
    for (int i = 0; i < 4; i++) {
        if (i != idx && horse[i] == pos) return true;
    }
    return false;
}

int go(int depth) {
    if (depth == 10) return 0;
    int ret = 0;
    for (int i = 0; i < 4; i++) {
        if (horse[i] == GOAL) continue;
        int temp = horse[i];
        int there = moveHorse(temp, a[depth]);
        if (isHorse(there, i)) continue;
        horse[i] = there;
        ret = max(ret, go(depth + 1) + v[there]);
        horse[i] = temp;  // 원복
    }
    return ret;
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    setMap();
    for (int i = 0; i < 10; i++) cin >> a[i];
    cout << go(0) << "\n";
    return 0;
}

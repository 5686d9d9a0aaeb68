#include <bits/stdc++.h>
using namespace std;

struct State {
    int pos[4];
    int cnt, sum;
};

// 0 시작, 1~19 바깥, 20~27 지름길, 28~31 가운데부터 40까지, 32 도착
int point[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20,
                 22, 24, 26, 28, 30, 32, 34, 36, 38, 13, 16,
                 19, 22, 24, 28, 27, 26, 25, 30, 35, 40, 0};
int yut[10];

int getNext(int x, int d) {
    for (int i = 0; i < d; i++) {
        if (x == 32) break;
        if (i == 0 && x == 5) x = 20;
        else if (i == 0 && x == 10) x = 23;
        else if (i == 0 && x == 15) x = 25;
        else if (x == 19) x = 31;
        else if (x == 22 || x == 24) x = 28;
        else x++;
    }
    return x;
}

int main() {
    for (int i = 0; i < 10; i++) cin >> yut[i];

    int mx = 0;
    queue<State> q;
    q.push({{0, 0, 0, 0}, 0, 0});
    while (!q.empty()) {
        State cur = q.front();
        q.pop();
        if (cur.cnt == 10) {
            mx = max(mx, cur.sum);
            continue;
        }
        for (int i = 0; i < 4; i++) {
            if (cur.pos[i] == 32) continue;
            int nx = getNext(cur.pos[i], yut[cur.cnt]);

            bool flag = false;  // 겹치는 말 확인
            for (int j = 0; j < 4; j++) {
                if (nx != 32 && cur.pos[j] == nx) flag = true;
            }
            if (flag) continue;

            State nxt = cur;
            nxt.pos[i] = nx;
            nxt.cnt++;
            nxt.sum += point[nx];
            q.push(nxt);
        }
    }
    cout << mx;
}

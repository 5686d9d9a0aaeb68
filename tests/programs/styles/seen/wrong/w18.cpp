#include <iostream>
#include <cstring>
using namespace std;

int jump[33][6], point[33], dice[10];

void setLine(const int *line, int n, int from, int to) {
    for (int i = from; i < to; i++)
        for (int k = 1; k <= 5; k++)
            jump[line[i]][k] = i + k < n ? line[i + k] : 32;
}

int main() {
    int outer[21];
    for (int i = 0; i <= 20; i++) outer[i] = i, point[i] = i * 2;
    int a[] = {5, 21, 22, 23, 29, 30, 31, 20};
    int b[] = {10, 24, 25, 29, 30, 31, 20};
    int c[] = {15, 26, 27, 28, 29, 30, 31, 20};
    setLine(outer, 21, 0, 21);
    setLine(a, 8, 0, 7);
    setLine(b, 7, 0, 3);
    setLine(c, 8, 0, 4);
    point[21] = 13; point[22] = 16; point[23] = 19;
    point[24] = 22; point[25] = 24;
    point[26] = 26; point[27] = 27; point[28] = 28;
    point[29] = 25; point[30] = 30; point[31] = 35;

    int T;
    cin >> T;
    while (T--) {
        for (int i = 0; i < 10; i++) cin >> dice[i];
        int result = 0;
        for (int tmp = 0; tmp < 1048576; tmp++) {
            int piece[4], brute = tmp, sum = 0, t;
            memset(piece, 0, sizeof(piece));
            for (t = 0; t < 10; t++) {
                int who = brute % 4;
                brute /= 4;
                if (piece[who] == 32) break;
                int to = jump[piece[who]][dice[t]];
                bool same = false;
                for (int j = 0; j < 4; j++)
                    if (piece[j] == to) same = true;
                if (same && to != 32) continue;
                piece[who] = to;
                sum += point[to];
            }
            if (t == 10 && sum > result) result = sum;
        }
        cout << result << "\n";
    }
    return 0;
}

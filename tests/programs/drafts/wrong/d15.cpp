#include <algorithm>
#include <iostream>
#include <vector>

std::vector<std::vector<int>> edge(33);
std::vector<int> point(33), rolls(10);
const int FINISH = 21;

void connect(int a, int b, int p) {
    edge[a].push_back(b);
    point[b] = p;
}

void makeBoard() {
    for (int i = 0; i < 20; ++i) connect(i, i + 1, (i + 1) * 2);
    connect(20, FINISH, 0);

    connect(5, 22, 13);
    connect(22, 23, 16);
    connect(23, 24, 19);
    connect(24, 30, 25);

    connect(10, 25, 22);
    connect(25, 26, 24);

    connect(15, 27, 28);
    connect(27, 28, 27);
    connect(28, 29, 26);
    connect(29, 30, 25);

    connect(30, 31, 30);
    connect(31, 32, 35);
    connect(32, 20, 40);
}

int walk(int node, int n) {
    for (int i = 0; i < n && node != FINISH; ++i) {
        int way = (i == 0 && edge[node].size() == 2) ? 1 : 0;
        node = edge[node].at(way);
    }
    return node;
}

int best(int turn, std::vector<int>& at) {
    if (turn == 10) return 0;
    int ret = 0;
    for (int i = 0; i < 4; ++i) {
        int src = at[i];
        if (src == FINISH) continue;
        int dst = walk(src, rolls[turn]);
        if (dst != FINISH && std::count(at.begin(), at.end(), dst) > 0) continue;
        at[i] = dst;
        ret = std::max(ret, point[dst] + best(turn + 1, at));
        at[i] = src;
    }
    return ret;
}

int main() {
    for (auto& r : rolls) std::cin >> r;
    makeBoard();
    std::vector<int> at(4, 0);
    std::cout << best(0, at) << '\n';
}

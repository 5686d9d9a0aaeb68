#include <cstdio>
#include <vector>
using namespace std;

vector<int> path[4] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {0, 2, 4, 6, 8, 10, 113, 116, 119, 125, 130, 135, 40},
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 122, 124, 125, 130, 135, 40},
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 128, 127, 126, 125, 130, 135, 40}
};
int D[10];
int pick[10];

int simulate()
{
    int way[4] = {0}, step[4] = {0}, cell[4] = {0};
    int total = 0;
    for (int t = 0; t < 10; t++) {
        int h = pick[t];
        if (cell[h] == -1) return -1;
        step[h] += D[t];
        if (step[h] >= (int)path[way[h]].size()) {
            cell[h] = -1;
            continue;
        }
        int c = path[way[h]][step[h]];
        for (int o = 0; o < 4; o++)
            if (cell[o] == c) return -1;
        cell[h] = c;
        total += c % 100;
        if (c == 10 || c == 20 || c == 30) way[h] = c / 10;
    }
    return total;
}

// next piece order, like counting in base 4
bool nextPick()
{
    for (int k = 9; k >= 0; k--) {
        pick[k] = (pick[k] + 1) % 4;
        if (pick[k] < 4) return true;
        pick[k] = 0;
    }
    return false;
}

int main()
{
    for (int i = 0; i < 10; i++) scanf("%d", &D[i]);

    int res = 0;
    do {
        int s = simulate();
        if (s > res) res = s;
    } while (nextPick());

    printf("%d\n", res);
}

#include <iostream>
#include <vector>
using namespace std;

vector<int> dice(10);
vector<int> piece(4, 0);
int red[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
               22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int score[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
                 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int result = 0;

int getNext(int pos, int cnt)
{
    if (pos == 5) pos = 21;
    else if (pos == 10) pos = 24;
    else if (pos == 15) pos = 26;
    else pos = red[pos];
    while (--cnt) pos = red[pos];
    return pos;
}

int solve(int turn, int total)
{
    if (turn == 10)
    {
        if (total > result) result = total;
        return 0;
    }
    for (int i = 0; i < 4; i++)
    {
        int from = piece[i];
        if (from == 32) continue;
        int to = getNext(from, dice[turn]);
        bool ok = true;
        for (int j = 0; j < 4; j++)
            if (to != 32 && piece[j] == to) ok = false;
        if (!ok) continue;
        piece[i] = to;
        solve(turn + 1, total + score[to]);
        piece[i] = from;
    }
}

int main()
{
    for (int i = 0; i < 10; i++) cin >> dice[i];
    solve(0, 0);
    cout << result << endl;
    return 0;
}

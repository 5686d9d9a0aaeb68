// Wrong: one entry of the table. From the inner 27, a 3 leads to the outer 30.
#include <algorithm>
#include <iostream>

const int END = 32;
// Score, then the square after each roll.
const int board[33][6] = {
    {0, 1, 2, 3, 4, 5},       {2, 2, 3, 4, 5, 6},       {4, 3, 4, 5, 6, 7},
    {6, 4, 5, 6, 7, 8},       {8, 5, 6, 7, 8, 9},       {10, 20, 21, 22, 28, 29},
    {12, 7, 8, 9, 10, 11},    {14, 8, 9, 10, 11, 12},   {16, 9, 10, 11, 12, 13},
    {18, 10, 11, 12, 13, 14}, {20, 23, 24, 28, 29, 30}, {22, 12, 13, 14, 15, 16},
    {24, 13, 14, 15, 16, 17}, {26, 14, 15, 16, 17, 18}, {28, 15, 16, 17, 18, 19},
    {30, 25, 26, 27, 28, 29}, {32, 17, 18, 19, 31, 32}, {34, 18, 19, 31, 32, 32},
    {36, 19, 31, 32, 32, 32}, {38, 31, 32, 32, 32, 32}, {13, 21, 22, 28, 29, 30},
    {16, 22, 28, 29, 30, 31}, {19, 28, 29, 30, 31, 32}, {22, 24, 28, 29, 30, 31},
    {24, 28, 29, 30, 31, 32}, {28, 26, 27, 28, 29, 30}, {27, 27, 28, 15, 30, 31},
    {26, 28, 29, 30, 31, 32}, {25, 29, 30, 31, 32, 32}, {30, 30, 31, 32, 32, 32},
    {35, 31, 32, 32, 32, 32}, {40, 32, 32, 32, 32, 32}, {0, 32, 32, 32, 32, 32},
};
int dice[10], horse[4];

int go(int turn) {
    int best = 0;
    for (int i = 0; i < 4 && turn < 10; i++) {
        int from = horse[i], to = board[from][dice[turn]];
        if (from == END || (to != END && std::count(horse, horse + 4, to))) continue;
        horse[i] = to;
        best = std::max(best, board[to][0] + go(turn + 1));
        horse[i] = from;
    }
    return best;
}

int main() {
    for (int &roll : dice) std::cin >> roll;
    std::cout << go(0) << '\n';
}

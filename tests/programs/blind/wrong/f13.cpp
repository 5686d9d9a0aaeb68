#include <iostream>

struct Node {
    int point;
    Node* red;
    Node* blue;
};

Node* make(int point, Node* red)
{
    return new Node{ point, red, nullptr };
}

Node* goal;
Node* player[4];
int roll[10];

Node* build()
{
    goal = make(0, nullptr);
    Node* top = make(40, goal);
    Node* center = make(25, make(30, make(35, top)));

    Node* head = top;
    for (int v = 38; v >= 0; v -= 2) {
        head = make(v, head);
        if (v == 10) head->blue = make(13, make(16, make(19, center)));
        if (v == 20) head->blue = make(22, make(24, center));
        if (v == 30) head->blue = make(28, make(27, make(26, center)));
    }
    return head;
}

int Solve(int turn)
{
    if (turn == 10) return 0;

    int best = 0;
    for (int i = 0; i < 4; ++i) {
        Node* origin = player[i];
        if (origin == goal) continue;

        Node* cur = origin->blue ? origin->blue : origin->red;
        for (int s = 1; s < roll[turn]; ++s) {
            cur = cur->red;
        }
        int gain = cur->point;

        bool overlap = false;
        for (Node* p : player) {
            if (p == cur && cur != goal) overlap = true;
        }
        if (overlap) continue;

        player[i] = cur;
        int got = gain + Solve(turn + 1);
        player[i] = origin;
        if (got > best) best = got;
    }
    return best;
}

int main()
{
    for (int& r : roll) std::cin >> r;
    Node* start = build();
    for (int i = 0; i < 4; ++i) player[i] = start;
    std::cout << Solve(0) << std::endl;
}

from itertools import product

dice = list(map(int, input().split()))

nxt = list(range(1, 22)) + [21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20]
point = list(range(0, 41, 2)) + [0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]
blue = {5: 22, 10: 25, 15: 27}
GOAL = 21


def step(cur, first):
    if first and cur in blue:
        return blue[cur]
    return nxt[cur]


def play(order):
    horse = [0, 0, 0, 0]
    total = 0
    for h, d in zip(order, dice):
        cur = horse[h]
        if cur == GOAL:
            return 0
        for k in range(d):
            cur = step(cur, k == 0)
        if cur != GOAL and cur in horse:
            return 0
        horse[h] = cur
        total += point[cur]
    return total


choices = [range(3)] * 8 + [range(4)] * 2
answer = 0
for order in product(*choices):
    answer = max(answer, play(order))
print(answer)

import sys
from itertools import product

sys.stdin = open("input.txt", "r")

LINES = {
    'out': [2 * i for i in range(21)],
    'left': [10, 13, 16, 19],
    'down': [20, 22, 24],
    'right': [30, 28, 27, 26],
    'mid': [25, 30, 35, 40],
}
TURN = {5: 'left', 10: 'down', 15: 'right'}


def go(line, idx, n):
    idx += n
    if line == 'out':
        if idx in TURN:
            return TURN[idx], 0
    elif line != 'mid' and idx >= len(LINES[line]):
        line, idx = 'mid', idx - len(LINES[line])
    if idx >= len(LINES[line]):
        return None
    return line, idx


def play(order):
    horses = [('out', 0)] * 4
    total = 0
    for h, n in zip(order, nums):
        if horses[h] is None:
            return 0
        nxt = go(horses[h][0], horses[h][1], n)
        if nxt is not None:
            if nxt in horses:
                return 0
            total += LINES[nxt[0]][nxt[1]]
        horses[h] = nxt
    return total


nums = list(map(int, input().split()))
print(max(play((0,) + case) for case in product(range(4), repeat=9)))

import sys
from itertools import product
input = sys.stdin.readline

ways = {
    0: list(range(21)),
    5: [5, 21, 22, 23, 29, 30, 31, 20],
    10: [10, 24, 25, 29, 30, 31, 20],
    15: [15, 26, 27, 28, 29, 30, 31, 20],
}
points = list(range(0, 41, 2)) + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]


def simulate(case):
    info = [(0, 0)] * 4
    place = [0] * 4
    result = 0
    for piece, num in zip(case, nums):
        if place[piece] < 0:
            return 0
        way, idx = info[piece]
        idx += num
        if idx >= len(ways[way]):
            place[piece] = -1
            continue
        cell = ways[way][idx]
        if cell in place:
            return 0
        place[piece] = cell
        info[piece] = (cell, 0) if cell in ways else (way, idx)
        result += points[cell]
    return result


nums = list(map(int, input().split()))
best = 0
for case in product(range(4), repeat=4):
    best = max(best, simulate(case))
print(best)

import sys
from itertools import product
sys.stdin = open("input.txt", "r")

gil = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
]


def gyeopchim(mal, r, c):
    v = gil[r][c]
    for mr, mc in mal:
        if mr == -1 or gil[mr][mc] != v:
            continue
        if mr == r:
            return True
        if v in (25, 35, 40):
            return True
        if v == 30 and c > 0 and mc > 0:
            return True
    return False


def game(sunseo):
    mal = [(0, 0)] * 4
    hap = 0
    for n, d in zip(sunseo, jusawi):
        r, c = mal[n]
        if r == -1:
            return 0
        c += d
        if c >= len(gil[r]):  # 도착
            mal[n] = (-1, -1)
            continue
        if r == 0 and c in (5, 10, 15):
            r, c = c // 5, 0
        if gyeopchim(mal, r, c):
            return 0
        mal[n] = (r, c)
        hap += gil[r][c]
    return hap


jusawi = list(map(int, input().split()))
ans = 0
for p in product(range(4), repeat=9):
    ans = max(ans, game((0,) + p))  # 첫 말은 아무거나
print(ans)

import sys
from copy import deepcopy
input = sys.stdin.readline

roads = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
]
gain = [0, 40, 40, 40, 40, 38]


def cell(road, idx):
    left = len(roads[road]) - idx
    if left <= 0:
        return None
    if left == 1 or (road > 0 and left <= 4):
        return (4, left)
    return (road, idx)


def solve(turn, total, pieces, marks):
    global result
    if turn == 10:
        result = max(result, total)
        return
    if total + sum(gain[x] for x in nums[turn:]) <= result:
        return
    for i in range(4):
        road, idx = pieces[i]
        source = cell(road, idx)
        if source is None:
            continue
        idx += nums[turn]
        if road == 0 and idx in (5, 10, 15):
            road, idx = idx // 5, 0
        target = cell(road, idx)
        if target is not None and marks[target[0]][target[1]]:
            continue
        copied = deepcopy(pieces)
        copied[i] = [road, idx]
        new_marks = deepcopy(marks)
        new_marks[source[0]][source[1]] = False
        if target:
            new_marks[target[0]][target[1]] = True
        solve(turn + 1, total + (roads[road][idx] if target else 0), copied, new_marks)


nums = list(map(int, input().split()))
result = 0
solve(0, 0, [[0, 0] for _ in range(4)], [[False] * 21 for _ in range(5)])
print(result)

dice = list(map(int, input().split()))
path = [[i * 2 for i in range(21)],
        [10, 13, 16, 19, 25, 30, 35, 40],
        [20, 22, 24, 25, 30, 35, 40],
        [30, 28, 27, 26, 25, 30, 35, 40]]
size = [len(p) for p in path]

cases = [[0]]
for _ in range(9):
    cases = [c + [h] for c in cases for h in range(4)]


def cell(way, idx):
    left = size[way] - idx
    if left <= 4:
        return -left
    return way * 100 + idx


def simulate(case):
    way = [0] * 4
    idx = [0] * 4
    where = [0] * 4
    res = 0
    for h, d in zip(case, dice):
        if where[h] is None:
            return -1
        idx[h] += d
        if idx[h] >= size[way[h]]:
            where[h] = None
            continue
        if way[h] == 0 and idx[h] in (5, 10, 15):
            way[h], idx[h] = idx[h] // 5, 0
        c = cell(way[h], idx[h])
        if c in where:
            return -1
        where[h] = c
        res += path[way[h]][idx[h]]
    return res


print(max(map(simulate, cases)))

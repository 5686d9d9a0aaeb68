from itertools import product

# 칸 번호로 적은 경로 4개
routes = [
    list(range(21)),
    list(range(6)) + [21, 22, 23, 29, 30, 31, 20],
    list(range(11)) + [24, 25, 29, 30, 31, 20],
    list(range(16)) + [26, 27, 28, 29, 30, 31, 20],
]
scores = [i * 2 for i in range(21)] + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]


def play(case):
    way = [0] * 4
    dist = [0] * 4
    where = [0] * 4
    total = 0
    for turn in range(10):
        h = case[turn]
        if where[h] == -1:  # 이미 도착한 말
            return 0
        dist[h] += yut[turn]
        if dist[h] >= len(routes[way[h]]):
            where[h] = -1
            continue
        if way[h] == 0:
            if dist[h] == 5:
                way[h] = 1
            elif dist[h] == 10:
                way[h] = 2
            elif dist[h] == 15:
                way[h] = 3
        cell = routes[way[h]][dist[h]]
        if cell in where:  # 다른 말이 있음
            return 0
        where[h] = cell
        total += scores[cell]
    return total


yut = list(map(int, input().split()))
result = 0
for case in product(range(4), repeat=10):
    result = max(result, play(case))
print(result)

import itertools

path = [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20],
        [0, 1, 2, 3, 4, 5, 21, 22, 23, 29, 30, 31, 20],
        [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 24, 25, 29, 30, 31, 20],
        [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 26, 27, 28, 29, 30, 31, 20]]
jumsu = [2 * i for i in range(21)] + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]

yut = list(map(int, input().split()))
res = 0
for head in itertools.product(range(2), repeat=3):
    for rest in itertools.product(range(4), repeat=7):
        case = head + rest
        way = [0] * 4
        dist = [0] * 4
        where = [0] * 4
        tmp = 0
        for t in range(10):
            m = case[t]
            if where[m] == -1:
                break
            dist[m] += yut[t]
            if dist[m] >= len(path[way[m]]):
                where[m] = -1
                continue
            if way[m] == 0 and dist[m] in [5, 10, 15]:
                way[m] = dist[m] // 5
            kan = path[way[m]][dist[m]]
            if any(w == kan for w in where):
                break
            where[m] = kan
            tmp += jumsu[kan]
        else:
            res = max(res, tmp)
print(res)

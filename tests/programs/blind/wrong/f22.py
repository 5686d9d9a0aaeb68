from functools import lru_cache

arr = tuple(map(int, input().split()))

a = [i + 1 for i in range(33)]   # next square
a[21] = 21
a[24] = 31
a[26] = 30
a[32] = 20

b = [0] * 33   # blue arrows
b[5], b[10], b[15] = 22, 25, 27

c = [2 * i for i in range(21)] + [0]   # points
c += [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]


@lru_cache(maxsize=None)
def f(n, chess):
    if n == 10:
        return 0

    res = [0]
    for i in range(4):
        x = chess[i]
        if x == 21:
            continue

        if b[x]:
            x = b[x]
        else:
            x = a[x]
        for j in range(2, arr[n]):
            x = a[x]

        lst = list(chess)
        lst[i] = x
        lst.sort()
        res.append(c[x] + f(n + 1, tuple(lst)))
    return max(res)


print(f(0, (0, 0, 0, 0)))

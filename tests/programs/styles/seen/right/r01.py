from functools import lru_cache

dice = tuple(map(int, input().split()))
red = list(range(1, 21)) + [32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32]
score = list(range(0, 41, 2)) + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
blue = {5: 21, 10: 24, 15: 26}


@lru_cache(maxsize=None)
def best(turn, horses):
    if turn == 10:
        return 0
    res = 0
    for i, p in enumerate(horses):
        if p == 32:
            continue
        p = blue.get(p, red[p])
        for _ in range(dice[turn] - 1):
            p = red[p]
        if p == 32 or p not in horses:
            after = tuple(sorted(horses[:i] + (p,) + horses[i + 1:]))
            res = max(res, score[p] + best(turn + 1, after))
    return res


print(best(0, (0, 0, 0, 0)))

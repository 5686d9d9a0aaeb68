from functools import lru_cache

# 칸 = (도착까지 남은 거리, 길 이름, 점수)
END = (0, '', 0)
tail = [(4, 'm', 25), (3, 'm', 30), (2, 'm', 35), (1, 'o', 40)]
ring = [(21 - i, 'o', 2 * i) for i in range(21)]
after = {c: ring[i + 1:] for i, c in enumerate(ring)}
for at, name, pts in ((5, 'l', (13, 16, 19)), (10, 'd', (22, 24)), (15, 'r', (28, 27, 26))):
    way = [ring[at]] + [(4 + len(pts) - i, name, p) for i, p in enumerate(pts)] + tail
    for i, c in enumerate(way):
        after[c] = way[i + 1:]
rolls = tuple(map(int, input().split()))


@lru_cache(maxsize=None)
def best(t, alive):
    if t == len(rolls) or not alive:
        return 0
    out = []
    for c in set(alive):
        rest = list(alive)
        rest.remove(c)
        to = (after[c] + [END] * 5)[rolls[t] - 1]
        if to == END:
            out.append(best(t + 1, tuple(rest)))
        elif to not in rest:
            out.append(to[2] + best(t + 1, tuple(sorted(rest + [to]))))
    return max(out)


print(best(0, (ring[0],) * 4))

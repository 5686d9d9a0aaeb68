import sys

dice = list(map(int, sys.stdin.readline().split()))
nxt = [i + 1 for i in range(33)]
nxt[19] = nxt[20] = 32
nxt[23] = nxt[25] = nxt[28] = 29
nxt[31] = 20
nxt[32] = 32
val = [i * 2 for i in range(21)]
val += [13, 16, 19]
val += [22, 24]
val += [28, 17, 26]
val += [25, 30, 35, 0]
corner = {5: 21, 10: 24, 15: 26}
order = [0] * 10
ans = 0


def game():
    loc = [0] * 4
    total = 0
    for t in range(10):
        p = loc[order[t]]
        if p == 32:
            continue
        p = corner[p] if p in corner else nxt[p]
        for _ in range(1, dice[t]):
            p = nxt[p]
        if p != 32 and p in loc:
            return 0
        loc[order[t]] = p
        total += val[p]
    return total


def perm(k):
    global ans
    if k == 10:
        ans = max(ans, game())
        return
    for i in range(4):
        order[k] = i
        perm(k + 1)


perm(1)
print(ans)

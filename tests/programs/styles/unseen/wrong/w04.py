# 17825 주사위 윷놀이
arr = list(map(int, input().split()))

nxt = [i + 1 for i in range(33)]
nxt[21] = 21
nxt[24], nxt[26], nxt[29], nxt[32] = 30, 30, 30, 20
turn = {5: 22, 10: 25, 15: 27}
point = [i * 2 for i in range(21)] + [0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]

v = [0] * 33
loc = [0] * 4
mx = 0


def solve(n, sm):
    global mx
    if n == 10:
        if sm > mx:
            mx = sm
        return

    for j in range(4):
        s = loc[j]
        if s == 21:
            continue
        e = turn[s] if s in turn else nxt[s]
        for _ in range(1, arr[n]):
            e = nxt[e]
        if e != 21 and v[e]:
            continue

        v[s] = 0
        v[e] = 1
        loc[j] = e
        solve(n + 1, sm + point[e])
        loc[j] = s
        v[e] = 0


solve(0, 0)
print(mx)

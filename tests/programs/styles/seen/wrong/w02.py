dice = list(map(int, input().split()))
road = [
    list(range(0, 41, 2)),
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
]
mal = [(0, 0)] * 4


# 도착 칸에 다른 말이 있는지
def exist(r, p):
    v = road[r][p]
    for r2, p2 in mal:
        if p2 >= len(road[r2]):
            continue
        if road[r2][p2] != v:
            continue
        if r == r2:
            return True
        if v in (25, 35, 40):
            return True
        if v == 30 and p > 0 and p2 > 0:
            return True
    return False


def dfs(n, total):
    global ans
    if n == 10:
        ans = max(ans, total)
        return
    for i in range(4):
        r, p = before = mal[i]
        if p >= len(road[r]):
            continue
        p += dice[n]
        if r == 0 and p in (5, 10, 15):
            r, p = p // 5, 0
        point = 0
        if p < len(road[r]):
            if exist(r, p):
                continue
            point = road[r][p]
        mal[i] = (r, p)
        dfs(n + 1, total + point)
        mal[i] = before


ans = 0
dfs(0, 0)
print(ans)

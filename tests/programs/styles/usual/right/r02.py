from copy import deepcopy

road = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38],
    [10, 13, 16, 19],
    [20, 22, 24],
    [30, 28, 27, 26],
    [25, 30, 35],
    [40],
]
# 길이 끝나면 이어지는 길 (-1은 도착)
link = [5, 4, 4, 4, 5, -1]


def move(r, c, num):
    for _ in range(num):
        c += 1
        if c == len(road[r]):
            r, c = link[r], 0
            if r == -1:
                return -1, 0
    # 파란 칸에 멈추면 길 바꾸기
    if r == 0 and c in (5, 10, 15):
        return c // 5, 0
    return r, c


def dfs(cnt, total, mal):
    global ans
    if cnt == 10:
        if total > ans:
            ans = total
        return

    for i in range(4):
        r, c = mal[i]
        if r == -1:
            continue
        nr, nc = move(r, c, nums[cnt])
        if nr != -1 and [nr, nc] in mal:
            continue
        temp = deepcopy(mal)
        temp[i] = [nr, nc]
        if nr == -1:
            dfs(cnt + 1, total, temp)
        else:
            dfs(cnt + 1, total + road[nr][nc], temp)


nums = list(map(int, input().split()))
ans = 0
dfs(0, 0, [[0, 0] for _ in range(4)])
print(ans)

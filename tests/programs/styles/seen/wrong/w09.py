points = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
]
ids = [
    list(range(21)),
    [5, 21, 22, 23, 40, 41, 42, 20],
    [10, 24, 25, 26, 40, 41, 42, 20],
    [15, 27, 28, 29, 40, 41, 42, 20],
]


def dfs(cnt, score, state, used):
    global max_score
    if cnt == 10:
        if score > max_score:
            max_score = score
            print(state, score)
        return
    for i in range(4):
        r, c = state[i]
        if r == -1:
            continue
        nr, nc = r, c + moves[cnt]
        if nr == 0 and nc % 5 == 0 and nc < 20:
            nr, nc = nc // 5, 0
        temp = state[:]
        rest = used - {ids[r][c]}
        if nc >= len(points[nr]):
            temp[i] = (-1, -1)
            dfs(cnt + 1, score, temp, rest)
        elif ids[nr][nc] not in rest:
            temp[i] = (nr, nc)
            dfs(cnt + 1, score + points[nr][nc], temp, rest | {ids[nr][nc]})


moves = list(map(int, input().split()))
print(moves)
max_score = 0
dfs(0, 0, [(0, 0)] * 4, set())
print(max_score)

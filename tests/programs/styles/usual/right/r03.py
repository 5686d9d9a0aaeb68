# 주사위 윷놀이
dice = list(map(int, input().split()))

END = 21
nxt = [0] * 33
point = [0] * 33
for i in range(21):
    nxt[i] = i + 1
    point[i] = i * 2
nxt[END] = END
nxt[22], nxt[23], nxt[24] = 23, 24, 30
nxt[25], nxt[26] = 26, 30
nxt[27], nxt[28], nxt[29] = 28, 29, 30
nxt[30], nxt[31], nxt[32] = 31, 32, 20
point[22], point[23], point[24] = 13, 16, 19
point[25], point[26] = 22, 24
point[27], point[28], point[29] = 28, 27, 26
point[30], point[31], point[32] = 25, 30, 35
blue = {5: 22, 10: 25, 15: 27}

piece = [0, 0, 0, 0]
visited = [False] * 33
max_score = 0


def dfs(idx, s):
    global max_score
    if idx == 10:
        max_score = max(max_score, s)
        return

    for k in range(4):
        cur = piece[k]
        if cur == END:
            continue
        pos = cur
        step = dice[idx]
        if pos in blue:  # 지름길
            pos = blue[pos]
            step -= 1
        for _ in range(step):
            pos = nxt[pos]
        if pos != END and visited[pos]:
            continue

        visited[cur] = False
        visited[pos] = True
        piece[k] = pos
        dfs(idx + 1, s + point[pos])
        # 원상복구
        piece[k] = cur
        visited[pos] = False
        visited[cur] = True


dfs(0, 0)
print(max_score)

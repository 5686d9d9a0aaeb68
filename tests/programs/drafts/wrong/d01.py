dice = list(map(int, input().split()))

nxt = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 21,
       23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20]
score = [i * 2 for i in range(21)] + [0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]
blue = {5: 22, 10: 25, 15: 27}
horse = [0, 0, 0, 0]
answer = 0


def dfs(depth, total):
    global answer
    if depth == 10:
        answer = max(answer, total)
        return
    for i in range(4):
        start = horse[i]
        if start == 21:
            continue
        cur = start
        get = 0
        for k in range(dice[depth]):
            if k == 0 and cur in blue:
                cur = blue[cur]
            else:
                cur = nxt[cur]
            get += score[cur]
        if cur != 21 and cur in horse:
            continue
        horse[i] = cur
        dfs(depth + 1, total + get)
        horse[i] = start


dfs(0, 0)
print(answer)

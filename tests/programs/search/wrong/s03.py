# 주사위 윷놀이
from copy import deepcopy

graph = [[1], [2], [3], [4], [5], [6, 21], [7], [8], [9], [10], [11, 25], [12], [13], [14], [15],
         [16, 27], [17], [18], [19], [20], [32], [22], [23], [24], [30], [26], [24], [28], [29],
         [24], [31], [20], [32]]
score = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
         13, 16, 19, 25, 22, 24, 28, 27, 26, 30, 35, 0]

arr = list(map(int, input().split()))
ans = 0


def back(cnt, s, mal):
    global ans
    if cnt == 10:
        ans = max(ans, s)
        return

    cand = []
    for i in range(4):
        if mal[i] == 32:
            continue
        x = graph[mal[i]][-1]
        for _ in range(arr[cnt] - 1):
            x = graph[x][0]
        if x == 32 or x not in mal:
            cand.append((i, x))

    stay = [c for c in cand if c[1] != 32]
    if cnt < 7 and stay:
        cand = stay

    for i, x in cand:
        n_mal = deepcopy(mal)
        n_mal[i] = x
        back(cnt + 1, s + score[x], n_mal)


back(0, 0, [0] * 4)
print(ans)

import sys
input = sys.stdin.readline

# 칸 번호 : [빨간 화살표, 파란 화살표]
graph = [[1], [2], [3], [4], [5],
         [6, 21], [7], [8], [9], [10],
         [11, 24], [12], [13], [14], [15],
         [16, 26], [17], [18], [19], [20],
         [32], [22], [23], [29], [25],
         [29], [27], [28], [29], [30],
         [31], [20], [32]]
point = [0, 2, 4, 6, 8,
         10, 12, 14, 16, 18,
         20, 22, 24, 26, 28,
         30, 32, 34, 36, 38,
         40, 13, 16, 19, 22,
         24, 28, 27, 26, 25,
         30, 35, 40]

dice = list(map(int, input().split()))
answer = 0


def back(idx, result, mal):
    global answer
    if idx == 10:
        answer = max(answer, result)
        return
    for m in set(mal):
        if m == 32:
            continue
        x = m
        for s in range(dice[idx]):
            if len(graph[x]) == 2:
                x = graph[x][1]
            else:
                x = graph[x][0]
        if x != 32 and x in mal:
            continue
        temp = mal[:]
        temp[mal.index(m)] = x
        back(idx + 1, result + point[x], temp)


back(0, 0, [0, 0, 0, 0])
print(answer)

MAP = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
    [25, 30, 35, 40],
]


def simulate():
    horse = [(0, 0)] * 4
    goal = [False] * 4
    score = 0
    for i in range(10):
        n = selected[i]
        if goal[n]:
            return -1
        line, idx = horse[n]
        idx += dices[i]
        if idx >= len(MAP[line]):
            goal[n] = True
            continue

        # 같은 칸은 같은 좌표가 되도록 맞춘다
        if line == 0 and idx in (5, 10, 15):
            line, idx = idx // 5, 0
        elif MAP[line][idx] == 40:
            line, idx = 4, 3
        elif line in (1, 3) and idx >= 4:
            line, idx = 4, idx - 4
        elif line == 2 and idx >= 3:
            line, idx = 4, idx - 3

        for j in range(4):
            if not goal[j] and horse[j] == (line, idx):
                return -1
        horse[n] = (line, idx)
        score += MAP[line][idx]
    return score


def perm(depth):  # 중복순열
    global answer
    if depth == 10:
        answer = max(answer, simulate())
        return
    for i in range(4):
        selected.append(i)
        perm(depth + 1)
        selected.pop()


dices = list(map(int, input().split()))
selected = []
answer = 0
perm(0)
print(answer)

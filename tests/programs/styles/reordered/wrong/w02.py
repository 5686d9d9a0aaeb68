from bisect import insort

END = 32
NEXT = [*range(1, 21), END, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, END]
SCORE = [*range(0, 41, 2), 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
BLUE = {5: 21, 10: 24, 15: 26}

dice = list(map(int, input().split()))
horses = [0, 0, 0, 0]
best = 0


def play(turn, total):
    global best
    if turn == 10:
        best = max(best, total)
        return
    for i in range(4):
        here = horses[i]
        if here == END or (i > 0 and horses[i - 1] == here):
            continue
        there = BLUE.get(here, NEXT[here])
        for _ in range(dice[turn] - 1):
            there = NEXT[there]
        if there != END and there in horses:
            continue
        horses.pop(i)
        insort(horses, there)
        play(turn + 1, total + SCORE[there])
        horses.remove(there)
        horses.append(here)


play(0, 0)
print(best)

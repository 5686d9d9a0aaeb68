from collections import Counter

red = {(0, n): (0, n + 2) for n in range(0, 40, 2)}
blue = {}
for corner, arm in ((10, (13, 16, 19)), (20, (22, 24)), (30, (28, 27, 26))):
    path = [(1, n) for n in (*arm, 25, 30, 35)] + [(0, 40)]
    blue[0, corner] = path[0]
    for k in range(len(path) - 1):
        red[path[k]] = path[k + 1]

dice = list(map(int, input().split()))
count = Counter({(0, 0): 4})
memo = {}


def search(turn):
    if turn == 10:
        return 0
    state = tuple(sorted(count.elements()))
    if (turn, state) in memo:
        return memo[turn, state]
    best = 0
    for here in dict.fromkeys(state):
        there = blue.get(here) or red.get(here)
        for _ in range(dice[turn] - 1):
            there = red.get(there)
        count[here] -= 1
        if there is None:
            best = max(best, search(turn + 1))
        elif count[there] == 0:
            count[there] += 1
            best = max(best, there[1] + search(turn + 1))
            count[there] -= 1
        count[here] += 1
    memo[turn, state] = best
    return best


print(search(0))

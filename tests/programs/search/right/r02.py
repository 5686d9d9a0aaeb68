import copy
import sys

course = {
    'A': [2 * i for i in range(21)],
    'B': [13, 16, 19],
    'C': [22, 24],
    'D': [28, 27, 26],
    'E': [25, 30, 35],
}
follow = {'A': None, 'B': ['E', 0], 'C': ['E', 0], 'D': ['E', 0], 'E': ['A', 20]}
corner = {5: 'B', 10: 'C', 15: 'D'}


def run(horse, count):
    name, i = horse
    if name == 'A' and i in corner:
        name, i = corner[i], -1
    for _ in range(count):
        i += 1
        if i == len(course[name]):
            if follow[name] is None:
                return None
            name, i = follow[name]
    return [name, i]


def dfs(depth, horses, score):
    global answer
    if depth >= 9 and score + 40 * (10 - depth) <= answer:
        return
    if depth == 10:
        answer = score
        return
    for k in range(4):
        if horses[k] is None:
            continue
        moved = run(horses[k], numbers[depth])
        if moved is not None and moved in horses:
            continue
        temp = copy.deepcopy(horses)
        temp[k] = moved
        dfs(depth + 1, temp, score + (course[moved[0]][moved[1]] if moved else 0))


numbers = list(map(int, sys.stdin.readline().split()))
answer = 0
dfs(0, [['A', 0] for _ in range(4)], 0)
print(answer)

import copy

board = {i: (i * 2, i + 1) for i in range(20)}
board.update({20: (40, 99), 99: (0, 99),
              30: (13, 31), 31: (16, 32), 32: (19, 60),
              40: (22, 41), 41: (24, 60),
              50: (28, 51), 51: (27, 52), 52: (26, 60),
              60: (25, 61), 61: (30, 62), 62: (35, 20)})
shortcut = {5: 30, 10: 40, 15: 50}
dices = [int(x) for x in input().split()]
seen = set()
max_score = 0


def go(depth, state, filled, now_score):
    global max_score
    if depth == 10:
        max_score = max(max_score, now_score)
        return
    if depth <= 3:
        key = (depth, tuple(sorted(state)))
        if key in seen:
            return
        seen.add(key)

    for n in range(4):
        if state[n] == 99:
            continue
        new_state = copy.deepcopy(state)
        loc = state[n]
        for k in range(dices[depth]):
            if k == 0 and loc in shortcut:
                loc = shortcut[loc]
            else:
                loc = board[loc][1]
        if loc != 99 and filled[loc]:
            continue
        new_state[n] = loc
        new_filled = copy.deepcopy(filled)
        new_filled[state[n]] = False
        new_filled[loc] = True
        go(depth + 1, new_state, new_filled, now_score + board[loc][0])


go(0, [0, 0, 0, 0], [False] * 100, 0)
print(max_score)

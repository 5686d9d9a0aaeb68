routes = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20],
    [5, 21, 22, 23, 24, 25, 26, 20],
    [10, 27, 28, 24, 25, 26, 20],
    [15, 29, 30, 31, 24, 25, 26, 20],
]
scores = [2 * n for n in range(21)] + [13, 16, 19, 25, 30, 35, 22, 24, 28, 27, 26]


def play(turn, pieces):
    if turn == 10:
        return 0
    best = 0
    taken = [routes[p[0]][p[1]] for p in pieces if p]
    for n, piece in enumerate(pieces):
        if piece is None:
            continue
        route, step = piece
        step += dice[turn]
        changed = pieces[:]
        if step == len(routes[route]):
            changed[n] = None
            best = max(best, play(turn + 1, changed))
            continue
        square = routes[route][step]
        if square in taken:
            continue
        if square in (5, 10, 15):
            route, step = square // 5, 0
        changed[n] = (route, step)
        best = max(best, scores[square] + play(turn + 1, changed))
    return best


dice = [int(x) for x in input().split()]
print(play(0, [(0, 0)] * 4))

ROUTES = [
    list(range(0, 41, 2)),
    [10, 13, 16, 19],
    [20, 22, 24],
    [30, 28, 27, 26],
    [25, 30, 35, 40],
]
BLUE = {(0, 5): (1, 0), (0, 10): (2, 0), (0, 15): (3, 0)}
DONE = (5, 0)


def advance(piece, roll):
    route, index = BLUE.get(piece, piece)
    index += roll
    if route in (1, 2, 3) and index >= len(ROUTES[route]):
        index -= len(ROUTES[route])
        route = 4
    if index >= len(ROUTES[route]):
        return DONE
    return route, index


layer = {((0, 0),) * 4: 0}
for roll in map(int, input().split()):
    following = {}
    for state, total in layer.items():
        for piece in sorted(set(state)):
            if piece == DONE:
                continue
            target = advance(piece, roll)
            if target != DONE and target in state:
                continue
            if target == (4, 3) and (0, 20) in state:
                continue
            gain = 0 if target == DONE else ROUTES[target[0]][target[1]]
            rest = list(state)
            rest.remove(piece)
            key = tuple(sorted([*rest, target]))
            following[key] = max(following.get(key, 0), total + gain)
    layer = following
print(max(layer.values()))

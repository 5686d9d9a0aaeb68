# Wrong: a list for each route, so the squares where routes merge exist several times.
from functools import cache

RING: list[int] = list(range(0, 41, 2))
ROUTES: list[list[int]] = [
    RING,
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
]
DONE: tuple[int, int] = (9, 9)
dice: list[int] = list(map(int, input().split()))


@cache
def go(turn: int, horses: tuple[tuple[int, int], ...]) -> int:
    if turn == 10:
        return 0
    best = 0
    for i, (route, at) in enumerate(horses):
        if (route, at) == DONE:
            continue
        at += dice[turn]
        if route == 0 and at in (5, 10, 15):
            route, at = at // 5, 0
        if at >= len(ROUTES[route]):
            spot, point = DONE, 0
        elif (route, at) in horses:
            continue
        else:
            spot, point = (route, at), ROUTES[route][at]
        moved = tuple(sorted((*horses[:i], spot, *horses[i + 1 :])))
        best = max(best, point + go(turn + 1, moved))
    return best


print(go(0, ((0, 0),) * 4))

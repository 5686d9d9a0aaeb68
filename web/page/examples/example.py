from functools import cache

RING = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20,
        22, 24, 26, 28, 30, 32, 34, 36, 38]
# 20-22: 13 16 19, 23-24: 22 24, 25-27: 28 27 26
SCORE = RING + [13, 16, 19, 22, 24, 28, 27, 26,
                25, 30, 35, 40, 0]
FINISH = 32
NEXT = list(range(1, 33)) + [FINISH]
NEXT[19] = 31
NEXT[22] = 28
NEXT[24] = 29
BLUE = {5: 20, 10: 23, 15: 25}

Position = tuple[int, ...]
dice = list(map(int, input().split()))


@cache
def best(turn: int, pieces: Position) -> int:
    if turn == 10:
        return 0
    most = 0
    for i, at in enumerate(pieces):
        if at == FINISH or at in pieces[:i]:
            continue
        to = BLUE.get(at, NEXT[at])
        for _ in range(dice[turn] - 1):
            to = NEXT[to]
        if to != FINISH and to in pieces:
            continue
        moved = (*pieces[:i], to, *pieces[i + 1:])
        most = max(most, SCORE[to] + best(turn + 1, moved))
    return most


print(best(0, (0, 0, 0, 0)))

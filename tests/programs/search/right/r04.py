from collections import deque
from copy import deepcopy

LINES = (
    list(range(21)),
    [5, 22, 23, 24, 30, 31, 32, 20],
    [10, 25, 26, 30, 31, 32, 20],
    [15, 27, 28, 29, 30, 31, 32, 20],
)
POINTS = list(range(0, 42, 2)) + [0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]
HOME = 21


def landing(square: int, roll: int) -> int:
    line = next(l for l in LINES[1:] + LINES[:1] if square in l)
    index = line.index(square) + roll
    return line[index] if index < len(line) else HOME


def main() -> None:
    rolls = list(map(int, input().split()))
    queue = deque([(0, 0, [0, 0, 0, 0])])
    visited = set()
    best = 0
    while queue:
        turn, total, pawns = queue.popleft()
        if turn == 10:
            best = max(best, total)
            continue
        for i, square in enumerate(pawns):
            if square == HOME:
                continue
            target = landing(square, rolls[turn])
            if target != HOME and target in pawns:
                continue
            moved = deepcopy(pawns)
            moved[i] = target
            state = (turn + 1, total + POINTS[target], tuple(moved))
            if state not in visited:
                visited.add(state)
                queue.append((state[0], state[1], moved))
    print(best)


main()

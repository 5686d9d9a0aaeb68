# A right search that cannot be steered. Each test adds its own way to read and print.
RED = [*range(1, 22), 21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20]
BLUE = {5: 22, 10: 25, 15: 27}
POINTS = [*range(0, 41, 2), 0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]


def solve(dice):
    best = {(0, 0, 0, 0): 0}
    for turn in range(10):
        later = {}
        for horses, total in best.items():
            for at in set(horses):
                i = horses.index(at)
                to = BLUE.get(at, RED[at])
                for _ in range(dice[turn] - 1):
                    to = RED[to]
                if at != 21 and (to == 21 or to not in horses):
                    moved = tuple(sorted((*horses[:i], to, *horses[i + 1 :])))
                    later[moved] = max(later.get(moved, 0), total + POINTS[to])
        best = later
    return max(best.values())

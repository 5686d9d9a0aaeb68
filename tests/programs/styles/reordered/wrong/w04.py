from functools import cache

OUTER = [f"o{n}" for n in range(0, 41, 2)]
TAIL = ["i25", "i30", "i35", "o40"]
LINES = [
    ["o10", "i13", "i16", "i19", *TAIL],
    ["o20", "i22", "i24", *TAIL],
    ["o30", "i28", "i26", "i27", *TAIL],
    OUTER,
]
ahead = {}
for line in LINES:
    for k, name in enumerate(line):
        ahead.setdefault(name, line[k + 1:])

dice = list(map(int, input().split()))


@cache
def best(turn, waiting, board):
    if turn == 10:
        return 0
    roll = dice[turn]
    result = 0
    movable = sorted(board) + (["o0"] if waiting else [])
    for name in movable:
        left = waiting - (name == "o0")
        rest = board - {name}
        if roll > len(ahead[name]):
            result = max(result, best(turn + 1, left, rest))
            continue
        target = ahead[name][roll - 1]
        if target in rest:
            continue
        gain = int(target[1:])
        result = max(result, gain + best(turn + 1, left, rest | {target}))
    return result


print(best(0, 4, frozenset()))

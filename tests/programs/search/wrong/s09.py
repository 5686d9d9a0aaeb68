import sys
import copy


def advance(piece, n):
    for k in range(n):
        num, inner = piece["num"], piece["inner"]
        if num == 40:
            piece["done"] = True
            return
        if inner:
            piece["num"] = INNER[num]
            piece["inner"] = piece["num"] != 40
        elif k == 0 and num in TURN:
            piece["num"] = TURN[num]
            piece["inner"] = True
        else:
            piece["num"] += 2


def backtrack(idx, acc, pieces, stand):
    if idx == 10:
        return acc
    best = 0
    tried = set()
    for i in range(4):
        old = pieces[i]
        if old["done"]:
            continue
        if old["num"] in tried:
            continue
        tried.add(old["num"])
        after = copy.deepcopy(pieces)
        new = after[i]
        advance(new, rolls[idx])
        if not new["done"] and stand[new["inner"]][new["num"]]:
            continue
        stand2 = copy.deepcopy(stand)
        stand2[old["inner"]][old["num"]] = False
        if not new["done"]:
            stand2[new["inner"]][new["num"]] = True
        best = max(best, backtrack(idx + 1, acc + (0 if new["done"] else new["num"]), after, stand2))
    return best


INNER = {13: 16, 16: 19, 19: 25, 22: 24, 24: 25, 28: 27, 27: 26, 26: 25, 25: 30, 30: 35, 35: 40}
TURN = {10: 13, 20: 22, 30: 28}
rolls = list(map(int, sys.stdin.readline().split()))
begin = [{"num": 0, "inner": False, "done": False} for _ in range(4)]
print(backtrack(0, 0, begin, [[False] * 41, [False] * 41]))

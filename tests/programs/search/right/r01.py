from itertools import product

D = list(map(int, input().split()))
N = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32,
     22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32]
P = [i * 2 for i in range(21)] + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
jump = []
for c in range(33):
    row = [c, {5: 21, 10: 24, 15: 26}.get(c, N[c])]
    while len(row) < 6:
        row.append(N[row[-1]])
    jump.append(row)

best = 0
for tail in product(range(4), repeat=9):
    at = [0, 0, 0, 0]
    got = 0
    for who, d in zip((0,) + tail, D):
        to = jump[at[who]][d]
        if at[who] == 32 or (to != 32 and to in at):
            break
        at[who] = to
        got += P[to]
    else:
        if got > best:
            best = got
print(best)

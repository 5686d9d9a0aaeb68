END = 32
NEXT = [*range(1, 21), END, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, END]
SCORE = [*range(0, 41, 2), 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
BLUE = {5: 21, 10: 24, 15: 26}
dice = list(map(int, input().split()))


def walk(square, roll):
    square = BLUE.get(square, NEXT[square])
    for _ in range(roll - 1):
        square = NEXT[square]
    return square


def play(order):
    at = [0] * 4
    total = 0
    for piece, roll in zip(order, dice):
        to = walk(at[piece], roll)
        if at[piece] == END or (to != END and to in at):
            return 0
        at[piece] = to
        total += SCORE[to]
    return total


order = [0] * 10
answer = 0
while True:
    answer = max(answer, play(order))
    k = 9
    while k >= 0 and order[k] == 3:
        order[k] = 0
        k -= 1
    if k < 0:
        break
    order[k] += 1
print(answer)

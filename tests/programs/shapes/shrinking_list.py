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


def best(turn, at):
    if turn == 10:
        return 0
    most = 0
    for piece in range(len(at)):
        to = walk(at[piece], dice[turn])
        if to not in at:
            moved = [] if to == END else [to]
            most = max(most, SCORE[to] + best(turn + 1, at[:piece] + moved + at[piece + 1 :]))
    return most


print(best(0, [0] * 4))

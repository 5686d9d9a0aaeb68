def make_board():
    nxt = {}
    for n in range(0, 40, 2):
        nxt[n] = n + 2
    nxt[40] = None
    # 안쪽 칸은 음수
    for line in ([-13, -16, -19, -25], [-22, -24, -25],
                 [-28, -27, -26, -25], [-25, -30, -35, 40]):
        for a, b in zip(line, line[1:]):
            nxt[a] = b
    return nxt


def get_dest(p, count):
    if p in BLUE:
        p = BLUE[p]
        count -= 1
    while count > 0 and p is not None:
        p = NEXT[p]
        count -= 1
    return p


def main():
    dice = list(map(int, input().split()))
    answer = 0
    stack = [(0, 0, [0, 0, 0, 0])]

    while stack:
        turn, score, pos = stack.pop()
        if turn == 10:
            answer = max(answer, score)
            continue

        i = 0
        while i < 4:
            if pos[i] is None:
                continue
            dest = get_dest(pos[i], dice[turn])
            if dest is not None and dest in pos:
                continue
            new_pos = pos[:]
            new_pos[i] = dest
            stack.append((turn + 1, score + abs(dest or 0), new_pos))
            if pos[i] == 0:
                break
            i += 1

    print(answer)


NEXT = make_board()
BLUE = {10: -13, 20: -22, 30: -28}
main()

# 말 상태 = (칸에 적힌 수, 안쪽 길 여부)
INNER = {13: 16, 16: 19, 19: 25, 22: 24, 24: 25,
         28: 27, 27: 26, 26: 25, 25: 30, 30: 35, 35: 40, 40: 42}
ENTER = {10: 13, 20: 22, 30: 28}


def move(num, inside, k):
    if not inside and num in ENTER:
        num, inside = ENTER[num], True
        k -= 1
    if not inside:
        return num + 2 * k, False
    for _ in range(k):
        num = INNER[num]
        if num > 40:
            break
    return num, True


def simulate():
    state = [(0, False)] * 4
    total = 0
    for t in range(10):
        who = picked[t]
        num, inside = state[who]
        if num >= 40:
            return -1
        after = move(num, inside, dices[t])
        if after[0] <= 40:
            if after in state:
                return -1
            total += after[0]
        state[who] = after
    return total


def make_case(cnt, used):
    global max_score
    if cnt == 10:
        max_score = max(max_score, simulate())
        return
    for h in range(min(used + 1, 4)):
        picked.append(h)
        make_case(cnt + 1, max(used, h + 1))
        picked.pop()


if __name__ == "__main__":
    dices = list(map(int, input().split()))
    picked = []
    max_score = 0
    make_case(0, 0)
    print(max_score)

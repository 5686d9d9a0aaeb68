arr = list(map(int, input().split()))
INNER = {13: 16, 16: 19, 19: 25, 22: 24, 24: 25, 28: 27, 27: 26, 26: 25,
         25: 30, 30: 35, 35: 40}
BLUE = {10: 13, 20: 22, 30: 28}
END = (0, True)


# 말의 상태: (칸에 적힌 수, 안쪽 길인지)
def move(horse, n):
    num, inside = horse
    if num in BLUE:
        num, inside = BLUE[num], True
        n -= 1
    for _ in range(n):
        if num == 40:
            return END
        num = INNER[num] if inside else num + 2
    if num == 40:
        inside = False
    return num, inside


def pick(k, me, x, y, z, total):
    if me == END:
        return 0
    me = move(me, arr[k])
    if me != END and me in (x, y, z):
        return 0
    return dfs(k + 1, me, x, y, z, total + me[0])


def dfs(k, a, b, c, d, total):
    if k == 10:
        return total
    r1 = pick(k, a, b, c, d, total)
    r2 = pick(k, b, a, c, d, total)
    r3 = pick(k, c, a, b, d, total)
    r4 = pick(k, d, a, b, c, total)
    return max(r1, r2, r3, r4)


s = (0, False)
print(dfs(0, s, s, s, s, 0))

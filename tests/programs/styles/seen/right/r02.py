# 안쪽 칸은 음수. 상태는 (대기 중인 말 수, 판 위에 있는 칸의 집합)
INNER = {-13: -16, -16: -19, -19: -25, -22: -24, -24: -25, -28: -27,
         -27: -26, -26: -25, -25: -30, -30: -35, -35: 40}
BLUE = {10: -13, 20: -22, 30: -28}


def walk(p, n):
    if p in BLUE:
        p, n = BLUE[p], n - 1
    for _ in range(n):
        p = INNER.get(p, p + 2)
    return p


dp = {(4, frozenset()): 0}
for d in map(int, input().split()):
    new = {}
    for (wait, cells), total in dp.items():
        for p in list(cells) + ([0] if wait else []):
            q = walk(p, d)
            if q in cells:
                continue
            rest, gain = cells - {p}, 0
            if q <= 40:
                rest, gain = rest | {q}, abs(q)
            key = (wait - (p == 0), rest)
            new[key] = max(new.get(key, 0), total + gain)
    dp = new
print(max(dp.values()))

import sys

conn = {i: i + 1 for i in range(32)}
conn[20] = 32
conn[23] = 29
conn[25] = 29
conn[31] = 20
conn[32] = 32
side = {5: 21, 10: 24, 15: 26}
pts = list(range(0, 42, 2)) + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]


def go(now, remain):
    if now in side:
        now = side[now]
        remain -= 1
    while remain > 0:
        now = conn[now]
    return now


def recur(level, value):
    global max_value
    if level == 10:
        if value > max_value:
            max_value = value
        return
    for idx in range(4):
        prev = units[idx]
        if prev == 32:
            continue
        dest = go(prev, cmds[level])
        if dest < 32 and dest in units:
            continue
        units[idx] = dest
        recur(level + 1, value + pts[dest])
        units[idx] = prev


cmds = list(map(int, sys.stdin.readline().split()))
units = [0] * 4
max_value = 0
recur(0, 0)
print(max_value)

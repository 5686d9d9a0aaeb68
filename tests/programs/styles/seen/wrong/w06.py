from collections import deque


class Node:
    def __init__(self, score, red=None):
        self.score = score
        self.red = red
        self.blue = None


def chain(scores, tail):
    for s in reversed(scores):
        tail = Node(s, tail)
    return tail


goal = Node(0)
goal.red = goal
top = Node(40, goal)
start = chain(range(0, 40, 2), top)
short = {10: [13, 16, 19], 20: [22, 24], 30: [28, 27, 26]}
node = start
while node is not top:
    if node.score in short:
        node.blue = chain(short[node.score] + [25, 30, 35], top)
    node = node.red

dice = list(map(int, input().split()))
answer = 0
q = deque([(0, 0, (start,) * 4)])
while q:
    t, total, horses = q.popleft()
    if t == 10:
        answer = max(answer, total)
        continue
    for i, h in enumerate(horses):
        if h is goal or horses.index(h) < i:
            continue
        h = h.blue or h.red
        for _ in range(dice[t] - 1):
            h = h.red
        if h is not goal and h in horses:
            continue
        q.append((t + 1, total + h.score, horses[:i] + (h,) + horses[i + 1:]))
print(answer)

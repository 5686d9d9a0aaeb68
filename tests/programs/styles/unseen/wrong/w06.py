from collections import deque

# 100번대: 10에서 꺾음, 200번대: 20, 300번대: 30, 400번대: 가운데부터
GOAL = 999
center = [400, 401, 402, 20]
paths = [list(range(21)),
         [5, 101, 102, 103] + center,
         [10, 201, 202] + center,
         [15, 301, 302, 303] + center]
value = {i: i * 2 for i in range(21)}
value.update({101: 13, 102: 16, 103: 19, 201: 22, 202: 24, 301: 28, 302: 27,
              303: 26, 400: 25, 401: 30, 402: 35, GOAL: 0})
ahead = {}
for path in paths:
    for i, cell in enumerate(path):
        ahead[cell] = path[i + 1:] + [GOAL] * 5


def bfs(yut):
    q = deque([(0, 0, (0, 0, 0, 0))])
    visited = set()
    best = 0
    while q:
        t, s, mals = q.popleft()
        if t == 10:
            best = max(best, s)
            continue
        for m in range(4):
            if mals[m] == GOAL:
                continue
            to = ahead[mals[m]][yut[t] - 1]
            if to != GOAL and to in mals:
                continue
            new_mals = mals[:m] + (to,) + mals[m + 1:]
            key = (t + 1, new_mals)
            if key not in visited:
                visited.add(key)
                q.append((t + 1, s + value[to], new_mals))
    return best


print(bfs(list(map(int, input().split()))))

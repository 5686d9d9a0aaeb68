import heapq

dice = list(map(int, input().split()))
paths = [list(range(21)), [5, 21, 22, 23, 29, 30, 31, 20],
         [10, 24, 25, 29, 30, 31, 20], [15, 26, 27, 28, 29, 30, 31, 20]]
value = [2 * i for i in range(21)] + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
ahead = {}
for path in paths:
    for i, cell in enumerate(path):
        ahead[cell] = path[i:] + [32] * 5

# 매 턴 (40 - 점수)를 비용으로 두고 다익스트라
heap = [(0, 0, (0, 0, 0, 0))]
done = set()
while heap:
    cost, t, state = heapq.heappop(heap)
    if t == 10:
        print(400 - cost)
        break
    if (t, state) in done:
        continue
    done.add((t, state))
    for cell in set(state) - {32}:
        to = ahead[cell][dice[t]]
        if to != 32 and to in state:
            continue
        moved = list(state)
        moved.remove(cell)
        heapq.heappush(heap, (cost + 40 - value[to], t + 1, tuple(sorted(moved + [to]))))

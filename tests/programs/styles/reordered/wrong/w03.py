import heapq

graph = {i: i + 2 for i in range(0, 40, 2)}
graph.update({113: 116, 116: 119, 119: 125, 122: 124, 124: 125})
graph.update({128: 127, 127: 126, 126: 125, 125: 130, 130: 135, 135: 40})
graph[40] = -1
shortcut = {10: 113, 20: 122, 30: 128}


def walk(square, steps):
    square = shortcut.get(square, graph[square])
    while steps > 1 and square != -1:
        square = graph[square]
        steps -= 1
    return square


def solve(dice):
    answer = 0
    heap = [(0, 0, (0, 0, 0, 0))]
    seen = {}
    while heap:
        turn, minus, pieces = heapq.heappop(heap)
        if turn == 10:
            answer = max(answer, -minus)
            continue
        for i, square in enumerate(pieces):
            others = pieces[:i] + pieces[i + 1:]
            target = walk(square, dice[turn])
            if target in others:
                continue
            if target == -1:
                state, gain = others, 0
            else:
                state, gain = tuple(sorted((*others, target))), target % 100
            key = (turn + 1, sum(state))
            if seen.get(key, -1) >= gain - minus:
                continue
            seen[key] = gain - minus
            heapq.heappush(heap, (turn + 1, minus - gain, state))
    return answer


print(solve(list(map(int, input().split()))))

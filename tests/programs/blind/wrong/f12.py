class Node:
    def __init__(self, score):
        self.score = score
        self.next = None
        self.blue = None


def chain(scores, tail):
    for s in reversed(scores):
        node = Node(s)
        node.next = tail
        tail = node
    return tail


def find(node, score):
    while node.score != score:
        node = node.next
    return node


END = Node(0)
END.next = END
START = chain(range(0, 42, 2), END)
MID = chain([25, 30, 35], find(START, 40))
find(START, 10).blue = chain([13, 16, 19], MID)
find(START, 20).blue = chain([22, 24], MID)
find(START, 30).blue = chain([28, 27, 26], MID)


def dfs(depth, started, total):
    global best
    if depth == 10:
        if total > best:
            best = total
        return

    # 출발 안 한 말은 다 똑같으니까 하나만 본다
    limit = min(started + 1, 3)
    for i in range(limit):
        here = tokens[i]
        if here is END:
            continue
        there = here.blue or here.next
        for _ in range(moves[depth] - 1):
            there = there.next
        if there is not END and there in tokens:
            continue
        tokens[i] = there
        dfs(depth + 1, max(started, i + 1), total + there.score)
        tokens[i] = here


moves = list(map(int, input().split()))
tokens = [START] * 4
best = 0
dfs(0, 0, 0)
print(best)

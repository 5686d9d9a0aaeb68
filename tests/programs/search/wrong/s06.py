from copy import deepcopy


class Node:
    def __init__(self, score):
        self.score = score
        self.red = None
        self.blue = None


def chain(scores, tail):
    nodes = [Node(s) for s in scores]
    for a, b in zip(nodes, nodes[1:] + [tail]):
        a.red = b
    return nodes


class Game:
    def __init__(self, dice):
        self.dice = dice
        self.end = Node(0)
        ring = chain(range(0, 42, 2), self.end)
        center = chain([25, 30, 35], ring[20])[0]
        ring[5].blue = chain([13, 16, 19], center)[0]
        ring[10].blue = chain([22, 24], center)[0]
        ring[15].blue = chain([28, 27, 26], center)[0]
        self.start = ring[0]
        self.record = [0] * 11

    def destination(self, node, count):
        node = node.blue or node.red
        for _ in range(count - 1):
            if node is self.end:
                break
            node = node.red
        return node

    def replay(self, order):
        horses = [self.start] * 4
        total = 0
        for who, count in zip(order, self.dice):
            if horses[who] is self.end:
                return None
            dst = self.destination(horses[who], count)
            if dst is not self.end and dst in horses:
                return None
            horses[who] = dst
            total += dst.score
        return total

    def search(self, order):
        turn, total = len(order), self.replay(order)
        if total is None:
            return
        if turn >= 8 and total + 50 < self.record[turn]:
            return
        self.record[turn] = max(self.record[turn], total)
        if turn == 10:
            return
        for who in range(4):
            longer = deepcopy(order)
            longer.append(who)
            self.search(longer)


game = Game(list(map(int, input().split())))
game.search([])
print(game.record[10])

import copy

class Mal:
    def __init__(self):
        self.road = 0
        self.step = 0
        self.out = False

    def name(self):
        if self.road > 0 and self.step > self.road * 5 and self.point() != 40:
            return 'in' + str(self.point())
        return 'ring' + str(self.point())

    def point(self):
        return 0 if self.out else roads[self.road][self.step]

    def go(self, n):
        if self.road == 0 and self.step in (5, 10, 15):
            self.road = self.step // 5
        self.step += n
        if self.step >= len(roads[self.road]):
            self.out = True

base = list(range(0, 41, 2))
roads = [base,
         base[:6] + [13, 16, 19, 25, 30, 35, 40],
         base[:11] + [22, 24, 25, 30, 35, 40],
         base[:16] + [28, 27, 26, 25, 30, 35, 40]]

def pick(turn, used):
    if turn == 10:
        return 0
    top = 0
    # 출발 안 한 말은 하나만 보면 된다
    for i in range(min(used + 1, 4)):
        keep = mals[i]
        if keep.out:
            continue
        m = copy.deepcopy(mals)[i]
        m.go(dice[turn])
        if not m.out and m.name() in [o.name() for o in mals if not o.out]:
            continue
        mals[i] = m
        top = max(top, m.point() + pick(turn + 1, max(used, i + 1)))
        mals[i] = keep
    return top

dice = list(map(int, input().split()))
mals = [Mal() for _ in range(4)]
print(pick(0, 0))

red = {'S': 'o2', 'o40': 'E', 'E': 'E',
       'a13': 'a16', 'a16': 'a19', 'a19': 'm25',
       'b22': 'b24', 'b24': 'm25',
       'c28': 'c27', 'c27': 'm25', 'c26': 'm25',
       'm25': 'm30', 'm30': 'm35', 'm35': 'o40'}
for n in range(2, 40, 2):
    red['o' + str(n)] = 'o' + str(n + 2)
blue = {'o10': 'a13', 'o20': 'b22', 'o30': 'c28'}


def go(here, cnt):
    if here in blue:
        here = blue[here]
        cnt -= 1
    while cnt:
        here = red[here]
        cnt -= 1
    return here


def dfs(turn, total, pieces):
    if (turn, total) in checked:
        return
    checked.add((turn, total))
    if turn == 10:
        results.append(total)
        return
    for idx, p in enumerate(pieces):
        if p == 'E':
            continue
        dest = go(p, nums[turn])
        copied = pieces[:]
        copied[idx] = dest
        if dest == 'E':
            dfs(turn + 1, total, copied)
        elif dest not in pieces:
            dfs(turn + 1, total + int(dest[1:]), copied)


nums = [int(x) for x in input().split()]
checked = set()
results = []
dfs(0, 0, ['S'] * 4)
print(max(results))

red = {str(i): str(i + 2) for i in range(0, 40, 2)}
red.update({'40': 'end', 'a13': 'a16', 'a16': 'a19', 'a19': 'm25',
            'b22': 'b24', 'b24': 'm25', 'c28': 'c27', 'c27': 'c26',
            'c26': 'm25', 'm25': 'm30', 'm30': 'm35', 'm35': '40',
            'end': 'end'})
blue = {'10': 'a13', '20': 'b22', '30': 'c28'}
value = {k: int(k.lstrip('abcm')) for k in red if k != 'end'}


def move(i, cnt):
    cur = blue.get(pieces[i], red[pieces[i]])
    for _ in range(cnt - 1):
        cur = red[cur]
    if cur != 'end' and cur in pieces:
        return False
    pieces[i] = cur
    return value.get(cur, 0)


def solve(turn, acc):
    if turn == 10:
        results.add(acc)
        return
    for i in range(4):
        origin = pieces[i]
        if origin == 'end':
            continue
        got = move(i, yut[turn])
        if got:
            solve(turn + 1, acc + got)
        pieces[i] = origin


yut = [int(x) for x in input().split()]
pieces = ['0'] * 4
results = {0}
solve(0, 0)
print(max(results))

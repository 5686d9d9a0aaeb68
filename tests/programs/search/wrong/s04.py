RED = {'S': 'o2', 'o40': 'E', 'i13': 'i16', 'i16': 'i19', 'i19': 'i25', 'i22': 'i24', 'i24': 'i25',
       'i28': 'i27', 'i27': 'i26', 'i26': 'i25', 'i25': 'i30', 'i30': 'i35', 'i35': 'o40', 'E': 'E'}
for n in range(2, 40, 2):
    RED[f'o{n}'] = f'o{n + 2}'
BLUE = {'o10': 'i13', 'o20': 'i22', 'o30': 'i28'}


def walk(square, steps):
    square = BLUE.get(square, RED[square])
    for _ in range(steps - 1):
        square = RED[square]
    return square


def value(square):
    return 0 if square == 'E' else int(square[1:])


def best_from(turn, tokens, rolls):
    if turn == len(rolls):
        return 0
    options = []
    for who, here in enumerate(tokens):
        if here == 'E':
            continue
        there = walk(here, rolls[turn])
        if there != 'E' and there in tokens:
            continue
        if turn >= 8 and there == 'o40':
            options = [(who, there)]
            break
        options.append((who, there))
    best = 0
    for who, there in options:
        after = tokens[:who] + (there,) + tokens[who + 1:]
        best = max(best, value(there) + best_from(turn + 1, after, rolls))
    return best


if __name__ == '__main__':
    print(best_from(0, ('S',) * 4, [int(t) for t in input().split()]))

dice = [int(x) for x in input().split()]

center = ['c25', 'c30', 'c35', 'o40']
routes = {
    'out': ['o' + str(n) for n in range(0, 41, 2)],
    'o10': ['o10', 'a13', 'a16', 'a19'] + center,
    'o20': ['o20', 'b22', 'b24'] + center,
    'o30': ['o30', 'd28', 'd27', 'd26'] + center,
}


def names(horses):
    return [routes[r][k] for r, k in horses]


def solution(t, horses):
    # horses : 아직 도착 안 한 말들
    if t == 10:
        return 0
    ret = 0
    for i, (r, k) in enumerate(horses):
        if (r, k) in horses[:i]:
            continue
        others = horses[:i] + horses[i+1:]
        k += dice[t]
        if k == len(routes[r]):
            ret = max(ret, solution(t+1, others))
            continue
        name = routes[r][k]
        if name in names(others):
            continue
        if name in routes:
            r, k = name, 0
        ret = max(ret, int(name[1:]) + solution(t+1, others + [(r, k)]))
    return ret


print(solution(0, [('out', 0)] * 4))

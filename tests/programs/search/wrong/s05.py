import copy

def move(p, n):
    if p == 5:
        p, n = 101, n-1
    elif p == 10:
        p, n = 201, n-1
    elif p == 15:
        p, n = 301, n-1
    while n > 0:
        if p in (103, 202, 303):
            p = 401
        elif p == 403:
            p = 20
        elif p == 20:
            return -1
        else:
            p += 1
        n -= 1
    return p

def dfs(n, sm, v):
    global mx
    if n == 5 and sm < 30:
        return
    if n == 10:
        if sm > mx:
            mx = sm
        return
    for j in range(4):
        if v[j] == -1:
            continue
        s = v[j]
        e = move(s, lst[n])
        if e != -1 and e in v:
            continue
        nv = copy.deepcopy(v)
        nv[j] = e
        dfs(n+1, sm+tbl[e], nv)

tbl = {-1: 0, 101: 13, 102: 16, 103: 19, 201: 22, 202: 24, 301: 28, 302: 27, 303: 26, 401: 25, 402: 30, 403: 35}
for i in range(21):
    tbl[i] = i*2
lst = list(map(int, input().split()))
mx = 0
dfs(0, 0, [0, 0, 0, 0])
print(mx)

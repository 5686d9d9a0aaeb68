L = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40],
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40]
]
visited = [[0]*len(l) for l in L]
mals = [[0, 0] for _ in range(4)]
A = list(map(int, input().split()))
res = 0

def sol(k, hap):
    global res
    if k == 10:
        res = max(res, hap)
        return
    for m in range(4):
        r, c = mals[m]
        nr, nc = r, c + A[k]
        if nc >= len(L[r]):
            nc = len(L[r]) - 1
        if L[nr][nc] in (10, 20, 30):
            nr, nc = L[nr][nc] // 10, 0
        if visited[nr][nc]:
            continue
        visited[r][c] = 0
        visited[nr][nc] = 1
        mals[m] = [nr, nc]
        sol(k+1, hap + L[nr][nc])
        mals[m] = [r, c]
        visited[nr][nc] = 0
        visited[r][c] = 1

sol(0, 0)
print(res)

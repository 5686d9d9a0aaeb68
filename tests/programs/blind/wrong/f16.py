yut = list(map(int,input().split()))

# (구역, 점수) 로 위치 표시. 0 바깥 / 1,2,3 지름길 / 4 가운데 / 5 도착
def step(z,v):
    if z==0:
        return (5,0) if v==40 else (0,v+2)
    if z==1:
        return (4,25) if v==19 else (1,v+3)
    if z==2:
        return (4,25) if v==24 else (2,v+2)
    if z==3:
        return (4,25) if v==26 else (3,v-1)
    if z==4:
        return (0,40) if v==35 else (4,v+5)
    return (5,0)

corner = {(0,10):(1,13), (0,20):(2,22), (0,30):(3,28)}

def go(p,n):
    p = corner[p] if p in corner else step(*p)
    for _ in range(n-1):
        p = step(*p)
    return p

now = [(0, [(0,0)]*4)]
for y in yut:
    cand = []
    for total,mal in now:
        for p in sorted(set(mal)):
            if p[0]==5: continue
            q = go(p,y)
            if q[0]!=5 and q in mal: continue
            tmp = list(mal)
            tmp[tmp.index(p)] = q
            cand.append((total+q[1], tmp))
    now = [max(cand)]

print(max(now)[0])

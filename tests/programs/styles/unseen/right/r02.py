import heapq

# 매 턴 40점에서 손해 본 만큼을 비용으로 보고 다익스트라
R = dict(zip("abcdefghijklmnopqrstu" "ABCDEFGHXYZ.", "bcdefghijklmnopqrstu." "BCXEXGHXYZu."))
B = {"f": "A", "k": "D", "p": "F"}
P = dict(zip("ABCDEFGHXYZ.", (13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0)))
P.update((chr(97 + i), 2 * i) for i in range(21))

d = [int(x) for x in input().split()]
pq = [(0, 0, "aaaa")]
done = set()
while pq:
    loss, t, s = heapq.heappop(pq)
    if t == 10:
        print(400 - loss)
        break
    if (t, s) in done:
        continue
    done.add((t, s))
    for c in s.replace(".", ""):
        e = B.get(c, R[c])
        for _ in range(d[t] - 1):
            e = R[e]
        if e == "." or e not in s:
            heapq.heappush(pq, (loss + 40 - P[e], t + 1, "".join(sorted(s.replace(c, e, 1)))))

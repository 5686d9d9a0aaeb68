red = {n: n + 2 for n in range(0, 40, 2)}
red.update({40: 1000, -13: -16, -16: -19, -19: -25, -22: -24, -24: -25, -28: -27,
            -27: -26, -26: -25, -25: -30, -30: -35, -35: 40, 1000: 1000})
blue = {10: -13, 20: -22, 30: -28}  # 안쪽 칸은 음수

def f(t, s):
  global ans
  if t == 10:
    ans = max(ans, s)
    return
  if t == 9 and s + max(abs(k) for k in red if k != 1000) <= ans:
    return
  for i in range(4):
    a = b = m[i]
    if a == 1000: continue
    for j in range(d[t]):
      b = blue[b] if j == 0 and b in blue else red[b]
    if b != 1000 and b in m: continue
    m[i] = b
    f(t + 1, s + abs(b) % 1000)
    m[i] = a

d = [*map(int, input().split())]
m = [0] * 4
ans = 0
f(0, 0)
print(ans)

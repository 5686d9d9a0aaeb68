import sys

# 칸에 적힌 수를 번호로 사용, 안쪽 칸은 +100
board = {i: i + 2 for i in range(0, 40, 2)}
board.update({
    113: 116, 116: 119, 119: 125,
    122: 124, 124: 125,
    128: 127, 127: 126, 126: 125,
    125: 130, 130: 135, 135: 40,
    40: -1,
})
shortcut = {10: 113, 20: 122, 30: 128}


def go(now, n):
    for i in range(n):
        if i == 0 and now in shortcut:
            now = shortcut[now]
        else:
            now = board[now]
        if now == -1:
            break
    return now


def solve(turn, players):
    if turn == 10:
        return 0

    best = 0
    for i in range(4):
        if players[i] == -1:
            continue
        dest = go(players[i], arr[turn])
        new_players = players[:]
        new_players[i] = dest
        if dest == -1:  # 도착하면 점수 없음
            best = max(best, solve(turn + 1, new_players))
        elif dest not in players:
            best = max(best, dest % 100 + solve(turn + 1, new_players))
    return best


arr = list(map(int, sys.stdin.readline().split()))
print(solve(0, [0, 0, 0, 0]))

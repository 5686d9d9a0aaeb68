#include <cstdio>

int dice[10], horse[4], ans;
int nxt[33] = {1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,21,23,24,30,26,30,28,29,30,31,32,20};
int val[33] = {0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,0,13,16,19,22,24,28,27,26,25,30,35};
int turn[33];
bool used[33];

void dfs(int cnt, int sum) {
	if (cnt == 10) {
		if (sum > ans) ans = sum;
		return;
	}
	if (sum + (10 - cnt) * 39 <= ans) return;
	for (int i = 0; i < 4; i++) {
		int prev = horse[i];
		if (prev == 21) continue;
		int now = turn[prev] ? turn[prev] : nxt[prev];
		for (int k = 1; k < dice[cnt]; k++) now = nxt[now];
		if (now != 21 && used[now]) continue;
		used[prev] = false; used[now] = true; horse[i] = now;
		dfs(cnt + 1, sum + val[now]);
		used[prev] = true; used[now] = false; horse[i] = prev;
	}
}

int main() {
	turn[5] = 22; turn[10] = 25; turn[15] = 27;
	for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
	dfs(0, 0);
	printf("%d\n", ans);
	return 0;
}

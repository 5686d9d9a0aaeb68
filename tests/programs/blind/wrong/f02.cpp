#include <iostream>
#include <algorithm>
using namespace std;

const int GOAL = 21;
int dice[10];
int horse[4];
int nxt[33], turnTo[33], val[33];
int ans;

void makeMap() {
	for (int i = 0; i <= 20; i++) {
		nxt[i] = i + 1;
		val[i] = i * 2;
	}
	nxt[GOAL] = GOAL;

	// 안쪽 길
	turnTo[5] = 22; turnTo[10] = 25; turnTo[15] = 27;
	nxt[22] = 23; nxt[23] = 24; nxt[24] = 30;
	nxt[25] = 26; nxt[26] = 30;
	nxt[27] = 28; nxt[28] = 29; nxt[29] = 30;
	nxt[30] = 31; nxt[31] = 32; nxt[32] = 20;

	val[22] = 13; val[23] = 16; val[24] = 19;
	val[25] = 22; val[26] = 24;
	val[27] = 28; val[28] = 27; val[29] = 26;
	val[30] = 25; val[31] = 30; val[32] = 35;
}

bool canGo(int p) {
	for (int i = 0; i < 4; i++) {
		if (horse[i] == p) return false;
	}
	return true;
}

void dfs(int cnt, int sum) {
	if (cnt == 10) {
		ans = max(ans, sum);
		return;
	}
	for (int i = 0; i < 4; i++) {
		int from = horse[i];
		if (from == GOAL) continue;

		int to = turnTo[from] ? turnTo[from] : nxt[from];
		for (int k = 1; k < dice[cnt]; k++) to = nxt[to];

		if (!canGo(to)) continue;

		horse[i] = to;
		dfs(cnt + 1, sum + val[to]);
		horse[i] = from;
	}
}

int main() {
	for (int i = 0; i < 10; i++) cin >> dice[i];
	makeMap();
	dfs(0, 0);
	cout << ans << "\n";
	return 0;
}

#include <iostream>
#include <algorithm>
using namespace std;

int arr[10];
int mal[4];
int nx[33], bl[33], sc[33];
int ans;

void init() {
	for (int i = 0; i <= 20; i++) { nx[i] = i + 1; sc[i] = i * 2; }
	int s[] = { 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35 };
	for (int i = 22; i <= 32; i++) { nx[i] = i + 1; sc[i] = s[i - 22]; }
	nx[21] = 21; nx[24] = 30; nx[26] = 30; nx[32] = 20;
	bl[5] = 22; bl[10] = 25; bl[15] = 27;
}

bool exist(int p) {
	for (int i = 0; i < 4; i++)
		if (mal[i] == p) return true;
	return false;
}

void dfs(int idx, int sum) {
	if (idx == 10) {
		ans = max(ans, sum);
		return;
	}
	for (int i = 0; i < 4; i++) {
		int pre = mal[i];
		if (pre == 21) continue;
		int cur = bl[pre] ? bl[pre] : nx[pre];
		for (int j = 1; j < arr[idx]; j++) cur = nx[cur];
		if (cur != 21 && exist(cur)) continue;
		mal[i] == cur;
		dfs(idx + 1, sum + sc[cur]);
		mal[i] = pre;
	}
}

int main() {
	for (int i = 0; i < 10; i++) cin >> arr[i];
	init();
	dfs(0, 0);
	cout << ans;
}

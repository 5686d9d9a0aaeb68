#include <iostream>
#include <algorithm>
#include <unordered_map>
using namespace std;

int d[10];
int go_[33] = { 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,32,22,23,24,25,26,20,28,24,30,31,24,32 };
int pt[33] = { 0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,13,16,19,25,30,35,22,24,28,27,26,0 };
unordered_map<long long, int> dp[10];

// one bit for each occupied square, w pieces still waiting
int f(int t, long long mask, int w) {
	if (t == 10) return 0;
	long long key = mask * 5 + w;
	if (dp[t].count(key)) return dp[t][key];
	int r = 0;
	for (int c = 0; c < 32; c++) {
		if (c == 0 ? w == 0 : !(mask >> c & 1)) continue;
		int n = c == 5 ? 21 : c == 10 ? 27 : c == 15 ? 29 : go_[c];
		for (int k = 1; k < d[t]; k++) n = go_[n];
		if (mask >> n & 1) continue;
		long long nm = mask & ~(1LL << c);
		if (n != 32) nm |= 1LL << n;
		r = max(r, pt[n] + f(t + 1, nm, w - (c == 0)));
	}
	return dp[t][key] = r;
}

int main() {
	for (int& x : d) cin >> x;
	cout << f(0, 0, 4);
}

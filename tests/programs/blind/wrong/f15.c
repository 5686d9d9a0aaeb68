#include <stdio.h>
#include <string.h>

#define DONE 50

typedef struct {
	int at[4];
	int sum;
} Game;

int dice[10];
int board[DONE + 1];
int answer = 0;

void setup(void) {
	for (int i = 1; i <= 20; i++) board[i] = 2 * i;
	for (int i = 0; i < 3; i++) board[21 + i] = 13 + 3 * i;	// 왼쪽
	for (int i = 0; i < 2; i++) board[26 + i] = 22 + 2 * i;	// 아래
	for (int i = 0; i < 3; i++) board[31 + i] = 26 + i;	// 오른쪽
	for (int i = 0; i < 3; i++) board[41 + i] = 25 + 5 * i;	// 가운데
}

int forward(int x, int n) {
	switch (x) {
	case 5: x = 21; n--; break;
	case 10: x = 26; n--; break;
	case 15: x = 31; n--; break;
	}
	while (n--) {
		if (x == 20) return DONE;
		else if (x == 23 || x == 27 || x == 33) x = 41;
		else if (x == 43) x = 20;
		else x++;
	}
	return x;
}

void run(Game g, int t) {
	if (t == 10) {
		if (answer < g.sum) answer = g.sum;
		return;
	}
	for (int m = 0; m < 4; m++) {
		if (g.at[m] == DONE) continue;
		int x = forward(g.at[m], dice[t]);
		if (x != DONE && (x == g.at[0] || x == g.at[1] || x == g.at[2] || x == g.at[3]))
			continue;
		Game n = g;
		n.at[m] = x;
		n.sum += board[x];
		run(n, t + 1);
	}
}

int main() {
	Game g;
	memset(&g, 0, sizeof(g));
	for (int i = 0; i < 10; i++) scanf("%d", dice + i);
	setup();
	run(g, 0);
	printf("%d", answer);
	return 0;
}

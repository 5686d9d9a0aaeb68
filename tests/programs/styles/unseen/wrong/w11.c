#include <stdio.h>

/* way 0: 바깥, 1~3: 지름길, 4: 가운데 */
int map[4][21] = {
	{ 0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40 },
	{ 13,16,19 },
	{ 22,24 },
	{ 26,27,28 }
};
int len[4] = { 21,3,2,3 };
int mid[3] = { 25,30,35 };
int num[10];

int run(int code)
{
	int way[4] = { 0 }, dist[4] = { 0 };
	int i, j, sum = 0;

	for (i = 0; i < 10; i++, code /= 4) {
		int m = code % 4;
		int w = way[m], d = dist[m];

		if (w == 0 && d > 20) return 0;
		if (w == 0 && (d == 5 || d == 10 || d == 15)) {
			w = d / 5;
			d = -1;
		}
		d += num[i];
		if (w >= 1 && w <= 3 && d >= len[w]) {
			d -= len[w];
			w = 4;
		}
		if (w == 4 && d >= 3) {
			d += 17;
			w = 0;
		}
		if (w != 0 || d <= 20) {
			for (j = 0; j < 4; j++)
				if (way[j] == w && dist[j] == d) return 0;
			sum += w == 4 ? mid[d] : map[w][d];
		}
		way[m] = w;
		dist[m] = d;
	}
	return sum;
}

int main(void)
{
	int i, max = 0;

	for (i = 0; i < 10; i++) scanf("%d", &num[i]);
	for (i = 0; i < 1048576; i += 4) {
		int r = run(i);
		if (r > max) max = r;
	}
	printf("%d", max);
	return 0;
}

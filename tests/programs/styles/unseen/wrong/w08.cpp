#include <cstdio>
#include <vector>
using namespace std;

struct Mal { int line, idx; bool done; };

vector<int> jumsu[4] = {
	{0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,0},
	{10,13,16,19,25,30,35,40,0},
	{20,22,24,25,30,35,40,0},
	{30,28,27,26,25,30,35,40,0}
};
vector<int> bunho[4] = {
	{0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21},
	{5,22,23,24,40,41,42,20,21},
	{10,25,26,27,40,41,42,20,21},
	{15,28,29,30,40,41,42,20,21}
};
Mal mal[4];
int Dice[10], Answer;

bool Exist(int me, int line, int idx)
{
	for (int i = 0; i < 4; i++)
	{
		if (i == me) continue;
		if (bunho[mal[i].line][mal[i].idx] == bunho[line][idx]) return true;
	}
	return false;
}

void DFS(int cnt, int sum)
{
	if (cnt == 10)
	{
		if (Answer < sum) Answer = sum;
		return;
	}
	for (int i = 0; i < 4; i++)
	{
		if (mal[i].done) continue;
		Mal bak = mal[i];
		int line = bak.line, idx = bak.idx + Dice[cnt];
		if (line == 0 && idx <= 15 && idx % 5 == 0)
		{
			line = idx / 5;
			idx = 0;
		}
		int len = (int)jumsu[line].size();
		int get = 0;
		if (idx < len)
		{
			if (Exist(i, line, idx)) continue;
			get = jumsu[line][idx];
		}
		else idx = len - 1;
		mal[i] = { line, idx, idx >= len - 1 };
		DFS(cnt + 1, sum + get);
		mal[i] = bak;
	}
}

int main()
{
	for (int i = 0; i < 10; i++) scanf("%d", &Dice[i]);
	DFS(0, 0);
	printf("%d\n", Answer);
}

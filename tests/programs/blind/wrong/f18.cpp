#include <iostream>
#include <vector>
#include <queue>
#include <map>
using namespace std;

struct State
{
	int turn, score;
	vector<int> mal;
};

map<int, int> go_red, go_blue;
int Score[40];
int Dice[10];

void Setting()
{
	for (int i = 0; i <= 20; i++) go_red[i] = i + 1;
	go_red[21] = 21; // 도착
	for (int i = 1; i < 20; i++) Score[i] = i * 2;

	int id[11] = { 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32 };
	int to[11] = { 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20 };
	int sc[11] = { 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35 };
	for (int i = 0; i < 11; i++)
	{
		go_red[id[i]] = to[i];
		Score[id[i]] = sc[i];
	}
	go_blue[5] = 22;
	go_blue[10] = 25;
	go_blue[15] = 27;
}

int main()
{
	for (int i = 0; i < 10; i++) cin >> Dice[i];
	Setting();

	int Answer = 0;
	queue<State> Q;
	Q.push({ 0, 0, { 0, 0, 0, 0 } });
	while (!Q.empty())
	{
		State S = Q.front();
		Q.pop();
		if (S.turn == 10)
		{
			if (Answer < S.score) Answer = S.score;
			continue;
		}
		for (int i = 0; i < 4; i++)
		{
			int x = S.mal[i];
			if (x == 21) continue;
			if (i > 0 && S.mal[i - 1] == 0) continue; // 앞 번호 말부터 출발

			int remain = Dice[S.turn];
			if (go_blue.count(x))
			{
				x = go_blue[x];
			}
			while (remain--) x = go_red[x];

			bool same = false;
			for (int j = 0; j < 4; j++)
				same = (S.mal[j] == x);
			if (same && x != 21) continue;

			State N = S;
			N.turn++;
			N.mal[i] = x;
			N.score += Score[x];
			Q.push(N);
		}
	}
	cout << Answer << endl;
	return 0;
}

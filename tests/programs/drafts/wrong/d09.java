import java.io.*;
import java.util.*;

public class Main {

	static int[] next = new int[33], blue = new int[33];
	static int[] value = { 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 0, 13, 16,
			19, 22, 24, 28, 27, 26, 25, 30, 35 };
	static int[] numbers = new int[10], horses = new int[4];
	static int ans;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		for (int i = 0; i < 10; i++)
			numbers[i] = Integer.parseInt(st.nextToken());

		for (int i = 0; i < 33; i++)
			next[i] = i + 1;
		next[21] = 21;
		next[24] = next[26] = 30;
		next[32] = 20;
		blue[5] = 22;
		blue[10] = 25;
		blue[15] = 27;

		recur(0, 0);
		System.out.println(ans);
	}

	private static void recur(int depth, int score) {
		if (depth == 9) {
			ans = Math.max(ans, score);
			return;
		}
		for (int h = 0; h < 4; h++) {
			int origin = horses[h];
			if (origin == 21)
				continue;
			int now = origin;
			int left = numbers[depth];
			if (blue[now] != 0) {
				now = blue[now];
			}
			while (left-- > 0)
				now = next[now];

			boolean can = true;
			for (int other : horses)
				if (now != 21 && other == now)
					can = false;
			if (!can)
				continue;

			horses[h] = now;
			score += value[now];
			recur(depth + 1, score);
			horses[h] = origin;
		}
	}
}

import java.util.Scanner;

public class Main {
	static int[][] road = {
			{ 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40 },
			{ 0, 2, 4, 6, 8, 10, 13, 16, 19, 25, 30, 35, 40 },
			{ 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 25, 30, 35, 40 },
			{ 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 28, 27, 26, 25, 30, 35, 40 } };
	static int[] input = new int[10];
	static int[] type = new int[4];
	static int[] step = new int[4];

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 10; i++) {
			input[i] = sc.nextInt();
		}
		System.out.println(recur(0));
		sc.close();
	}

	private static int recur(int cnt) {
		if (cnt == 10) return 0;
		int best = -10000;
		for (int i = 0; i < 4; i++) {
			int t = type[i], s = step[i];
			if (s >= road[t].length) continue;
			int nt = t, ns = s + input[cnt];
			if (t == 0 && (ns == 5 || ns == 10 || ns == 15)) nt = ns / 5;

			int plus = 0;
			if (ns < road[nt].length) {
				if (!canGo(nt, ns)) continue;
				plus = road[nt][ns];
			}
			type[i] = nt;
			step[i] = ns;
			best = Math.max(best, plus + recur(cnt + 1));
			type[i] = t;
			step[i] = s;
		}
		return best;
	}

	private static boolean canGo(int t, int s) {
		int remain = road[t].length - s;
		for (int j = 0; j < 4; j++) {
			if (type[j] == t && step[j] == s) return false;
			// 25, 30, 35, 40은 공통
			if (remain <= 4 && remain == road[type[j]].length - step[j]) return false;
		}
		return true;
	}
}

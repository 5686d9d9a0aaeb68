import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {

	static final int END = -1;
	static int[] dice = new int[10];
	static List<Integer> horses = new ArrayList<>();
	static int answer;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		for (int i = 0; i < 10; i++)
			dice[i] = Integer.parseInt(st.nextToken());
		for (int i = 0; i < 4; i++)
			horses.add(0);

		dfs(0, 0);
		System.out.println(answer);
	}

	// 바깥 칸은 점수 그대로, 안쪽 칸은 100 + 점수
	static int oneStep(int p, boolean first) {
		if (first && p == 10) return 113;
		if (first && p == 20) return 122;
		if (first && p == 30) return 128;
		if (p == 40 || p == END) return END;
		if (p < 40) return p + 2;
		if (p == 119 || p == 124) return 125;
		if (p < 119) return p + 3;
		if (p == 122) return 124;
		if (p >= 126 && p <= 128) return p - 1;
		if (p == 135) return 40;
		return p + 5;
	}

	static boolean isTaken(Integer target) {
		for (Integer h : horses) {
			if (h == target)
				return true;
		}
		return false;
	}

	static void dfs(int depth, int sum) {
		if (depth == 10) {
			answer = Math.max(answer, sum);
			return;
		}

		for (int i = 0; i < 4; i++) {
			int now = horses.get(i);
			if (now == END)
				continue;

			int next = now;
			for (int k = 0; k < dice[depth]; k++)
				next = oneStep(next, k == 0);

			if (next != END && isTaken(next))
				continue;

			horses.set(i, next);
			dfs(depth + 1, next == END ? sum : sum + next % 100);
			horses.set(i, now);
		}
	}
}

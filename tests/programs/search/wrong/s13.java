import java.util.Arrays;
import java.util.HashSet;
import java.util.Scanner;

public class Main {

	static int[][] lanes = {
			{ 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 0 },
			{ 13, 16, 19 }, { 22, 24 }, { 28, 27, 26 }, { 25, 30, 35 } };
	static int[] input = new int[10];
	static Piece[] pieces = new Piece[4];
	static HashSet<String> checked = new HashSet<>();
	static int answer = 0;

	static class Piece {
		int lane, idx;

		Piece(int lane, int idx) {
			this.lane = lane;
			this.idx = idx;
		}

		boolean arrived() {
			return lane == 0 && idx == 21;
		}

		Piece step(boolean first) {
			if (arrived())
				return this;
			if (first && lane == 0 && (idx == 5 || idx == 10 || idx == 15))
				return new Piece(idx / 5, 0);
			if (idx + 1 < lanes[lane].length)
				return new Piece(lane, idx + 1);
			return lane == 4 ? new Piece(0, 20) : new Piece(4, 0);
		}
	}

	static String makeKey(int turn, int total) {
		int[] arr = new int[4];
		for (int i = 0; i < 4; i++)
			arr[i] = pieces[i].idx;
		Arrays.sort(arr);
		return turn + "/" + total + "/" + Arrays.toString(arr);
	}

	static void play(int turn, int total) {
		if (turn == 10) {
			answer = Math.max(answer, total);
			return;
		}
		if (!checked.add(makeKey(turn, total)))
			return;

		for (int i = 0; i < 4; i++) {
			Piece origin = pieces[i];
			if (origin.arrived())
				continue;
			Piece p = origin;
			for (int s = 0; s < input[turn]; s++)
				p = p.step(s == 0);
			boolean blocked = false;
			for (Piece o : pieces)
				if (!p.arrived() && o.lane == p.lane && o.idx == p.idx)
					blocked = true;
			if (blocked)
				continue;
			pieces[i] = p;
			play(turn + 1, total + lanes[p.lane][p.idx]);
			pieces[i] = origin;
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for (int i = 0; i < 10; i++)
			input[i] = sc.nextInt();
		for (int i = 0; i < 4; i++)
			pieces[i] = new Piece(0, 0);
		play(0, 0);
		System.out.println(answer);
	}
}

import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
	static class Node {
		int val;
		boolean full;
		Node next, fast;

		Node(int val) { this.val = val; }

		Node add(int... vals) {
			Node n = this;
			for (int v : vals) n = n.next = new Node(v);
			return n;
		}
	}

	static Node start = new Node(0), end;
	static Node[] mal = { start, start, start, start };
	static int[] dice = new int[10];
	static int result;

	public static void main(String[] args) throws Exception {
		String[] s = new BufferedReader(new InputStreamReader(System.in)).readLine().trim().split(" ");
		for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(s[i]);

		Node n10 = start.add(2, 4, 6, 8, 10);
		Node n20 = n10.add(12, 14, 16, 18, 20);
		Node n30 = n20.add(22, 24, 26, 28, 30);
		Node n40 = n30.add(32, 34, 36, 38, 40);
		end = n40.add(0);
		end.next = end;
		Node mid = new Node(25);
		mid.add(30, 35).next = n40;
		(n10.fast = new Node(13)).add(16, 19).next = mid;
		(n20.fast = new Node(22)).add(24).next = mid;
		(n30.fast = new Node(28)).add(27, 26).next = mid;

		perm(0, 0);
		System.out.println(result);
	}

	static void perm(int cnt, int sum) {
		if (cnt == 10) {
			result = Math.max(result, sum);
			return;
		}
		if (result - sum >= (10 - cnt) * 40) return;

		for (int i = 0; i < 4 && i <= cnt; i++) {
			Node from = mal[i];
			if (from == end) continue;
			Node to = from.fast != null ? from.fast : from.next;
			for (int d = 1; d < dice[cnt]; d++) to = to.next;
			if (to != end && to.full) continue;
			from.full = false;
			to.full = true;
			mal[i] = to;
			perm(cnt + 1, sum + to.val);
			mal[i] = from;
			to.full = false;
			from.full = true;
		}
	}
}

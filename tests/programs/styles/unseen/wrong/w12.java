import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static class Node {
        int score;
        Node next, fast;

        Node(int score) {
            this.score = score;
        }

        Node link(int... scores) {
            Node cur = this;
            for (int s : scores) {
                cur.next = new Node(s);
                cur = cur.next;
            }
            return cur;
        }
    }

    static int[] dice = new int[10];
    static Node[] horse = new Node[4];
    static Node end;
    static int max;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());

        Node start = new Node(0);
        Node n10 = start.link(2, 4, 6, 8, 10);
        Node n20 = n10.link(12, 14, 16, 18, 20);
        Node n30 = n20.link(22, 24, 26, 28, 30);
        Node n40 = n30.link(32, 34, 38, 40);
        end = n40.link(0);
        Node n25 = new Node(25);
        n25.link(30, 35).next = n40;
        n10.fast = new Node(13);
        n10.fast.link(16, 18).next = n25;
        n20.fast = new Node(22);
        n20.fast.link(24).next = n25;
        n30.fast = new Node(28);
        n30.fast.link(27, 26).next = n25;

        for (int i = 0; i < 4; i++) horse[i] = start;
        dfs(0, 0);
        System.out.println(max);
    }

    static void dfs(int depth, int sum) {
        if (depth == 10) {
            max = Math.max(max, sum);
            return;
        }
        for (int i = 0; i < 4; i++) {
            Node from = horse[i];
            if (from == end) continue;
            Node to = from.fast != null ? from.fast : from.next;
            for (int k = 1; k < dice[depth] && to != end; k++) to = to.next;
            if (to != end && isThere(to)) break;
            horse[i] = to;
            dfs(depth + 1, sum + to.score);
            horse[i] = from;
        }
    }

    static boolean isThere(Node n) {
        for (Node h : horse) {
            if (h == n) return true;
        }
        return false;
    }
}

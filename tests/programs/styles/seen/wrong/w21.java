import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static class Node {
        int score;
        boolean isEnd;
        Node next, fast;

        Node(int score) {
            this.score = score;
        }

        Node add(int s) {
            next = new Node(s);
            return next;
        }

        Node find(int s) {
            return score == s ? this : next.find(s);
        }
    }

    static int[] dice = new int[10], order = new int[10];
    static Node start = new Node(0);
    static int answer;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());
        Node tmp = start;
        for (int s = 2; s <= 40; s += 2) tmp = tmp.add(s);
        Node end = tmp.add(0);
        end.isEnd = true;
        end.next = end;
        Node cross = new Node(25);
        cross.add(30).add(35).next = tmp;
        tmp = start.find(10).fast = new Node(13);
        tmp.add(16).add(19).next = cross;
        tmp = start.find(20).fast = new Node(22);
        tmp.add(24).add(25).next = cross.next;
        tmp = start.find(30).fast = new Node(28);
        tmp.add(27).add(26).next = cross;
        permutation(0);
        System.out.println(answer);
    }

    static void permutation(int depth) {
        if (depth == 10) {
            answer = Math.max(answer, gameStart());
            return;
        }
        for (int i = 0; i < 4; i++) {
            order[depth] = i;
            permutation(depth + 1);
        }
    }

    static int gameStart() {
        Node[] markers = new Node[4];
        Arrays.fill(markers, start);
        int sum = 0;
        for (int i = 0; i < 10; i++) {
            Node cur = markers[order[i]];
            if (cur.isEnd) return 0;
            for (int j = 0; j < dice[i]; j++) {
                cur = j == 0 && cur.fast != null ? cur.fast : cur.next;
            }
            for (Node other : markers) {
                if (other == cur && !cur.isEnd) return 0;
            }
            markers[order[i]] = cur;
            sum += cur.score;
        }
        return sum;
    }
}

import java.io.*;
import java.util.*;

public class Main {
    static class Node {
        int score;
        boolean isEnd, occupied;
        Node next, blue;

        Node(int score) {
            this.score = score;
        }

        Node addNext(int score) {
            return next = new Node(score);
        }
    }

    static int[] dice = new int[10], order = new int[10];
    static Node start;
    static int answer;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());
        makeBoard();
        permutation(0);
        System.out.println(answer);
    }

    static void makeBoard() {
        Node[] outer = new Node[21];
        start = outer[0] = new Node(0);
        for (int i = 1; i <= 20; i++) outer[i] = outer[i - 1].addNext(i * 2);
        outer[20].addNext(0).isEnd = true;
        // 가운데 25로 모이는 지름길
        Node center = new Node(25);
        center.addNext(30).addNext(35).next = outer[20];
        outer[5].blue = new Node(13);
        outer[5].blue.addNext(16).addNext(19).next = center;
        outer[10].blue = new Node(22);
        outer[10].blue.addNext(24).next = center;
        outer[15].blue = new Node(28);
        outer[15].blue.addNext(27).addNext(26).next = center;
    }

    static void permutation(int cnt) {
        if (cnt == 10) {
            answer = Math.max(answer, game());
            return;
        }
        for (int i = 0; i < 4; i++) {
            order[cnt] = i;
            permutation(cnt + 1);
        }
    }

    static int game() {
        Node[] horses = {start, start, start, start};
        int sum = 0;
        for (int i = 0; i < 10; i++) {
            Node from = horses[order[i]];
            Node cur = from;
            for (int d = 0; d < dice[i] && !cur.isEnd; d++) {
                cur = (d == 0 && cur.blue != null) ? cur.blue : cur.next;
            }
            if (from.isEnd || (!cur.isEnd && cur.occupied)) {
                sum = 0; // 불가능한 순서
                break;
            }
            from.occupied = false;
            cur.occupied = true;
            horses[order[i]] = cur;
            sum += cur.score;
        }
        for (Node h : horses) h.occupied = false;
        return sum;
    }
}

import java.util.Scanner;

public class Main {
    static int[] next = new int[33], score = new int[33], dice = new int[10], horse = new int[4];
    static int answer;

    static void line(int first, int last, int... values) {
        for (int i = 0; i < values.length; i++) {
            score[first + i] = values[i];
            next[first + i] = i == values.length - 1 ? last : first + i + 1;
        }
    }

    // used: 지금까지 출발한 말의 수. 새 말은 하나만 꺼내 본다
    static void dfs(int turn, int used, int sum) {
        if (turn == 10) {
            answer = Math.max(answer, sum);
            return;
        }
        outer:
        for (int i = 0; i <= Math.min(used, 3); i++) {
            int from = horse[i];
            if (from == 32) continue;
            int to = from == 5 ? 21 : from == 10 ? 24 : from == 15 ? 26 : next[from];
            for (int k = 1; k < dice[turn]; k++) to = next[to];
            for (int j = 0; j < used; j++) {
                if (to != 32 && horse[j] == to) continue outer;
            }
            horse[i] = to;
            dfs(turn + 1, Math.max(used, i + 1), sum + score[to]);
            horse[i] = from;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 10; i++) dice[i] = sc.nextInt();
        for (int i = 0; i < 20; i++) line(i, i + 1, i * 2);
        line(20, 32, 40);
        line(21, 29, 13, 16, 19);
        line(24, 29, 22, 24);
        line(26, 29, 28, 27, 26);
        line(29, 20, 25, 30, 35);
        line(32, 32, 0);
        dfs(0, 0, 0);
        System.out.println(answer);
    }
}

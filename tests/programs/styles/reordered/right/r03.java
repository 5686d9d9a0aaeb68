import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;

class Main {
    record State(int turn, int score, List<Integer> pieces) {}

    static final int END = 500;
    static final int[][] LANES = {
        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38},
        {13, 16, 19},
        {22, 24},
        {28, 27, 26},
        {25, 30, 35, 40},
    };
    static final int[] AFTER = {403, 400, 400, 400, END};

    static int step(int at) {
        if (at == END) return END;
        int lane = at / 100;
        return at % 100 + 1 < LANES[lane].length ? at + 1 : AFTER[lane];
    }

    static int move(int from, int roll) {
        int at = from == 5 || from == 10 || from == 15 ? from * 20 : step(from);
        for (int i = 1; i < roll; i++) at = step(at);
        return at;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] dice = new int[10];
        for (int i = 0; i < 10; i++) dice[i] = in.nextInt();
        Queue<State> queue = new ArrayDeque<>();
        Set<State> seen = new HashSet<>();
        queue.add(new State(0, 0, List.of(0, 0, 0, 0)));
        int answer = 0;
        while (!queue.isEmpty()) {
            State now = queue.poll();
            if (now.turn() == 10) {
                answer = Math.max(answer, now.score());
                continue;
            }
            for (int i = 0; i < 4; i++) {
                List<Integer> pieces = new ArrayList<>(now.pieces());
                int from = pieces.remove(i);
                if (from == END) continue;
                int to = move(from, dice[now.turn()]);
                if (to != END && pieces.contains(to)) continue;
                int gain = to == END ? 0 : LANES[to / 100][to % 100];
                pieces.add(to);
                Collections.sort(pieces);
                State next = new State(now.turn() + 1, now.score() + gain, pieces);
                if (seen.add(next)) queue.add(next);
            }
        }
        System.out.println(answer);
    }
}

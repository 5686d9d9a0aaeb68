// Wrong: it tells a blue square by its number. 점수가 10, 20, 30이면 파란색 칸
package boj.gold;

import java.util.Scanner;

public class Yut {
    // 칸 번호: 바깥은 점수 그대로, 안쪽은 100 + 점수
    static final int END = 42;
    static final int[][] INNER = {{113, 116, 119, 125, 130, 135, 40}, {122, 124, 125}, {128, 127, 126, 125}};
    static int[] next = new int[200], dice = new int[10], horse = new int[4];

    static int dfs(int turn) {
        int best = 0;
        for (int i = 0; i < 4 && turn < 10; i++) {
            int from = horse[i], point = from % 100;
            if (from == END) continue;
            int to = point == 10 || point == 20 || point == 30 ? INNER[point / 10 - 1][0] : next[from];
            for (int k = 1; k < dice[turn]; k++) to = next[to];
            boolean taken = false;
            for (int j = 0; j < 4; j++) taken |= j != i && horse[j] == to;
            if (taken && to != END) continue;
            horse[i] = to;
            best = Math.max(best, (to == END ? 0 : to % 100) + dfs(turn + 1));
            horse[i] = from;
        }
        return best;
    }

    public static void main(String[] args) {
        for (int at = 0; at <= END; at += 2) next[at] = Math.min(at + 2, END);
        for (int[] route : INNER) {
            for (int k = 1; k < route.length; k++) next[route[k - 1]] = route[k];
        }
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 10; i++) dice[i] = in.nextInt();
        System.out.println(dfs(0));
    }
}

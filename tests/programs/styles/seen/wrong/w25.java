import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Horse {
        int line, idx;
        boolean done;

        Horse(int line, int idx) {
            this.line = line;
            this.idx = idx;
            this.done = idx >= board[line].length;
        }
    }

    static int[][] board = {
        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20,
            22, 24, 26, 28, 30, 23, 34, 36, 38, 40},
        {10, 13, 16, 19, 25, 30, 35, 40},
        {20, 22, 24, 25, 30, 35, 40},
        {30, 28, 27, 26, 25, 30, 35, 40}};
    static int[] dice = new int[10];
    static List<Horse> horses = new ArrayList<>();
    static int ans;

    static boolean crash(Horse a, Horse b) {
        if (a.done || b.done) return false;
        if (a.line == b.line) return a.idx == b.idx;
        int v = board[a.line][a.idx];
        if (v != board[b.line][b.idx]) return false;
        if (v == 30) return true;
        return v == 25 || v == 40;
    }

    static void solve(int turn, int score) {
        if (turn == 10) {
            ans = Math.max(ans, score);
            return;
        }
        for (int i = 0; i < 4; i++) {
            Horse cur = horses.get(i);
            if (cur.done) continue;
            int n = cur.idx + dice[turn];
            boolean blue = cur.line == 0 && (n == 5 || n == 10 || n == 15);
            Horse moved = blue ? new Horse(n / 5, 0) : new Horse(cur.line, n);
            boolean flag = false;
            for (Horse h : horses) flag |= crash(moved, h);
            if (flag) continue;
            horses.set(i, moved);
            solve(turn + 1, score + (moved.done ? 0 : board[moved.line][moved.idx]));
            horses.set(i, cur);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 10; i++) dice[i] = sc.nextInt();
        for (int i = 0; i < 4; i++) horses.add(new Horse(0, 0));
        solve(0, 0);
        System.out.print(ans);
    }
}

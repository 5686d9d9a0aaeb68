import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static class Horse {
        int line, idx;

        Horse(int line, int idx) {
            this.line = line;
            this.idx = idx;
        }
    }

    // 0: 바깥, 1~3: 지름길, 4: 25부터 40까지
    static int[][] board = {
        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38},
        {10, 13, 16, 19},
        {20, 22, 24},
        {30, 28, 27, 26},
        {25, 30, 35, 40}
    };
    static boolean[][] visited = new boolean[5][20];
    static Horse[] horses = new Horse[4];
    static int[] nums = new int[10];
    static int result;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().trim().split(" ");
        for (int i = 0; i < 10; i++) nums[i] = Integer.parseInt(s[i]);
        for (int i = 0; i < 4; i++) horses[i] = new Horse(0, 0);
        solve(0, 0);
        System.out.println(result);
    }

    static void solve(int turn, int total) {
        if (turn == 10) {
            if (total > result) result = total;
            return;
        }
        for (int i = 0; i < 4; i++) {
            Horse cur = horses[i];
            if (cur == null) continue; // 도착한 말

            int line = cur.line;
            int idx = cur.idx + nums[turn];
            if (line == 0) {
                if (idx >= 20) {
                    line = 4;
                    idx = idx - 20 + 3;
                } else if (idx % 5 == 0) {
                    line = idx / 5;
                    idx = 0;
                }
            } else if (line != 4 && idx >= board[line].length) {
                idx -= board[line].length;
                line = 4;
            }

            if (line == 4 && idx > 3) {
                visited[cur.line][cur.idx] = false;
                horses[i] = null;
                solve(turn + 1, total);
            } else {
                if (visited[line][idx]) continue;
                visited[cur.line][cur.idx] = false;
                visited[line][idx] = true;
                horses[i] = new Horse(line, idx);
                solve(turn + 1, total + board[line][idx]);
                visited[line][idx] = false;
            }
            horses[i] = cur;
            visited[cur.line][cur.idx] = true;
        }
    }
}

import java.io.*;
import java.util.*;

public class Main {
    static final int END = 32;
    static final int[] MAX_BY_DICE = {0, 38, 40, 40, 40, 40};
    static int[] score = new int[33];
    static int[][] to = new int[33][6];
    static int[] dice = new int[10], remain = new int[11], pos = new int[4];
    static int max;

    public static void main(String[] args) throws IOException {
        StringTokenizer st = new StringTokenizer(new BufferedReader(new InputStreamReader(System.in)).readLine());
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());
        for (int i = 9; i >= 0; i--) remain[i] = remain[i + 1] + MAX_BY_DICE[dice[i]];
        init();
        dfs(0, 0);
        System.out.println(max);
    }

    static void init() {
        int[] red = new int[33];
        int[] inner = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
        for (int i = 0; i < 32; i++) {
            red[i] = i + 1;
            score[i] = i <= 20 ? i * 2 : inner[i - 21];
        }
        red[20] = red[END] = END;
        red[23] = red[25] = 29;
        red[31] = 20;
        for (int i = 0; i <= END; i++) {
            to[i][1] = i == 5 ? 21 : i == 10 ? 24 : i == 15 ? 26 : red[i];
            for (int d = 2; d <= 5; d++) to[i][d] = red[to[i][d - 1]];
        }
    }

    static void dfs(int depth, int sum) {
        if (depth == 10) {
            max = Math.max(max, sum);
            return;
        }
        if (sum + remain[depth] <= max) return;
        outer:
        for (int i = 0; i < 4; i++) {
            int cur = pos[i];
            if (cur == END) continue;
            int next = to[cur][dice[depth]];
            for (int p : pos) {
                if (next != END && p == next) continue outer;
            }
            pos[i] = next;
            dfs(depth + 1, sum + score[next]);
            pos[i] = cur;
        }
    }
}

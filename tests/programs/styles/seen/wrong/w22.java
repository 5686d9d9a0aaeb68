import java.util.Scanner;

public class Main {
    static int[][] map = {
        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38},
        {10, 13, 16, 19},
        {20, 22, 24},
        {30, 28, 27, 26},
        {25, 30, 35, 40}};
    static int[] dice = new int[10];
    static int[] row = new int[4], col = new int[4];
    static int max = 0;

    static boolean isEmpty(int r, int c) {
        for (int i = 0; i < 4; i++) {
            if (row[i] == r && col[i] == c) return false;
        }
        return true;
    }

    static void dfs(int cnt, int sum) {
        if (cnt == 10) {
            max = Math.max(max, sum);
            return;
        }
        for (int i = 0; i < 4; i++) {
            int pr = row[i], pc = col[i];
            if (pr == 4 && pc > 3) continue;
            int r = pr, c = pc + dice[cnt];
            if (r < 4 && c >= map[r].length) {
                c = c - map[r].length + (r == 0 ? 3 : 0);
                r = 4;
            }
            boolean goal = r == 4 && c > 3;
            if (!goal && !isEmpty(r, c)) continue;
            if (r == 0 && c % 5 == 0) {
                r = c / 5;
                c = 0;
            }
            row[i] = r;
            col[i] = c;
            dfs(cnt + 1, goal ? sum : sum + map[r][c]);
            row[i] = pr;
            col[i] = pc;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 10; i++) dice[i] = sc.nextInt();
        dfs(0, 0);
        System.out.println(max);
        sc.close();
    }
}

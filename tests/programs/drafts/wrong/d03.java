import java.util.Scanner;

public class Main {
    static int[][] road = {
            {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
            {0, 2, 4, 6, 8, 10, 13, 16, 19, 25, 30, 35, 40},
            {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 25, 30, 35, 40},
            {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 28, 27, 26, 25, 30, 35, 40}};
    static int[] dice = new int[10];
    static int[] type = new int[4];
    static int[] loc = new int[4];
    static int max = 0;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 10; i++) {
            dice[i] = sc.nextInt();
        }
        game(0, 0);
        System.out.println(max);
    }

    static boolean isOut(int m) {
        return loc[m] >= road[type[m]].length;
    }

    static boolean overlap(int m) {
        for (int o = 0; o < 4; o++) {
            if (o == m || isOut(o)) continue;
            if (road[type[o]][loc[o]] == road[type[m]][loc[m]]) return true;
        }
        return false;
    }

    static void game(int n, int sum) {
        if (n == 10) {
            max = Math.max(max, sum);
            return;
        }
        for (int m = 0; m < 4; m++) {
            if (isOut(m)) continue;
            int before = loc[m];
            if (type[m] == 0 && before > 0 && before < 20 && before % 5 == 0) {
                type[m] = before / 5;
            }
            loc[m] += dice[n];
            if (isOut(m)) {
                game(n + 1, sum);
            } else if (!overlap(m)) {
                game(n + 1, sum + road[type[m]][loc[m]]);
            }
            loc[m] = before;
        }
    }
}

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    static final int[] RED = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 31,
        21, 22, 28, 24, 28, 26, 27, 28, 29, 30, 31, 32, 32};
    static final int[] POINT = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38,
        13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 40, 0};
    static int[] dice = new int[10];
    static Map<Integer, Integer> seen = new HashMap<>();
    static int max;

    static void go(int turn, int sum, int[] pieces) {
        Arrays.sort(pieces);
        int key = turn;
        for (int p : pieces) key = key * 33 + p;
        if (seen.getOrDefault(key, -1) >= sum) return;
        seen.put(key, sum);
        max = Math.max(max, sum);
        if (turn == 10) return;
        for (int i = 3; i >= 0; i--) {
            int p = pieces[i];
            if (p == 32) continue;
            p = p == 5 ? 20 : p == 10 ? 23 : p == 15 ? 25 : RED[p];
            for (int k = 1; k < dice[turn]; k++) p = RED[p];
            if (p != 32 && Arrays.binarySearch(pieces, p) >= 0) continue;
            int[] copy = pieces.clone();
            copy[i] = p;
            go(turn + 1, sum + POINT[p], copy);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 10; i++) dice[i] = sc.nextInt();
        go(0, 0, new int[4]);
        System.out.println(max);
    }
}

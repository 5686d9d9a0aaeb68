import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static final int END = 21;
    static final int[] NEXT = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
        21, 23, 24, 25, 26, 27, 20, 29, 25, 31, 32, 25};
    static final int[] SCORE = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
        0, 13, 16, 19, 25, 30, 35, 22, 24, 28, 27, 26};

    static int move(int from, int n) {
        int p = from == 5 ? 22 : from == 10 ? 29 : from == 15 ? 30 : NEXT[from];
        while (--n > 0) p = NEXT[p];
        return p;
    }

    static boolean increase(int[] digit) {
        for (int i = 9; i >= 0; i--) {
            if (++digit[i] < 4) return true;
            digit[i] = 0;
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        String[] s = new BufferedReader(new InputStreamReader(System.in)).readLine().trim().split(" ");
        int[] dice = new int[10], digit = new int[10];
        for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(s[i]);
        int result = 0;
        do {
            int[] horse = new int[4];
            long visit = 0;
            int sum = 0, t = 0;
            for (; t < 10; t++) {
                int from = horse[digit[t]];
                int to = move(from, dice[t]);
                if (from == END) break;
                if (to != END && (visit >> to & 1) == 1) break;
                visit = visit & ~(1L << from) | 1L << to;
                horse[digit[t]] = to;
                sum += SCORE[to];
            }
            if (t == 10) result = Math.max(result, sum);
        } while (increase(digit));
        System.out.println(result);
    }
}

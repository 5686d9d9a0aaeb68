import java.util.Scanner;

public class Main {
    static int[] after = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
    static int[] score = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
    static int[] dice = new int[10];

    static int walk(int square, int roll) {
        square = square == 5 ? 21 : square == 10 ? 24 : square == 15 ? 26 : after[square];
        while (--roll > 0) square = after[square];
        return square;
    }

    static int play(int[] order) {
        int[] at = new int[5];
        int total = 0;
        for (int turn = 0; turn < 10; turn++) {
            int from = at[order[turn]], to = walk(from, dice[turn]);
            if (from == 32) return 0;
            for (int other : at) if (to != 32 && other == to) return 0;
            at[order[turn]] = to;
            total += score[to];
        }
        return total;
    }

    static boolean advance(int[] digits) {
        for (int k = 9; k >= 0; k--) {
            if (++digits[k] <= 4) return true;
            digits[k] = 1;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int turn = 0; turn < 10; turn++) dice[turn] = in.nextInt();
        int[] order = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
        int answer = 0;
        do {
            answer = Math.max(answer, play(order));
        } while (advance(order));
        System.out.println(answer);
    }
}

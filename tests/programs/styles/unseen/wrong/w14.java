import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
    static final int OUT = -1;
    static final int[] MAP = {
        0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, OUT, // 0 ~ 21
        10, 13, 16, 19, 25, 30, 35, 40, OUT, // 22 ~ 30
        20, 22, 24, 25, 30, 35, 40, OUT, // 31 ~ 38
        30, 28, 27, 26, 25, 30, 35, 40, OUT // 39 ~ 47
    };
    static int[] moves;
    static int[] order = new int[10];
    static int result = 0;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        moves = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        permutation(1);
        System.out.println(result);
    }

    static void permutation(int r) {
        if (r == 10) {
            result = Math.max(result, gameStart());
            return;
        }
        for (int i = 0; i < 4; i++) {
            order[r] = i;
            permutation(r + 1);
        }
    }

    static int gameStart() {
        int[] piece = new int[4];
        int score = 0;
        for (int r = 0; r < 10; r++) {
            int p = piece[order[r]];
            if (MAP[p] == OUT) return 0;
            for (int m = 0; m < moves[r] && MAP[p] != OUT; m++) p++;

            if (MAP[p] != OUT) {
                // 합쳐지는 칸은 첫 번째 지름길 번호로
                if (p >= 34 && p <= 37) p -= 8;
                else if (p >= 43) p -= 17;
                if (p == 29) p = 20;

                for (int other : piece) {
                    if (other == p) return 0;
                }
                score += MAP[p];

                if (p == 5) p = 22;
                else if (p == 10) p = 31;
                else if (p == 15) p = 39;
            }
            piece[order[r]] = p;
        }
        return score;
    }
}

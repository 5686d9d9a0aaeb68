import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

class Main {
    static final int END = 32;
    static final int[] NEXT = {
        1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 31,
        21, 22, 28,
        24, 28,
        26, 27, 28,
        29, 30, 31, END, END,
    };
    static final int[] SCORE = {
        0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 38, 38,
        13, 16, 19,
        22, 24,
        28, 27, 26,
        25, 30, 35, 40, 0,
    };

    static int move(int from, int roll) {
        int at = from == 5 ? 20 : from == 10 ? 23 : from == 15 ? 25 : NEXT[from];
        for (int i = 1; i < roll; i++) at = NEXT[at];
        return at;
    }

    static int pack(int[] pos) {
        Arrays.sort(pos);
        int code = 0;
        for (int p : pos) code = code * 64 + p;
        return code;
    }

    static int[] unpack(int code) {
        return new int[] {code >> 18, code >> 12 & 63, code >> 6 & 63, code & 63};
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Map<Integer, Integer> dp = new HashMap<>();
        dp.put(0, 0);
        for (int turn = 0; turn < 10; turn++) {
            int roll = in.nextInt();
            Map<Integer, Integer> next = new HashMap<>();
            for (Map.Entry<Integer, Integer> e : dp.entrySet()) {
                for (int i = 0; i < 4; i++) {
                    int[] pos = unpack(e.getKey());
                    if (pos[i] == END) continue;
                    int to = move(pos[i], roll);
                    if (to != END && i < 3 && pos[i + 1] == to) continue;
                    pos[i] = to;
                    next.merge(pack(pos), e.getValue() + SCORE[to], Math::max);
                }
            }
            dp = next;
        }
        System.out.println(Collections.max(dp.values()));
    }
}

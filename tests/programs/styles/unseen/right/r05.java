import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    // 바깥 칸은 +점수, 안쪽 칸은 -점수, 도착은 99
    static int one(int c) {
        switch (c) {
            case 40: case 99: return 99;
            case -13: case -16: return c - 3;
            case -22: return -24;
            case -28: case -27: return c + 1;
            case -19: case -24: case -26: return -25;
            case -25: case -30: return c - 5;
            case -35: return 40;
            default: return c + 2;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Map<String, Integer> dp = new HashMap<>();
        dp.put("[0, 0, 0, 0]", 0);
        for (int t = 0; t < 10; t++) {
            int k = in.nextInt();
            Map<String, Integer> next = new HashMap<>();
            dp.forEach((key, sum) -> {
                int[] now = Arrays.stream(key.substring(1, key.length() - 1).split(", "))
                        .mapToInt(Integer::parseInt).toArray();
                for (int i = 3; i >= 0; i--) {
                    int c = now[i];
                    if (c == 99) continue;
                    c = c == 10 ? -13 : c == 20 ? -22 : c == 30 ? -28 : one(c);
                    for (int s = 1; s < k; s++) c = one(c);
                    if (c != 99 && Arrays.binarySearch(now, c) >= 0) continue;
                    int[] moved = now.clone();
                    moved[i] = c;
                    Arrays.sort(moved);
                    next.merge(Arrays.toString(moved), sum + Math.abs(c) % 99, Math::max);
                }
            });
            dp = next;
        }
        System.out.println(dp.values().stream().max(Integer::compare).orElse(0));
    }
}

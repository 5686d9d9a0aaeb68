import java.util.*;

class Main {
    static int[] map = {
        0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
        13, 16, 19, 25, 30, 35, 22, 24, 28, 27, 26, 0
    };
    static Map<Integer, Integer> jump = new HashMap<>();
    static Map<Integer, Integer> blue = new HashMap<>();
    static int[] yut = new int[10];

    static int solve(int k, int[] mal) {
        if (k == 10) return 0;
        int best = 0;
        for (int i = 0; i < 4; i++) {
            if (mal[i] == 32) continue;
            if (mal[i] == 0 && k >= 9 && yut[k] < 4) continue;
            int p = mal[i];
            for (int j = 0; j < yut[k] && p != 32; j++) {
                if (j == 0 && blue.containsKey(p)) p = blue.get(p);
                else p = jump.getOrDefault(p, p + 1);
            }
            if (p != 32 && (mal[0] == p || mal[1] == p || mal[2] == p || mal[3] == p)) continue;
            int[] copy = mal.clone();
            copy[i] = p;
            best = Math.max(best, map[p] + solve(k + 1, copy));
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 10; i++) yut[i] = in.nextInt();
        blue.put(5, 21); blue.put(10, 27); blue.put(15, 29);
        jump.put(20, 32); jump.put(26, 20); jump.put(28, 24); jump.put(31, 24);
        System.out.print(solve(0, new int[4]));
    }
}

import java.util.*;

public class Main {
    static Map<String, String> red = new HashMap<>();
    static Map<String, String> blue = new HashMap<>();
    static int[] yut = new int[10];
    static String[] mal = {"o0", "o0", "o0", "o0"};
    static int best = 0;

    static void link(String... names) {
        for (int i = 0; i + 1 < names.length; i++) {
            red.put(names[i], names[i + 1]);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 10; i++) yut[i] = sc.nextInt();

        // o = 바깥, i = 안쪽
        for (int n = 0; n < 40; n += 2) red.put("o" + n, "o" + (n + 2));
        link("i13", "i16", "i19", "i25");
        link("i22", "i24");
        link("i28", "i27", "i26", "i25");
        link("i25", "i30", "i35", "o40", "END");
        blue.put("o10", "i13");
        blue.put("o20", "i22");
        blue.put("o30", "i28");

        play(0, 0, 0);
        System.out.println(best);
    }

    static String walk(String at, int n) {
        if (blue.containsKey(at)) {
            at = blue.get(at);
            n--;
        }
        while (n > 0 && !at.equals("END")) {
            at = red.get(at);
            n--;
        }
        return at;
    }

    static void play(int turn, int used, int score) {
        if (turn == 10) {
            best = Math.max(best, score);
            return;
        }
        for (int i = 0; i < 4 && i <= used; i++) {
            String before = mal[i];
            if (before.equals("END")) continue;
            String after = walk(before, yut[turn]);
            int gain = 0;
            if (!after.equals("END")) {
                if (Arrays.asList(mal).contains(after)) continue;
                gain = Integer.parseInt(after.substring(1));
            }
            mal[i] = after;
            play(turn + 1, Math.max(used, i + 1), score + gain);
            mal[i] = before;
        }
    }
}

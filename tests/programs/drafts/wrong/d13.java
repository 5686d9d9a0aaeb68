import java.util.*;

public class Main {
    static final int[][] PATH = {
        {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20},
        {5, 21, 22, 23, 29, 30, 31, 20},
        {10, 24, 25, 29, 30, 31, 20},
        {15, 26, 27, 28, 29, 30, 31, 20}
    };
    static final int[] INNER = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};

    static class Horse {
        int path, index;
        boolean finished;

        int cell() {
            return PATH[path][index];
        }
    }

    static int[] rolls = new int[10];
    static Horse[] horses = {new Horse(), new Horse(), new Horse(), new Horse()};

    static Horse moved(Horse h, int roll) {
        Horse r = new Horse();
        r.path = h.path;
        r.index = h.index + roll;
        if (r.index >= PATH[r.path].length) {
            r.finished = true;
        } else if (r.path == 0 && (r.index == 5 || r.index == 10 || r.index == 15)) {
            r.path = r.index / 5;
        }
        return r;
    }

    static int search(int turn) {
        if (turn == 10) return 0;
        int best = 0;
        for (int i = 0; i < 4; i++) {
            Horse old = horses[i];
            if (old.finished) continue;
            Horse now = moved(old, rolls[turn]);
            int gain = 0;
            if (!now.finished) {
                int cell = now.cell();
                boolean clash = false;
                for (Horse o : horses) {
                    if (!o.finished && o.cell() == cell) clash = true;
                }
                if (clash) continue;
                gain = cell <= 20 ? cell * 2 : INNER[cell - 21];
            }
            horses[i] = now;
            best = Math.max(best, gain + search(turn + 1));
            horses[i] = old;
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        for (int i = 0; i < 10; i++) rolls[i] = s.nextInt();
        System.out.println(search(0));
    }
}

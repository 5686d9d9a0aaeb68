import java.util.Scanner;

public class Main {
    static final int FINISH = 21;
    static int[] map = {
        0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 0,
        13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35
    };
    static int[] red = {
        1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 21,
        23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20
    };
    static int[] input = new int[10];
    static int[] piece = new int[4];
    static int max = 0;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 10; i++) {
            input[i] = sc.nextInt();
        }
        dfs(0, 0);
        System.out.println(max);
        sc.close();
    }

    static void dfs(int depth, int sum) {
        if (depth == 10) {
            max = Math.max(max, sum);
            return;
        }
        for (int i = 0; i < 4; i++) {
            if (piece[i] == FINISH) continue;
            int origin = piece[i];
            int next = move(origin, input[depth]);
            if (!canGo(next)) continue;

            piece[i] = next;
            dfs(depth + 1, sum + map[next]);
            piece[i] = origin;
        }
    }

    static int move(int pos, int count) {
        // 파란 칸에서 출발하는 경우
        if (pos == 5) pos = 22;
        else if (pos == 10) pos = 25;
        else if (pos == 15) pos = 27;
        else pos = red[pos];

        for (int i = 1; i < count; i++) {
            pos = red[pos];
        }
        return pos;
    }

    static boolean canGo(int pos) {
        if (pos == FINISH) return true; // 도착 칸은 겹쳐도 됨
        for (int i = 0; i < 4; i++) {
            if (piece[i] == pos) return false;
        }
        return true;
    }
}

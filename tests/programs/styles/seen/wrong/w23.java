import java.util.Scanner;

public class Main {
    static int[] dice = new int[10];

    static int innerNext(int v) {
        switch (v) {
            case 13: case 16: return v + 3;
            case 22: return 25;
            case 28: case 27: return v - 1;
            case 19: case 24: case 26: return 25;
            default: return v + 5;
        }
    }

    static int play(int... pick) {
        int[] pos = new int[4];
        boolean[] in = new boolean[4];
        int total = 0;
        for (int t = 0; t < 10; t++) {
            int m = pick[t];
            if (pos[m] > 40) return 0;
            int left = dice[t];
            if (!in[m] && (pos[m] == 10 || pos[m] == 20 || pos[m] == 30)) {
                pos[m] = pos[m] == 10 ? 13 : pos[m] == 20 ? 22 : 28;
                in[m] = true;
                left--;
            }
            while (left-- > 0) pos[m] = in[m] ? innerNext(pos[m]) : pos[m] + 2;
            if (pos[m] > 40) continue;
            for (int o = 0; o < 4; o++) {
                if (o == m || pos[o] > 40) continue;
                if (pos[o] == pos[m]) return 0;
            }
            total += pos[m];
        }
        return total;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int tc = 1;
        for (int i = 0; i < 10; i++) dice[i] = sc.nextInt();
        int ans = 0;
        for (int a = 0; a < 4; a++)
         for (int b = 0; b < 4; b++)
          for (int c = 0; c < 4; c++)
           for (int d = 0; d < 4; d++)
            for (int e = 0; e < 4; e++)
             for (int f = 0; f < 4; f++)
              for (int g = 0; g < 4; g++)
               for (int h = 0; h < 4; h++)
                for (int i = 0; i < 4; i++)
                 for (int j = 0; j < 4; j++)
                  ans = Math.max(ans, play(a, b, c, d, e, f, g, h, i, j));
        System.out.println("#" + tc + " " + ans);
    }
}

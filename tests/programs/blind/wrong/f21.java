import java.util.Scanner;

public class Main {
  static int[] input = new int[10];
  static int[] selected = new int[10];
  static int ans = 0;

  static final int[][] COURSE = {
    {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20},
    {0, 1, 2, 3, 4, 5, 21, 22, 23, 24, 25, 26, 20},
    {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 27, 28, 24, 25, 26, 20},
    {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 29, 30, 31, 24, 25, 26, 20}
  };
  static final int[] INNER = {13, 16, 19, 25, 30, 35, 22, 24, 28, 27, 26};

  static class Horse {
    int course, dist, cell;
    boolean arrived;
  }

  public static void main(String[] args) {
    Scanner scanner = new Scanner(System.in);
    for (int i = 0; i < 10; i++) {
      input[i] = scanner.nextInt();
    }
    permutation(1); // 첫 번째는 0번 말로 고정
    System.out.println(ans);
  }

  // 중복순열
  static void permutation(int r) {
    if (r == 10) {
      ans = Math.max(ans, game());
      return;
    }
    for (int i = 0; i < 4; i++) {
      selected[r] = i;
      permutation(r + 1);
    }
  }

  static int game() {
    Horse[] hs = {new Horse(), new Horse(), new Horse(), new Horse()};
    int score = 0;

    for (int t = 0; t < 10; t++) {
      Horse h = hs[selected[t]];
      if (h.arrived) {
        return 0;
      }
      int nd = h.dist + input[t];
      if (nd >= COURSE[h.course].length) {
        h.arrived = true;
        continue;
      }
      int nc = COURSE[h.course][nd];
      if (exists(hs, nc)) {
        continue;
      }
      h.dist = nd;
      h.cell = nc;
      if (nc == 5 || nc == 10 || nc == 15) {
        h.course = nc / 5;
      }
      score += nc <= 20 ? nc * 2 : INNER[nc - 21];
    }
    return score;
  }

  static boolean exists(Horse[] hs, int cell) {
    for (Horse o : hs) {
      if (!o.arrived && o.cell == cell) {
        return true;
      }
    }
    return false;
  }
}

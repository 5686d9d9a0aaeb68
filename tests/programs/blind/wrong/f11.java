import java.util.Scanner;

class Cell {
    int num;
    boolean full;
    Cell red, blue;

    Cell(int num) {
        this.num = num;
    }

    Cell add(int n) {
        red = new Cell(n);
        return red;
    }
}

public class Main {
    static Cell start, goal;
    static Cell[] piece = new Cell[4];
    static int[] arr = new int[10];
    static int result;

    static void init() {
        Cell[] ring = new Cell[21];
        start = ring[0] = new Cell(0);
        for (int i = 1; i <= 20; i++) ring[i] = ring[i - 1].add(2 * i);
        goal = ring[20].add(0);

        Cell mid = new Cell(25);
        mid.add(30).add(35).red = ring[20];

        Cell left = new Cell(13);
        left.add(16).add(19).red = mid;
        Cell down = new Cell(22);
        down.add(24).red = mid;
        Cell right = new Cell(28);
        right.add(27).add(26).red = mid;

        ring[5].blue = left;
        ring[10].blue = down;

        for (int i = 0; i < 4; i++) piece[i] = start;
    }

    // 갈 수 없으면 null
    static Cell move(Cell c, int n) {
        for (int s = 0; s < n; s++) {
            c = (s == 0 && c.blue != null) ? c.blue : c.red;
            if (c == goal) return goal;
            if (c.full) return null;
        }
        return c;
    }

    static void search(int idx, int total) {
        if (idx == 10) {
            result = total;
            return;
        }
        for (int i = 0; i < 4; i++) {
            Cell old = piece[i];
            if (old == goal) continue;
            Cell now = move(old, arr[idx]);
            if (now == null) continue;

            old.full = false;
            now.full = true;
            piece[i] = now;
            search(idx + 1, total + now.num);
            piece[i] = old;
            now.full = false;
            old.full = true;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 10; i++) arr[i] = in.nextInt();
        init();
        search(0, 0);
        System.out.println(result);
    }
}

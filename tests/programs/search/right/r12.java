import java.util.HashMap;
import java.util.Scanner;

public class Main
{
    static int[] rolls = new int[10];
    static int[] worth = {0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,13,16,19,22,24,28,27,26,25,30,35,40,0};
    static HashMap<Integer, Integer> memo = new HashMap<Integer, Integer>();

    static int forward(int p, int n)
    {
        if (p == 5) { p = 20; n--; }
        else if (p == 10) { p = 23; n--; }
        else if (p == 15) { p = 25; n--; }
        for (; n > 0 && p < 32; n--)
        {
            if (p == 19) p = 31;
            else if (p == 22 || p == 24) p = 28;
            else p++;
        }
        return p;
    }

    static int rest(int turn, int a, int b, int c, int d)
    {
        if (turn == 10) return 0;
        int code = (((turn * 33 + a) * 33 + b) * 33 + c) * 33 + d;
        if (memo.containsKey(code)) return memo.get(code);
        int[] p = {a, b, c, d};
        int top = 0;
        for (int i = 0; i < 4; i++)
        {
            int old = p[i];
            if (old == 32) continue;
            int q = forward(old, rolls[turn]);
            if (q < 32 && (q == a || q == b || q == c || q == d)) continue;
            p[i] = q;
            top = Math.max(top, worth[q] + rest(turn + 1, p[0], p[1], p[2], p[3]));
            p[i] = old;
        }
        memo.put(code, top);
        return top;
    }

    public static void main(String[] args)
    {
        Scanner kb = new Scanner(System.in);
        for (int i = 0; i < 10; i++) rolls[i] = kb.nextInt();
        System.out.println(rest(0, 0, 0, 0, 0));
    }
}

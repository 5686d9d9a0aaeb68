import java.io.*;
import java.util.*;

public class Main
{
    static int[] order = new int[10];
    static int[] loc = new int[4];
    static boolean[] visited = new boolean[32];
    static int max = Integer.MIN_VALUE;

    // {score, next}, next -1 is the goal
    static int[][] map = {
        {0, 1}, {2, 2}, {4, 3}, {6, 4}, {8, 5}, {10, 6}, {12, 7},
        {14, 8}, {16, 9}, {18, 10}, {20, 11}, {22, 12}, {24, 13}, {26, 14},
        {28, 15}, {30, 16}, {32, 17}, {34, 18}, {36, 19}, {38, 20}, {40, -1},
        {13, 22}, {16, 23}, {19, 24}, {25, 25}, {30, 26}, {35, 20},
        {22, 28}, {24, 24},
        {28, 30}, {27, 31}, {26, 24}
    };

    public static void main(String[] args) throws Exception
    {
        String[] s = new BufferedReader(new InputStreamReader(System.in)).readLine().trim().split(" ");
        for (int i = 0; i < s.length; i++) order[i] = Integer.parseInt(s[i]);
        backtrack(0, 0);
        System.out.println(max);
    }

    static void backtrack(int cnt, int point)
    {
        if (cnt == 10)
        {
            max = Math.max(max, point);
            return;
        }

        for (int h = 0; h < 4; h++)
        {
            int prev = loc[h];
            if (prev == -1) continue;

            int dest;
            if (prev == 5) dest = 21;
            else if (prev == 10) dest = 27;
            else if (prev == 15) dest = 29;
            else dest = map[prev][1];
            for (int j = 1; j < order[cnt] && dest != -1; j++) dest = map[dest][1];

            int plus = 0;
            if (dest != -1)
            {
                if (visited[dest]) continue;
                visited[dest] = true;
                plus = map[dest][0];
            }
            visited[prev] = false;
            loc[h] = dest;

            backtrack(cnt + 1, point + plus);

            loc[h] = prev;
            visited[prev] = true;
            visited[dest] = false;
        }
    }
}

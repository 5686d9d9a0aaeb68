import java.util.*;

public class Main {
    static final int[] NEXT = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 21,
            23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};
    static final int[] INNER = {0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        Map<List<Integer>, Integer> current = new HashMap<>();
        current.put(Arrays.asList(0, 0, 0, 0), 0);

        for (int turn = 0; turn < 10; turn++) {
            int roll = scanner.nextInt();
            Map<List<Integer>, Integer> following = new HashMap<>();
            for (Map.Entry<List<Integer>, Integer> entry : current.entrySet()) {
                for (int i = 0; i < 4; i++) {
                    List<Integer> state = new ArrayList<>(entry.getKey());
                    int from = state.get(i);
                    if (from == 21) {
                        continue;
                    }
                    int to = from == 5 ? 22 : from == 10 ? 25 : from == 15 ? 27 : NEXT[from];
                    for (int s = 1; s < roll; s++) {
                        to = NEXT[to];
                    }
                    if (to != 21 && state.contains(to)) {
                        continue;
                    }
                    state.set(i, to);
                    Collections.sort(state);
                    following.merge(state, entry.getValue() + (to <= 20 ? to * 2 : INNER[to - 21]), Math::max);
                }
            }
            current = following;
        }
        System.out.println(Collections.max(current.values()));
    }
}

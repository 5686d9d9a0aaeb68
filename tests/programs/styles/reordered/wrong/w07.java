import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

class Main {
    static final class Node {
        final int score;
        Node red;
        Node blue;

        Node(int score) {
            this.score = score;
        }
    }

    static final Node END = new Node(0);
    static final int[] DICE = new int[10];
    static final Deque<Node> PIECES = new ArrayDeque<>();

    static Node chain(Node last, int... scores) {
        Node head = last;
        for (int i = scores.length - 1; i >= 0; i--) {
            Node node = new Node(scores[i]);
            node.red = head;
            head = node;
        }
        return head;
    }

    static boolean taken(Node square) {
        for (Node other : PIECES) {
            if (other.score == square.score) return true;
        }
        return false;
    }

    static int search(int turn) {
        if (turn == 10) return 0;
        int best = 0;
        for (Node from : PIECES.toArray(new Node[0])) {
            Node to = from.blue != null ? from.blue : from.red;
            for (int s = 1; s < DICE[turn] && to != END; s++) to = to.red;
            PIECES.remove(from);
            if (to == END) {
                best = Math.max(best, search(turn + 1));
            } else if (!taken(to)) {
                PIECES.addLast(to);
                best = Math.max(best, to.score + search(turn + 1));
                PIECES.remove(to);
            }
            PIECES.addLast(from);
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 10; i++) DICE[i] = in.nextInt();
        Node top = chain(END, 40);
        Node centre = chain(top, 25, 30, 35);
        Node node = top;
        for (int v = 38; v >= 0; v -= 2) {
            node = chain(node, v);
            if (v == 10) node.blue = chain(centre, 13, 16, 19);
            if (v == 20) node.blue = chain(centre, 22, 24);
            if (v == 30) node.blue = chain(centre, 28, 27, 26);
        }
        for (int i = 0; i < 4; i++) PIECES.add(node);
        System.out.println(search(0));
    }
}

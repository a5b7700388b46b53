// BFS over grids held in a class, with a list per line writing into a fresh board.
import java.util.*;

class Main {
    static int size;

    static class Node {
        int[][] grid;
        int moves;

        Node(int[][] grid, int moves) {
            this.grid = grid;
            this.moves = moves;
        }

        int largest() {
            int big = 0;
            for (int[] row : grid) {
                for (int v : row) big = Math.max(big, v);
            }
            return big;
        }

        Node next(char dir) {
            int[][] fresh = new int[size][size];
            boolean vertical = dir == 'U' || dir == 'D';
            boolean backward = dir == 'R' || dir == 'D';
            for (int a = 0; a < size; a++) {
                List<Integer> list = new ArrayList<>();
                for (int b = 0; b < size; b++) {
                    int v = vertical ? grid[b][a] : grid[a][b];
                    if (v != 0) list.add(v);
                }
                if (backward) Collections.reverse(list);
                List<Integer> done = mergeLine(list);
                for (int b = 0; b < done.size(); b++) {
                    int p = backward ? size - 1 - b : b;
                    if (vertical) fresh[p][a] = done.get(b);
                    else fresh[a][p] = done.get(b);
                }
            }
            return new Node(fresh, moves + 1);
        }
    }

    static List<Integer> mergeLine(List<Integer> list) {
        List<Integer> out = new ArrayList<>();
        for (int i = 0; i < list.size(); i++) {
            if (i + 1 < list.size() && list.get(i).equals(list.get(i + 1))) {
                out.add(list.get(i) * 2);
                i++;
            } else {
                out.add(list.get(i));
            }
        }
        return out;
    }

    static int bfs(int[][] first) {
        int result = 0;
        Queue<Node> queue = new LinkedList<>();
        queue.offer(new Node(first, 0));
        while (!queue.isEmpty()) {
            Node node = queue.poll();
            result = Math.max(result, node.largest());
            if (node.moves >= 5) continue;
            for (char dir : "UDLR".toCharArray()) {
                queue.offer(node.next(dir));
            }
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        size = in.nextInt();
        int[][] first = new int[size][size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) first[i][j] = in.nextInt();
        }
        System.out.println(bfs(first));
    }
}

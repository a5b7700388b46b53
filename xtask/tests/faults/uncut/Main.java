public class Main {
    // OUTSIDE
    static int n, best;

    static int[][] slide(int[][] board, int way) {
        int[][] result = new int[n][n];
        for (int line = 0; line < n; line++) {
            int[] out = new int[n + 1];
            int at = 0;
            for (int k = 0; k < n; k++) {
                int step = way % 2 == 1 ? k : n - 1 - k;
                int tile = way < 2 ? board[line][step] : board[step][line];
                if (tile == 0) continue;
                if (out[at] == tile) out[at++] *= 2;
                else if (out[at] != 0) out[++at] = tile;
                else out[at] = tile;
            }
            for (int k = 0; k < n; k++) {
                int step = way % 2 == 1 ? k : n - 1 - k;
                if (way < 2) result[line][step] = out[k];
                else result[step][line] = out[k];
            }
        }
        return result;
    }

    static void search(int[][] board, int depth) {
        // AT START
        for (int[] row : board) for (int tile : row) best = Math.max(best, tile);
        if (depth == 10) return;
        for (int way = 0; way < 4; way++) {
            int[][] moved = slide(board, way);
            // AFTER MOVE
            search(moved, depth + 1);
        }
    }

    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        n = in.nextInt();
        int[][] board = new int[n][n];
        for (int i = 0; i < n * n; i++) board[i / n][i % n] = in.nextInt();
        search(board, 0);
        System.out.println(best);
    }
}

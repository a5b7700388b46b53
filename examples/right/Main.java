// Baekjoon 12100: turn the board a quarter, then slide left.
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    static int n;

    static int[][] rotated(int[][] board) {
        int[][] result = new int[n][n];
        for (int row = 0; row < n; row++)
            for (int column = 0; column < n; column++) result[column][n - 1 - row] = board[row][column];
        return result;
    }

    static int[][] slidLeft(int[][] board) {
        int[][] result = new int[n][n];
        for (int row = 0; row < n; row++) {
            int cursor = 0;
            for (int tile : board[row]) {
                if (tile == 0) continue;
                if (result[row][cursor] == 0) result[row][cursor] = tile;
                else if (result[row][cursor] == tile) result[row][cursor++] = tile * 2;
                else result[row][++cursor] = tile;
            }
        }
        return result;
    }

    static int search(int[][] board, int movesLeft) {
        int best = 0;
        for (int[] row : board) for (int tile : row) best = Math.max(best, tile);
        for (int turn = 0; turn < 4 && movesLeft > 0; turn++) {
            board = rotated(board);
            best = Math.max(best, search(slidLeft(board), movesLeft - 1));
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer input = new StreamTokenizer(new InputStreamReader(System.in));
        input.nextToken();
        n = (int) input.nval;
        int[][] board = new int[n][n];
        for (int i = 0; i < n * n; i++) {
            input.nextToken();
            board[i / n][i % n] = (int) input.nval;
        }
        System.out.println(search(board, 5));
    }
}

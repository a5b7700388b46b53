// Baekjoon 12094: a search with cuts that leave few of its million sequences.
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    static final int MOVES = 10;

    static int n, best;
    // The most moves that were left on any visit of a board. Equal arrays are different keys, so a
    // board's text stands for it.
    static final Map<String, Integer> seen = new HashMap<>();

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

    static void search(int[][] board, int movesLeft) {
        int largest = 0;
        for (int[] row : board) for (int tile : row) largest = Math.max(largest, tile);
        best = Math.max(best, largest);
        // A move at most doubles the largest tile. With no move left, this always returns.
        if (largest << movesLeft <= best) return;
        // This also skips a move that changes nothing.
        String key = Arrays.deepToString(board);
        if (seen.getOrDefault(key, 0) >= movesLeft) return;
        seen.put(key, movesLeft);

        for (int turns = 1; turns <= 4; turns++) {
            board = rotated(board);
            int[][] moved = slidLeft(board);
            // Turned back, it is the same key whichever move made it.
            for (int turn = turns; turn < 4; turn++) moved = rotated(moved);
            search(moved, movesLeft - 1);
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        int[][] board = new int[n][n];
        for (int[] row : board) for (int column = 0; column < n; column++) row[column] = input.nextInt();
        search(board, MOVES);
        System.out.println(best);
    }
}

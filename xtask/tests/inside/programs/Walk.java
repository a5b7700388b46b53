// Tiles walk by dx/dy with merged flags, and the answer is updated only at merges and on input.
import java.util.Scanner;

class Main {
    static int n, max;
    static int[] dx = {0, 0, -1, 1};
    static int[] dy = {-1, 1, 0, 0};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int[][] arr = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                arr[i][j] = sc.nextInt();
                max = Math.max(max, arr[i][j]);
            }
        }
        dfs(arr, 1);
        System.out.println(max);
    }

    static void dfs(int[][] arr, int turn) {
        if (turn > 5) return;
        for (int d = 0; d < 4; d++) {
            int[][] next = new int[n][];
            for (int i = 0; i < n; i++) next[i] = arr[i].clone();
            move(next, d);
            dfs(next, turn + 1);
        }
    }

    static void move(int[][] arr, int d) {
        boolean[][] visited = new boolean[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int y = dy[d] == 1 ? n - 1 - i : i;
                int x = dx[d] == 1 ? n - 1 - j : j;
                if (arr[y][x] != 0) drop(arr, visited, y, x, d);
            }
        }
    }

    static void drop(int[][] arr, boolean[][] visited, int y, int x, int d) {
        int value = arr[y][x];
        arr[y][x] = 0;
        while (true) {
            int ny = y + dy[d];
            int nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= n) break;
            if (arr[ny][nx] == value && !visited[ny][nx]) {
                arr[ny][nx] = value * 2;
                visited[ny][nx] = true;
                max = Math.max(max, value * 2);
                return;
            }
            if (arr[ny][nx] != 0) break;
            y = ny;
            x = nx;
        }
        arr[y][x] = value;
    }
}

import java.io.*;
import java.util.*;
public class Main {
    static int n, best;
    static int get(int[][] b, int d, int i, int j) {
        if (d == 0) return b[i][j];
        if (d == 1) return b[i][n - 1 - j];
        if (d == 2) return b[j][i];
        return b[n - 1 - j][i];
    }
    static void set(int[][] b, int d, int i, int j, int v) {
        if (d == 0) b[i][j] = v;
        else if (d == 1) b[i][n - 1 - j] = v;
        else if (d == 2) b[j][i] = v;
        else b[n - 1 - j][i] = v;
    }
    static int[][] move(int[][] b, int d) {
        int[][] r = new int[n][n];
        for (int i = 0; i < n; i++) {
            List<Integer> t = new ArrayList<>();
            for (int j = 0; j < n; j++) if (get(b, d, i, j) != 0) t.add(get(b, d, i, j));
            int p = 0;
            for (int k = 0; k < t.size(); k++) {
                if (k + 1 < t.size() && t.get(k).equals(t.get(k + 1))) {
                    set(r, d, i, p++, t.get(k) * 2);
                    k++;
                } else {
                    set(r, d, i, p++, t.get(k));
                }
            }
        }
        return r;
    }
    static void dfs(int[][] b, int c) {
        if (c == 5) {
            for (int[] r : b) for (int x : r) best = Math.max(best, x);
            return;
        }
        for (int d = 0; d < 4; d++) dfs(move(b, d), c + 1);
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int[][] b = new int[n][n];
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) b[i][j] = sc.nextInt();
        dfs(b, 0);
        System.out.println(best);
    }
}

// Slide and merge phases inline in a loop over all 1024 sequences, two bits for each move.
import java.io.*;

class Main {
    public static void main(String[] args) throws Exception {
        StreamTokenizer st = new StreamTokenizer(new InputStreamReader(System.in));
        st.nextToken();
        int n = (int) st.nval;
        int[][] input = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                st.nextToken();
                input[i][j] = (int) st.nval;
            }
        }

        int ans = 0;
        for (int mask = 0; mask < (1 << 10); mask++) {
            int[][] b = new int[n][n];
            for (int i = 0; i < n; i++) System.arraycopy(input[i], 0, b[i], 0, n);

            for (int step = 0; step < 5; step++) {
                int dir = (mask >> (2 * step)) & 3;
                for (int i = 0; i < n; i++) {
                    // slide
                    int[] line = new int[n];
                    int cnt = 0;
                    for (int j = 0; j < n; j++) {
                        int v;
                        if (dir == 0) v = b[i][j];
                        else if (dir == 1) v = b[i][n - 1 - j];
                        else if (dir == 2) v = b[j][i];
                        else v = b[n - 1 - j][i];
                        if (v > 0) line[cnt++] = v;
                    }
                    // merge
                    for (int j = 0; j < n - 1; j++) {
                        if (line[j] > 0 && line[j] == line[j + 1]) {
                            line[j] *= 2;
                            for (int k = j + 1; k < n - 1; k++) line[k] = line[k + 1];
                            line[n - 1] = 0;
                        }
                    }
                    // write
                    for (int j = 0; j < n; j++) {
                        if (dir == 0) b[i][j] = line[j];
                        else if (dir == 1) b[i][n - 1 - j] = line[j];
                        else if (dir == 2) b[j][i] = line[j];
                        else b[n - 1 - j][i] = line[j];
                    }
                }
            }

            for (int[] row : b) {
                for (int v : row) {
                    if (v > ans) ans = v;
                }
            }
        }
        System.out.print(ans);
    }
}

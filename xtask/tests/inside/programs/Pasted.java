// Four pasted methods on a global board indexed from 1, with backup and restore.
import java.io.*;
import java.util.*;

class Main {
	static int N, answer;
	static int[][] map;

	static void up() {
		for (int c = 1; c <= N; c++) {
			int idx = 1, prev = 0;
			for (int r = 1; r <= N; r++) {
				int cur = map[r][c];
				if (cur == 0) continue;
				map[r][c] = 0;
				if (cur == prev) { map[idx - 1][c] = cur * 2; prev = 0; }
				else { map[idx++][c] = cur; prev = cur; }
			}
		}
	}

	static void down() {
		for (int c = 1; c <= N; c++) {
			int idx = N, prev = 0;
			for (int r = N; r >= 1; r--) {
				int cur = map[r][c];
				if (cur == 0) continue;
				map[r][c] = 0;
				if (cur == prev) { map[idx + 1][c] = cur * 2; prev = 0; }
				else { map[idx--][c] = cur; prev = cur; }
			}
		}
	}

	static void left() {
		for (int r = 1; r <= N; r++) {
			int idx = 1, prev = 0;
			for (int c = 1; c <= N; c++) {
				int cur = map[r][c];
				if (cur == 0) continue;
				map[r][c] = 0;
				if (cur == prev) { map[r][idx - 1] = cur * 2; prev = 0; }
				else { map[r][idx++] = cur; prev = cur; }
			}
		}
	}

	static void right() {
		for (int r = 1; r <= N; r++) {
			int idx = N, prev = 0;
			for (int c = N; c >= 1; c--) {
				int cur = map[r][c];
				if (cur == 0) continue;
				map[r][c] = 0;
				if (cur == prev) { map[r][idx + 1] = cur * 2; prev = 0; }
				else { map[r][idx--] = cur; prev = cur; }
			}
		}
	}

	static int[][] copyOf(int[][] src) {
		int[][] dst = new int[N + 1][];
		for (int i = 0; i <= N; i++) dst[i] = Arrays.copyOf(src[i], N + 1);
		return dst;
	}

	static void game(int count) {
		if (count == 5) {
			for (int i = 1; i <= N; i++)
				for (int j = 1; j <= N; j++)
					answer = Math.max(answer, map[i][j]);
			return;
		}
		int[][] backup = copyOf(map);
		for (int d = 0; d < 4; d++) {
			if (d == 0) up();
			else if (d == 1) down();
			else if (d == 2) left();
			else right();
			game(count + 1);
			map = copyOf(backup);
		}
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		map = new int[N + 1][N + 1];
		for (int i = 1; i <= N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int j = 1; j <= N; j++) map[i][j] = Integer.parseInt(st.nextToken());
		}
		game(0);
		System.out.println(answer);
	}
}

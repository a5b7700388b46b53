// A global board with backup and restore, and a switch that refills each line from a queue.
#include <cstdio>
#include <queue>
using namespace std;

int n, maxBlock;
int board[20][20];
queue<int> q;

void take(int r, int c) {
	if (board[r][c] != 0) q.push(board[r][c]);
	board[r][c] = 0;
}

void put(int r, int c, int dr, int dc) {
	while (!q.empty()) {
		int x = q.front();
		q.pop();
		if (!q.empty() && q.front() == x) {
			x *= 2;
			q.pop();
		}
		board[r][c] = x;
		r += dr;
		c += dc;
	}
}

void moveAll(int dir) {
	switch (dir) {
	case 0: // up
		for (int c = 0; c < n; c++) {
			for (int r = 0; r < n; r++) take(r, c);
			put(0, c, 1, 0);
		}
		break;
	case 1: // down
		for (int c = 0; c < n; c++) {
			for (int r = n - 1; r >= 0; r--) take(r, c);
			put(n - 1, c, -1, 0);
		}
		break;
	case 2: // left
		for (int r = 0; r < n; r++) {
			for (int c = 0; c < n; c++) take(r, c);
			put(r, 0, 0, 1);
		}
		break;
	case 3: // right
		for (int r = 0; r < n; r++) {
			for (int c = n - 1; c >= 0; c--) take(r, c);
			put(r, n - 1, 0, -1);
		}
		break;
	}
}

void backtrack(int k) {
	if (k == 5) {
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++)
				if (board[i][j] > maxBlock) maxBlock = board[i][j];
		return;
	}
	int old[20][20];
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++) old[i][j] = board[i][j];
	for (int dir = 0; dir < 4; dir++) {
		moveAll(dir);
		backtrack(k + 1);
		for (int i = 0; i < n; i++)
			for (int j = 0; j < n; j++) board[i][j] = old[i][j];
	}
}

int main() {
	scanf("%d", &n);
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++) scanf("%d", &board[i][j]);
	backtrack(0);
	printf("%d\n", maxBlock);
}

/* It is both C and C++. */
#include <stdio.h>
// OUTSIDE
int n, best, start[20][20];

void slide(int board[20][20], int result[20][20], int way) {
    for (int line = 0; line < n; line++) {
        int out[21] = {0}, at = 0;
        for (int k = 0; k < n; k++) {
            int step = way % 2 ? k : n - 1 - k;
            int tile = way < 2 ? board[line][step] : board[step][line];
            if (!tile) continue;
            if (out[at] == tile) out[at++] *= 2;
            else if (out[at]) out[++at] = tile;
            else out[at] = tile;
        }
        for (int k = 0; k < n; k++) {
            int step = way % 2 ? k : n - 1 - k;
            if (way < 2) result[line][step] = out[k];
            else result[step][line] = out[k];
        }
    }
}

void search(int board[20][20], int depth) {
    // AT START
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (board[i][j] > best) best = board[i][j];
    if (depth == 10) return;
    for (int way = 0; way < 4; way++) {
        int moved[20][20];
        slide(board, moved, way);
        // AFTER MOVE
        search(moved, depth + 1);
    }
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++)
        if (scanf("%d", &start[i / n][i % n]) != 1) return 1;
    search(start, 0);
    printf("%d\n", best);
    return 0;
}

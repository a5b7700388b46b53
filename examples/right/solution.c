// Baekjoon 12100 with a write cursor for each line.
#include <stdio.h>

#define MOVES 5

typedef struct {
    int cell[20][20];
} Board;

int n;

// The cell of a line that is `step` cells away from the wall.
int *at(Board *board, int direction, int line, int step) {
    if (direction == 0) return &board->cell[line][step];
    if (direction == 1) return &board->cell[line][n - 1 - step];
    if (direction == 2) return &board->cell[step][line];
    return &board->cell[n - 1 - step][line];
}

Board slide(Board board, int direction) {
    for (int line = 0; line < n; line++) {
        int cursor = 0;
        for (int step = 1; step < n; step++) {
            int tile = *at(&board, direction, line, step);
            if (tile == 0) continue;
            *at(&board, direction, line, step) = 0;
            int *target = at(&board, direction, line, cursor);
            if (*target == 0) {
                *target = tile;
            } else if (*target == tile) {
                *target = tile * 2;
                cursor++;
            } else {
                cursor++;
                *at(&board, direction, line, cursor) = tile;
            }
        }
    }
    return board;
}

int search(Board board, int depth) {
    int best = 0;
    if (depth == MOVES) {
        for (int row = 0; row < n; row++)
            for (int column = 0; column < n; column++)
                if (board.cell[row][column] > best) best = board.cell[row][column];
        return best;
    }
    for (int direction = 0; direction < 4; direction++) {
        int found = search(slide(board, direction), depth + 1);
        if (found > best) best = found;
    }
    return best;
}

int main(void) {
    static Board board;
    if (scanf("%d", &n) != 1) return 1;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if (scanf("%d", &board.cell[row][column]) != 1) return 1;
    printf("%d\n", search(board, 0));
    return 0;
}

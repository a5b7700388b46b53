// A fixed amount of work like that of a solution. `src/speed.rs` times it.
#include <stdio.h>

enum { SIDE = 20, MOVES = 30000 };

int main(void) {
    static int board[SIDE][SIDE];
    unsigned state = 1, sum = 0;
    for (int move = 0; move < MOVES; move++) {
        for (int row = 0; row < SIDE; row++) {
            state = state * 1103515245 + 12345;
            board[row][SIDE - 1] = 2 << (state >> 29);
            int cursor = 0;
            for (int column = 1; column < SIDE; column++) {
                int tile = board[row][column];
                board[row][column] = 0;
                if (board[row][cursor] == tile) board[row][cursor] = 0;
                else if (tile) board[row][++cursor] = tile;
            }
            sum += cursor;
        }
    }
    printf("%u\n", sum);
    return 0;
}

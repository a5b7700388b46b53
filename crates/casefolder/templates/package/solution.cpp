// Tries every sequence of moves, but for those that change nothing or cannot beat the best tile.
#include <algorithm>
#include <array>
#include <cstdio>

const int MOVES = 5;
using Line = std::array<int, 20>;
using Board = std::array<Line, 20>;
int n, best;

#include "cursor.h"

// The cell of a line that is `step` cells away from the wall that the tiles move toward.
int &cell(Board &board, int direction, int line, int step) {
    int place = direction % 2 == 0 ? step : n - 1 - step;
    return direction < 2 ? board[line][place] : board[place][line];
}

void search(const Board &board, int moves_left) {
    int largest = 0;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++) largest = std::max(largest, board[row][column]);
    best = std::max(best, largest);

    // A move at most doubles the largest tile.
    for (int direction = 0; direction < 4 && (largest << moves_left) > best; direction++) {
        Board next = board;
        for (int line = 0; line < n; line++) {
            Line tiles{};
            for (int step = 0; step < n; step++) tiles[step] = cell(next, direction, line, step);
            tiles = slide(tiles);
            for (int step = 0; step < n; step++) cell(next, direction, line, step) = tiles[step];
        }
        if (next != board) search(next, moves_left - 1);
    }
}

int main() {
    Board board{};
    if (std::scanf("%d", &n) != 1) return 1;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if (std::scanf("%d", &board[row][column]) != 1) return 1;
    search(board, MOVES);
    std::printf("%d\n", best);
}

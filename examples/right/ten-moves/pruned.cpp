// Baekjoon 12094: a search with cuts that leave few of its million sequences.
#include <algorithm>
#include <iostream>
#include <map>
#include <vector>

const int MOVES = 10;
enum Direction { LEFT, RIGHT, UP, DOWN };

// The cells, row by row.
using Board = std::vector<int>;

int n, best;
// The most moves that were left on any visit of a board.
std::map<Board, int> seen;

// The cell of a line that is `step` cells away from the wall.
int cell(Direction direction, int line, int step) {
    if (direction == RIGHT || direction == DOWN) step = n - 1 - step;
    return direction == LEFT || direction == RIGHT ? line * n + step : step * n + line;
}

Board slide(const Board &board, Direction direction) {
    Board result(n * n);
    for (int line = 0; line < n; line++) {
        int cursor = 0;
        for (int step = 0; step < n; step++) {
            int tile = board[cell(direction, line, step)];
            if (tile == 0) continue;
            int last = result[cell(direction, line, cursor)];
            if (last == 0) result[cell(direction, line, cursor)] = tile;
            else if (last == tile) result[cell(direction, line, cursor++)] = tile * 2;
            else result[cell(direction, line, ++cursor)] = tile;
        }
    }
    return result;
}

void search(const Board &board, int moves_left) {
    int largest = *std::max_element(board.begin(), board.end());
    best = std::max(best, largest);
    // A move at most doubles the largest tile. With no move left, this always returns.
    if (largest << moves_left <= best) return;
    // This also skips a move that changes nothing.
    if (seen[board] >= moves_left) return;
    seen[board] = moves_left;

    for (Direction direction : {LEFT, RIGHT, UP, DOWN}) search(slide(board, direction), moves_left - 1);
}

int main() {
    std::cin >> n;
    Board board(n * n);
    for (int &tile : board) std::cin >> tile;
    search(board, MOVES);
    std::cout << best << '\n';
}

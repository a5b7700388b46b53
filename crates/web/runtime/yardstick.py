"""A fixed amount of work like that of a solution. `src/speed.rs` times it."""

SIDE = 20
MOVES = 1000


def turned(board: list[list[int]]) -> list[list[int]]:
    after = [[0] * SIDE for _ in range(SIDE)]
    for row in range(SIDE):
        for column in range(SIDE):
            if board[row][column] != 0:
                after[column][SIDE - 1 - row] = board[row][column]
    return after


board = [[row ^ column for column in range(SIDE)] for row in range(SIDE)]
for _ in range(MOVES):
    board = turned(board)
print(max(map(max, board)))

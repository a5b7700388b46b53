"""Baekjoon 12094: a search with cuts that leave few of its million sequences."""

MOVES = 10

Row = tuple[int, ...]
Board = tuple[Row, ...]

best = 0
# The most moves that were left on any visit of a board.
seen: dict[Board, int] = {}


def slide_left(row: Row) -> Row:
    result: list[int] = []
    can_merge = False
    for tile in filter(None, row):
        if can_merge and result[-1] == tile:
            result[-1] *= 2
            can_merge = False
        else:
            result.append(tile)
            can_merge = True
    return tuple(result) + (0,) * (len(row) - len(result))


def slide_right(row: Row) -> Row:
    return slide_left(row[::-1])[::-1]


def transposed(board: Board) -> Board:
    return tuple(zip(*board))


def move(board: Board, direction: str) -> Board:
    slide = slide_left if direction in "LU" else slide_right
    lines = board if direction in "LR" else transposed(board)
    moved = tuple(slide(line) for line in lines)
    # Turned back, it is the same key of `seen` whichever move made it.
    return moved if direction in "LR" else transposed(moved)


def search(board: Board, moves_left: int) -> None:
    global best
    largest = max(map(max, board))
    best = max(best, largest)
    # A move at most doubles the largest tile. With no move left, this always returns.
    if largest << moves_left <= best:
        return
    # This also skips a move that changes nothing.
    if seen.get(board, 0) >= moves_left:
        return
    seen[board] = moves_left

    for direction in "LRUD":
        search(move(board, direction), moves_left - 1)


size = int(input())
search(tuple(tuple(map(int, input().split())) for _ in range(size)), MOVES)
print(best)

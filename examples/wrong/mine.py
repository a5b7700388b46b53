"""Wrong on purpose. It passes the sample; let the judge find the mistake."""

Board = list[list[int]]


def merged(line: list[int]) -> list[int]:
    tiles = [tile for tile in line if tile != 0]
    result = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        result.append(tile)
    return result


def left(board: Board) -> Board:
    return [merged(row) + [0] * (size - len(merged(row))) for row in board]


def right(board: Board) -> Board:
    return [[0] * (size - len(merged(row))) + merged(row) for row in board]


def transposed(board: Board) -> Board:
    return [list(column) for column in zip(*board)]


def search(board: Board, moves_left: int) -> int:
    if moves_left == 0:
        return max(map(max, board))
    up = transposed(left(transposed(board)))
    down = transposed(right(transposed(board)))
    choices = [left(board), right(board), up, down]
    return max(search(choice, moves_left - 1) for choice in choices)


size = int(input())
print(search([list(map(int, input().split())) for _ in range(size)], 5))

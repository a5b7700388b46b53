"""Baekjoon 12100: slide left, and rotate the board to get the other directions."""

Board = list[list[int]]


def slide_left(row: list[int]) -> list[int]:
    result: list[int] = []
    can_merge = False
    for tile in row:
        if tile == 0:
            continue
        if can_merge and result[-1] == tile:
            result[-1] *= 2
            can_merge = False
        else:
            result.append(tile)
            can_merge = True
    return result + [0] * (len(row) - len(result))


def search(board: Board, moves_left: int) -> int:
    if moves_left == 0:
        return max(map(max, board))
    best = 0
    for _ in range(4):
        # The largest tile is the same in every orientation, so nothing is turned back.
        board = [list(row) for row in zip(*reversed(board))]
        best = max(best, search([slide_left(row) for row in board], moves_left - 1))
    return best


size = int(input())
print(search([list(map(int, input().split())) for _ in range(size)], 5))

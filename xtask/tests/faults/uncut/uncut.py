from copy import deepcopy

# OUTSIDE
n = int(input())
best = 0


def slide(board, way):
    for line in range(n):
        steps = range(n) if way % 2 else range(n - 1, -1, -1)
        places = [(line, step) if way < 2 else (step, line) for step in steps]
        out = [0]
        for row, column in places:
            tile = board[row][column]
            if tile and out[-1] == tile:
                out[-1:] = [tile * 2, 0]
            elif tile and out[-1]:
                out.append(tile)
            elif tile:
                out[-1] = tile
        for (row, column), tile in zip(places, out + [0] * n):
            board[row][column] = tile
    return board


def search(board, depth):
    global best
    # AT START
    best = max(best, max(map(max, board)))
    if depth == 10:
        return
    for way in range(4):
        moved = slide(deepcopy(board), way)
        # AFTER MOVE
        search(moved, depth + 1)


search([list(map(int, input().split())) for _ in range(n)], 0)
print(best)

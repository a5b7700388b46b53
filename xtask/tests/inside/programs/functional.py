# Functional style that returns new rows, pushing left and rotating without turning back.
import sys


def squeeze(row):
    tiles = [v for v in row if v]
    for i in range(len(tiles) - 1):
        if tiles[i] == tiles[i + 1]:
            tiles[i], tiles[i + 1] = tiles[i] * 2, 0
    packed = [v for v in tiles if v]
    return packed + [0] * (len(row) - len(packed))


def push(grid):
    return [squeeze(row) for row in grid]


def turn(grid):
    return [list(col) for col in zip(*grid[::-1])]


def biggest(grid):
    return max(map(max, grid))


def search(grid, remain):
    if remain == 0:
        return biggest(grid)
    scores = []
    for _ in range(4):
        scores.append(search(push(grid), remain - 1))
        grid = turn(grid)
    return max(scores)


def main():
    data = [int(t) for t in sys.stdin.read().split()]
    size = data[0]
    grid = [data[1 + r * size:1 + (r + 1) * size] for r in range(size)]
    print(search(grid, 5))


if __name__ == "__main__":
    main()

# Four pasted move functions with a write pointer, and a DFS over deep copies.
import sys
from copy import deepcopy

input = sys.stdin.readline
n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]
ans = 0


def left(board):
    for i in range(n):
        p = 0
        for j in range(1, n):
            if board[i][j]:
                tmp = board[i][j]
                board[i][j] = 0
                if board[i][p] == 0:
                    board[i][p] = tmp
                elif board[i][p] == tmp:
                    board[i][p] *= 2
                    p += 1
                else:
                    p += 1
                    board[i][p] = tmp
    return board


def right(board):
    for i in range(n):
        p = n - 1
        for j in range(n - 2, -1, -1):
            if board[i][j]:
                tmp = board[i][j]
                board[i][j] = 0
                if board[i][p] == 0:
                    board[i][p] = tmp
                elif board[i][p] == tmp:
                    board[i][p] *= 2
                    p -= 1
                else:
                    p -= 1
                    board[i][p] = tmp
    return board


def up(board):
    for j in range(n):
        p = 0
        for i in range(1, n):
            if board[i][j]:
                tmp = board[i][j]
                board[i][j] = 0
                if board[p][j] == 0:
                    board[p][j] = tmp
                elif board[p][j] == tmp:
                    board[p][j] *= 2
                    p += 1
                else:
                    p += 1
                    board[p][j] = tmp
    return board


def down(board):
    for j in range(n):
        p = n - 1
        for i in range(n - 2, -1, -1):
            if board[i][j]:
                tmp = board[i][j]
                board[i][j] = 0
                if board[p][j] == 0:
                    board[p][j] = tmp
                elif board[p][j] == tmp:
                    board[p][j] *= 2
                    p -= 1
                else:
                    p -= 1
                    board[p][j] = tmp
    return board


def dfs(board, cnt):
    global ans
    if cnt == 5:
        for row in board:
            ans = max(ans, max(row))
        return
    dfs(left(deepcopy(board)), cnt + 1)
    dfs(right(deepcopy(board)), cnt + 1)
    dfs(up(deepcopy(board)), cnt + 1)
    dfs(down(deepcopy(board)), cnt + 1)


dfs(graph, 0)
print(ans)

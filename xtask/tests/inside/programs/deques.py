# A deque per line writing into a fresh board, and a DFS that skips moves that change nothing.
from collections import deque

n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0
seen = set()


def cells(way, k):
    if way == 0:  # up
        return [(i, k) for i in range(n)]
    if way == 1:  # down
        return [(i, k) for i in range(n - 1, -1, -1)]
    if way == 2:  # left
        return [(k, i) for i in range(n)]
    return [(k, i) for i in reversed(range(n))]


def tilt(maps, way):
    new_maps = [[0] * n for _ in range(n)]
    for k in range(n):
        pos = cells(way, k)
        q = deque()
        for y, x in pos:
            if maps[y][x] > 0:
                q.append(maps[y][x])
        t = 0
        while q:
            now = q.popleft()
            if q and q[0] == now:
                now += q.popleft()
            y, x = pos[t]
            new_maps[y][x] = now
            t += 1
    return new_maps


def go(maps, depth):
    global best
    key = (depth, tuple(map(tuple, maps)))
    if key in seen:
        return
    seen.add(key)
    best = max(best, max(max(r) for r in maps))
    if depth == 5:
        return
    for way in range(4):
        nxt = tilt(maps, way)
        if nxt == maps:
            continue
        go(nxt, depth + 1)


go(start, 0)
print(best)

"""Records and replaces the grids that a copy of a Python program shows it.

The settings and the trace are the same in every language: see `crates/probe/src/lib.rs`.
"""

from __future__ import annotations

import atexit
import os

# Importing `typing` would slow every run down.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Probe:
    def __init__(self) -> None:
        settings = os.environ["JUDGE2048_PROBE"].split(" ", 8)
        self.modes, self.job, *numbers, tags, trial, path = settings
        self.side, self.first, self.room, self.last = map(int, numbers)
        self.tags, self.trial = cells_in(tags), cells_in(trial)
        self.on = [mode != "0" for mode in self.modes]
        self.misses = [0] * len(self.modes)
        self.move = 1
        self.core: int | None = None
        self.before: list[int] = []
        self.known: set[tuple[object, ...]] = set()
        self.mended: dict[tuple[object, ...], list[int]] = {}
        self.lines = lines_of(self.side)
        self.pushed: dict[tuple[int, ...], list[int]] = {}
        self.trace = open(path, "w", newline="")  # noqa: SIM115 (it is closed at the exit)
        atexit.register(self.finish, ".")

    def finish(self, mark: str) -> None:
        self.trace.write(mark + "\n")
        self.trace.close()
        # A file object has a finaliser, which would make `warm.py` end slowly.
        del self.trace

    def stop(self) -> None:
        self.finish("")
        os._exit(0)

    def write(self, line: str) -> None:
        self.trace.write(line + "\n")
        self.room -= 1
        if self.room < 0:
            self.stop()

    def mark(self, site: int) -> None:
        mode = self.modes[site]
        if mode >= "C":
            if self.core is not None:
                self.end_move([])
            self.core = site
        if self.job == "0" and (mode != "2" or self.move == self.last):
            self.write(f"{site}")

    def end_move(self, after: list[int]) -> None:
        cells = (self.core, *self.before, *after)
        if self.job != "2" and cells not in self.known:
            self.write("= " + " ".join(map(str, cells)))
        if self.job == "1":
            self.known.add(cells)
        if self.move == self.last:
            self.stop()
        self.move, self.core, self.before = self.move + 1, None, []

    def see(self, site: int, get: Callable[[], object]) -> None:
        def changeable() -> object:
            # Only `give` can put another tuple in a tuple's place.
            value = get()
            return None if isinstance(value, tuple) else value

        self.visit(site, changeable)

    def give(self, site: int, value: object) -> object:
        if not self.on[site]:
            return value
        if not isinstance(value, tuple):
            self.visit(site, lambda: value)
            return value
        rows = list(value)
        if not self.visit(site, lambda: rows):
            return value
        return tuple(tuple(row) if isinstance(row, list) else row for row in rows)

    def visit(self, site: int, get: Callable[[], object]) -> bool:
        """Gives whether it replaced the grid."""
        mode, is_last = self.modes[site], self.move == self.last
        is_moving = self.core is not None
        if mode == "2" and not is_last or mode in "345" and is_moving != (mode == "5"):
            return False
        try:
            grid = grid_in(get())
            planted = self.trial if mode in "34" and is_last else []
            if planted:
                self.plant(grid, planted)
            cells = self.read(grid)
            if mode == "5":
                planted = self.replacement(cells)
                if planted:
                    self.plant(grid, planted)
        except Exception:  # noqa: BLE001 (the value may be anything)
            # Most names never hold a grid, and asking costs time.
            self.misses[site] += 1
            self.on[site] = self.misses[site] != 40
            return False
        self.misses[site] = 41
        if mode == "5":
            self.end_move(cells)
        elif mode == "3":
            self.before = cells
        if mode in "123" and self.job == "0":
            self.write(" ".join(map(str, (site, *cells))))
        return bool(planted)

    def replacement(self, after: list[int]) -> list[int]:
        if self.job != "2" or self.core is None or not self.before:
            return [cell and cell + 32 * self.move for cell in self.tags]
        known = self.modes[self.core]
        key = (known, *self.before, *after)
        if key not in self.mended:
            right = [self.slid(way) for way in self.lines if known in ("C", way)]
            self.mended[key] = [] if after in right else nearest(right, after)
        return self.mended[key]

    def slid(self, direction: str) -> list[int]:
        after = self.before[:]
        for line in self.lines[direction]:
            tiles = tuple(after[line])
            if tiles not in self.pushed:
                self.pushed[tiles] = pushed(tiles)
            after[line] = self.pushed[tiles]
        return after

    def frame(self, site: int) -> object:
        def decorate(function: Callable[..., object]) -> object:
            def framed(*arguments: object, **named: object) -> object:
                self.write(f"{site}")
                try:
                    return function(*arguments, **named)
                finally:
                    self.write("<")

            return framed if self.on[site] else function

        return decorate

    def read(self, grid: Any) -> list[int]:
        """Raises an exception if it is no grid."""
        first, side = self.first, self.side
        places = range(first, first + side)
        if hasattr(grid[first], "__getitem__"):
            cells = [grid[row][column] for row in places for column in places]
        else:
            cells = [grid[first + place] for place in range(side * side)]
        if isinstance(cells[0], (list, tuple)):
            cells = [cell[0] for cell in cells]
        sum(cells)  # It raises for a string, which `int` would accept.
        return list(map(int, cells))

    def plant(self, grid: Any, cells: list[int]) -> None:
        first, side = self.first, self.side
        is_flat = not hasattr(grid[first], "__getitem__")
        for place, cell in enumerate(cells):
            row, column = first + place // side, first + place % side
            if not is_flat and column == first:
                is_shared = any(grid[row] is grid[above] for above in range(row))
                if is_shared or isinstance(grid[row], tuple):
                    grid[row] = list(grid[row])
            line, at = (grid, first + place) if is_flat else (grid[row], column)
            old = line[at]
            has_parts = isinstance(old, (list, tuple))
            line[at] = type(old)([cell, *old[1:]]) if has_parts else cell


def lines_of(side: int) -> dict[str, list[slice]]:
    """For each direction, the cells of each line, from the wall on."""
    starts = range(0, side * side, side)
    return {
        "L": [slice(start, start + side) for start in starts],
        "R": [slice(-1 - start, -1 - start - side, -1) for start in starts],
        "U": [slice(column, None, side) for column in range(side)],
        "D": [slice(-1 - column, None, -side) for column in range(side)],
    }


def pushed(line: tuple[int, ...]) -> list[int]:
    after = [0] * len(line)
    at = 0
    for tile in filter(None, line):
        at += after[at] not in (0, tile)
        after[at] += tile
        at += after[at] != tile
    return after


def nearest(boards: list[list[int]], to: list[int]) -> list[int]:
    return min(boards, key=lambda cells: sum(map(int.__ne__, cells, to)))


def grid_in(value: Any) -> Any:
    if hasattr(value, "__dict__") and not callable(value):
        value = next(v for v in vars(value).values() if hasattr(v, "__getitem__"))
    return None if isinstance(value, (dict, str)) else value


def cells_in(word: str) -> list[int]:
    return [int(cell) for cell in word.split(",") if cell]

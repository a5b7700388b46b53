"""Records the grids that a copy of a Python program shows it.

The settings and the trace are the same in every language: see `crates/trace/src/probe.rs`.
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
        self.modes, *numbers, path = os.environ["JUDGE2048_PROBE"].split(" ", 7)
        self.side, self.first, cap, self.room, self.start, self.end = map(int, numbers)
        self.left = [0 if mode == "0" else cap for mode in self.modes]
        self.misses = [0] * len(self.modes)
        self.ticks = 0
        self.trace = open(path, "w", newline="")  # noqa: SIM115 (it is closed at the exit)
        atexit.register(self.finish, ".")

    def finish(self, mark: str) -> None:
        self.trace.write(mark + "\n")
        self.trace.close()

    def write(self, site: int, line: str) -> None:
        self.left[site] -= 1
        self.trace.write(line + "\n")
        self.room -= len(line) + 1
        if self.room < 0:
            self.finish("")
            os._exit(0)

    def mark(self, site: int) -> None:
        self.write(site, f"{site}")

    def see(self, site: int, get: Callable[[], object]) -> None:
        always = self.modes[site] == "1"
        if not always and not self.start <= self.ticks <= self.end:
            return
        try:
            cells = self.cells(get())
        except Exception:  # noqa: BLE001 (the value may be anything)
            # Most names never hold a grid, and asking costs time.
            self.misses[site] += 1
            if self.misses[site] == 40:
                self.left[site] = 0
            return
        self.misses[site] = 41
        self.ticks += always
        self.write(site, f"{site} {cells}")

    def give(self, site: int, value: object) -> object:
        if self.left[site]:
            self.see(site, lambda: value)
        return value

    def frame(self, site: int) -> object:
        def decorate(function: Callable[..., object]) -> object:
            def framed(*arguments: object, **named: object) -> object:
                if not self.left[site]:
                    return function(*arguments, **named)
                self.mark(site)
                try:
                    return function(*arguments, **named)
                finally:
                    self.trace.write("<\n")

            return framed

        return decorate

    def cells(self, value: Any) -> str:
        """Raises an exception if the value is no grid."""
        first, side = self.first, self.side
        if hasattr(value, "__dict__") and not callable(value):
            value = next(v for v in vars(value).values() if hasattr(v, "__getitem__"))
        if isinstance(value, (dict, str)):
            raise TypeError
        places = range(first, first + side)
        if hasattr(value[first], "__getitem__"):
            cells = [value[row][column] for row in places for column in places]
        else:
            cells = [value[first + place] for place in range(side * side)]
        if isinstance(cells[0], (list, tuple)):
            cells = [cell[0] for cell in cells]
        return ("%d " * len(cells)) % tuple(cells)

"""Makes Pyodide a plain Python that has just started. Every run begins with the memory after this."""

import gc
import importlib
import sys
from functools import partial
from types import ModuleType
from typing import NoReturn

# Each run would otherwise compile these anew.
COMMON = ["array", "copy", "itertools", "py_compile", "queue", "random", "traceback"]
# What Linux has, and a solution might call to time itself or to count the cores.
MISSING_FUNCTIONS = {
    "os": ["nice", "sched_getaffinity"],
    "signal": ["alarm", "setitimer"],
    "time": ["thread_time", "thread_time_ns"],
}
# `src/lacks.rs` knows these words.
LACKS = "Python in a browser lacks"


class MissingModules:
    """Comes last among the finders."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name in sys.stdlib_module_names:
            raise ModuleNotFoundError(f"{LACKS} {name}", name=name)


def missing_function(name: str, *_: object) -> NoReturn:
    raise NotImplementedError(f"{LACKS} {name}")


def hide_javascript() -> None:
    """Through it, a program could keep something from one run to the next."""
    sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type)]
    for name in list(sys.modules):
        if name.lstrip("_").startswith("pyodide") or name == "js":
            hidden.append(sys.modules.pop(name))
    sys.modules.update(dict.fromkeys(["pyodide", "_pyodide", "_pyodide_core"]))  # type: ignore[arg-type]


def reopen_streams() -> None:
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(  # noqa: SIM115 (it is closed at the exit)
            number,
            "r" if name == "stdin" else "w",
            buffering=1 if name == "stderr" else -1,
            encoding="utf-8",
            errors="backslashreplace" if name == "stderr" else "surrogateescape",
            closefd=False,
        )
        hidden.append(getattr(sys, name))
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


# What is replaced must not be freed, since its finalisers would call JavaScript.
hidden: list[object] = [sys.modules["__main__"]]
for module in COMMON:
    importlib.import_module(module)
for module, functions in MISSING_FUNCTIONS.items():
    for function in functions:
        stand_in = partial(missing_function, f"{module}.{function}")
        setattr(importlib.import_module(module), function, stand_in)
hide_javascript()
reopen_streams()
sys.meta_path.append(MissingModules)
sys.excepthook = sys.__excepthook__
# Printing a million calls would take longer than the limit.
sys.tracebacklimit = 1000
sys.argv, sys.path[0] = ["main.py"], "/program"
sys.modules["__main__"] = ModuleType("__main__")
# Python's collector and its exit then pass over all this.
gc.collect()
gc.freeze()

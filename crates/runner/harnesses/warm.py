"""Runs a Python program on one input after another, each time in a fork.

`src/warm.rs` describes the two pipes.
"""

import gc
import os
import sys
from types import CodeType, ModuleType

# These are slow to import, and importing them has no other effect.
SHARED = {"collections", "copy", "dataclasses", "enum", "functools", "heapq", "typing"}


def serve(channel: str) -> None:
    """Returns only in a fork, which is then to run the program."""
    requests = os.open(f"{channel}/requests", os.O_RDONLY)
    replies = os.open(f"{channel}/replies", os.O_WRONLY)
    os.write(replies, b"0\n")
    while os.read(requests, 1):
        child = os.fork()
        if child == 0:
            os.close(requests)
            os.close(replies)
            return
        _, status, used = os.wait4(child, 0)
        if status != 0:
            break
        os.write(replies, b"%d\n" % used.ru_maxrss)
    os._exit(1)


def load(path: str) -> CodeType:
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    for name in SHARED.intersection(code.co_names):
        __import__(name)
    return code


_, path, channel = sys.argv
sys.argv, sys.path[0] = [path], os.path.dirname(path)
code = load(path)
if hasattr(gc, "freeze"):
    # A collection would write to every object, and so copy all pages in each fork.
    gc.freeze()
serve(channel)

# The fork ends as any Python does: it waits for its threads, and flushes its files.
program = ModuleType("__main__")
program.__file__ = path
harness, sys.modules["__main__"] = sys.modules["__main__"], program
exec(code, vars(program))  # noqa: S102 (running the program is the point)

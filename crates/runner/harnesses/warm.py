"""Runs a Python program on one input after another, each time in a fork.

A fork ends as any script does: it waits for its threads and runs its exit handlers.
`src/warm.rs` describes the two pipes.
"""

import atexit
import builtins
import gc
import os
import sys
from types import CodeType, ModuleType

# These are slow to import, and importing them has no other effect.
SHARED = {"collections", "copy", "dataclasses", "enum", "functools", "heapq", "typing"}


def serve(channel: str) -> None:
    """Returns only in a fork, which is then to run the program."""
    inward, outward = f"{channel}/requests", f"{channel}/replies"
    with open(inward, "rb") as requests, open(outward, "wb", buffering=0) as replies:
        replies.write(b"0\n")
        for request in requests:
            child = os.fork()
            if child == 0:
                name, _, value = request[:-1].partition(b"=")
                if name:
                    os.environb[name] = value
                return
            status, used = os.wait4(child, 0)[1:]
            if status != 0:
                break
            replies.write(b"%d\n" % used.ru_maxrss)
    os._exit(1)


def compiled(path: str) -> CodeType:
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec", dont_inherit=True)
    for name in SHARED.intersection(code.co_names):
        __import__(name)
    return code


def run(code: CodeType) -> None:
    program = ModuleType("__main__")
    vars(program).update(__file__=code.co_filename, __builtins__=builtins)
    sys.modules["harness"], sys.modules["__main__"] = sys.modules["__main__"], program
    exec(code, vars(program))  # noqa: S102 (running the program is the point)


def skip_teardown() -> None:
    """Ends the fork at once, unless freeing its objects may run a finaliser."""
    is_replaced = sys.stdout is not sys.__stdout__
    if not has_returned or is_replaced or sys.stdout.closed:
        return
    # The frozen objects are not listed, so these are the program's.
    if not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(0)


has_returned = False
_, path, channel = sys.argv
sys.argv, sys.path[0] = [path], os.path.dirname(path)
code = compiled(path)
if hasattr(gc, "freeze"):
    # A collection would write to every object, and so copy all pages in each fork.
    gc.freeze()
    # A teardown takes longer than most boards. The program's own handlers run first.
    atexit.register(skip_teardown)
serve(channel)
run(code)
has_returned = True

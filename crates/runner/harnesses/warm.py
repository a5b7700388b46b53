"""Runs a Python program on one input after another, each time in a fork.

`src/warm.rs` describes the two pipes.
"""

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

# These are slow to import, and importing them has no other effect.
SHARED = {"collections", "copy", "dataclasses", "enum", "functools", "heapq", "typing"}
# Signs of a finaliser, a file that may be unflushed, or a thread.
LAST_WORK = (b"__del__", b"io.", b" io ", b"open", b"stdout=", b"stdout =", b"thread")


def serve(channel: str) -> None:
    """Returns only in a fork, which is then to run the program."""
    inward, outward = f"{channel}/requests", f"{channel}/replies"
    with open(inward, "rb") as requests, open(outward, "wb", buffering=0) as replies:
        replies.write(b"0\n")
        for request in requests:
            child = os.fork()
            if child == 0:
                for variable in filter(None, request[:-1].split(b"\t")):
                    name, _, value = variable.partition(b"=")
                    os.environb[name] = value
                return
            status, used = os.wait4(child, 0)[1:]
            if status != 0:
                break
            replies.write(b"%d\n" % used.ru_maxrss)
    os._exit(1)


def compiled(source: bytes, path: str) -> CodeType:
    code = compile(source, path, "exec", dont_inherit=True)
    for name in SHARED.intersection(code.co_names):
        __import__(name)
    return code


def run(code: CodeType) -> None:
    program = ModuleType("__main__")
    program.__file__ = code.co_filename
    sys.modules["harness"], sys.modules["__main__"] = sys.modules["__main__"], program
    try:
        exec(code, vars(program))  # noqa: S102 (running the program is the point)
    except SystemExit as end:
        if end.code not in (None, 0):
            raise


_, path, channel = sys.argv
sys.argv, sys.path[0] = [path], os.path.dirname(path)
with open(path, "rb") as file:
    source = file.read()
code = compiled(source, path)
if hasattr(gc, "freeze"):
    # A collection would write to every object, and so copy all pages in each fork.
    gc.freeze()
serve(channel)
run(code)
# Python's own way to end takes longer than most runs, and few programs leave work for it.
if not any(word in source.replace(b"open(0", b"") for word in LAST_WORK):
    atexit._run_exitfuncs()
    sys.stdout.flush()
    os._exit(0)

"""Compiles each file of a program to bytecode, or says why it cannot, as `py_compile` does."""

import importlib.util
import marshal
import sys
import traceback
from pathlib import Path

# What follows the magic number says when a source was saved, which nothing here reads.
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)

for path in Path("/program").glob("*.py"):
    try:
        # As text, since a line that declares another encoding no longer holds.
        code = compile(path.read_text("utf-8"), path, "exec", dont_inherit=True)
    except SyntaxError as error:
        sys.exit("".join(traceback.format_exception_only(error)))
    Path(f"{path.name}c").write_bytes(HEADER + marshal.dumps(code))

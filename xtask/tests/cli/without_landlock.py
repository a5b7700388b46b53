"""Runs a command as on a kernel that has no Landlock."""

import ctypes
import os
import struct
import sys

LOAD_CALL, IF_EQUAL, RETURN = 0x20, 0x15, 0x06
LANDLOCK_CREATE_RULESET, NO_SUCH_CALL, ALLOW = 444, 0x50026, 0x7FFF0000
SET_NO_NEW_PRIVS, SET_SECCOMP, AS_FILTER = 38, 22, 2

steps = [
    (LOAD_CALL, 0, 0, 0),
    (IF_EQUAL, 0, 1, LANDLOCK_CREATE_RULESET),
    (RETURN, 0, 0, NO_SUCH_CALL),
    (RETURN, 0, 0, ALLOW),
]
code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *s) for s in steps))
program = struct.pack("HP", len(steps), ctypes.addressof(code))
prctl = ctypes.CDLL(None).prctl
assert prctl(SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
assert prctl(SET_SECCOMP, AS_FILTER, program) == 0
os.execv(sys.argv[1], sys.argv[1:])

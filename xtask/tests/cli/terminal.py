"""Runs a command on a terminal, types some keys, and prints all that it draws."""

import os
import pty
import sys

_, keys, *command = sys.argv
child, terminal = pty.fork()
if child == 0:
    os.execv(command[0], command)
try:
    while drawn := os.read(terminal, 4096):
        sys.stdout.buffer.write(drawn)
        os.write(terminal, keys.encode())
        keys = ""
except OSError:
    # On Linux, this is how a terminal tells that its command has ended.
    pass

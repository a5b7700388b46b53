"""Acts as a shell whose user presses Ctrl-Z and types `fg`, again and again.

It runs the command anew whenever it ends, and fails if that is not with exit code 0.
"""

import os
import random
import signal
import subprocess
import sys
import time

_, times, *command = sys.argv
stops = 0
random.seed(2048)
while stops < int(times):
    job = subprocess.Popen(command, preexec_fn=os.setpgrp)  # noqa: PLW1509 (there is one thread)
    while True:
        time.sleep(random.uniform(0, 0.004))
        os.killpg(job.pid, signal.SIGTSTP)
        # A judge that hangs neither stops nor ends.
        signal.alarm(120)
        _, status = os.waitpid(job.pid, os.WUNTRACED)
        if not os.WIFSTOPPED(status):
            break
        stops += 1
        os.killpg(job.pid, signal.SIGCONT)
    if status != 0:
        sys.exit(f"the command ended with status {status}")
print(f"went on after {stops} stops")

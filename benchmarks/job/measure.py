"""`measure.py time|memory CAP COMMAND...` runs a command, and prints its seconds and perhaps its peak bytes. Linux only.

It is a small process of its own because Linux starts a child's peak memory at its parent's. A `CAP` other
than 0 limits the command's address space.
"""

import resource
import subprocess
import sys
import time
from contextlib import suppress

import psutil

SECONDS_BETWEEN_SAMPLES = 0.005


def peak_bytes(process: subprocess.Popen[bytes]) -> int:
    """The kernel knows the largest process exactly. A tree is sampled, with each shared page counted once."""
    root, peak = psutil.Process(process.pid), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            if children := root.children(recursive=True):
                peak = max(peak, sum(each.memory_full_info().pss for each in (root, *children)))
        time.sleep(SECONDS_BETWEEN_SAMPLES)
    return max(peak, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024)


if __name__ == "__main__":
    what, cap, *command = sys.argv[1:]
    if int(cap):
        resource.setrlimit(resource.RLIMIT_AS, (int(cap), int(cap)))
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    peak = peak_bytes(process) if what == "memory" else ""
    process.wait()
    print(time.perf_counter() - start, peak)
    sys.exit(process.returncode)

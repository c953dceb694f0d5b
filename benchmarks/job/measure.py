"""`measure.py time|memory COMMAND...` runs a command, and prints its seconds or its peak bytes. Linux only.

It is a small process of its own because Linux starts a child's peak memory at its parent's.
"""

import resource
import subprocess
import sys
import time
from contextlib import suppress

import psutil

SECONDS_BETWEEN_SAMPLES = 0.005


def seconds(process: subprocess.Popen[bytes], start: float) -> float:
    process.wait()
    return time.perf_counter() - start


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
    start = time.perf_counter()
    process = subprocess.Popen(sys.argv[2:], stdout=subprocess.DEVNULL)
    print(seconds(process, start) if sys.argv[1] == "time" else peak_bytes(process))
    sys.exit(process.returncode)

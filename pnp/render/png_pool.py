"""Pages as PNGs, on every core. PDFium is not safe across threads, so each core gets a process.

These are plain subprocesses. `multiprocessing` would run a user's own script again in each, on Windows and macOS.
"""

import json
import struct
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from pnp.render import png

# More would only wait, since one process makes the PDFs for them all.
MOST_PROCESSES = 8


class PngPool:
    """Each thread talks to one process, which starts when it is first needed."""

    def __init__(self, processes: int) -> None:
        self._threads = ThreadPoolExecutor(min(processes, MOST_PROCESSES)) if processes > 1 else None
        self._processes: dict[int, subprocess.Popen[bytes]] = {}

    def start(self, request: png.Request) -> Callable[[], bytes]:
        """Gives a function that waits for the PNG. What no process could draw is drawn by that function."""
        if not self._threads:
            return partial(png.page_png, request)
        answer = self._threads.submit(self._asked, request)
        return lambda: answer.result() or png.page_png(request)

    def close(self) -> None:
        """Whatever is still being drawn is no longer wanted."""
        if self._threads:
            self._threads.shutdown(wait=False, cancel_futures=True)
            for process in list(self._processes.values()):
                process.kill()
            self._threads.shutdown()
        for process in self._processes.values():
            with suppress(OSError):
                process.communicate()

    def _asked(self, request: png.Request) -> bytes | None:
        with suppress(OSError, struct.error):
            if (thread := threading.get_ident()) not in self._processes:
                self._processes[thread] = _started()
            process = self._processes[thread]
            assert process.stdin and process.stdout
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
            (length,) = struct.unpack(">Q", process.stdout.read(8))
            data = process.stdout.read(length)
            return data if len(data) == length else None
        return None


def _started() -> subprocess.Popen[bytes]:
    # In a frozen program, the executable is that program and not Python.
    if not sys.executable or getattr(sys, "frozen", False):
        raise OSError("there is no Python to start")
    # -P keeps this package's modules from hiding any of the same name.
    command = [sys.executable, "-P", png.__file__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

"""The command as a whole process, which spends no time on memory that the system is about to take back."""

import atexit
import gc
import os
import sys
from contextlib import suppress

from pnp.cli.group import main


def run() -> None:
    # Nearly all that a run imports or makes lives until it ends, so looking for garbage often only costs time.
    gc.set_threshold(1_000_000)
    status: list[int] = []
    # The first to be registered runs last, when every other thread has ended.
    atexit.register(_leave, status)
    try:
        main(prog_name="pnp")
    except SystemExit as end:
        status += [end.code] if isinstance(end.code, int) else []
        raise


def _leave(status: list[int]) -> None:
    """Python would now free each object in turn, which takes a twentieth of a build."""
    with suppress(OSError, ValueError):
        for stream in filter(None, (sys.stdout, sys.stderr)):
            stream.flush()
        if status:
            os._exit(status[0])

"""Asking the worker for a drawing. A small file can ask for endless work, and only a process can be stopped."""

import atexit
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pnp.model import limits
from pnp.pictures.files import Unusable
from pnp.pictures.rules import picture as mistakes
from pnp.text import fonts

SCRIPT = Path(__file__).with_name("worker.py")


class _Worker:
    """One process serves every drawing. It is started when first needed, and again after it has been stopped."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, kind: str, svg: bytes) -> bytes:
        with self._lock:
            start = time.monotonic()
            try:
                outcome, answer = self._exchange(b"%b %d\n%b" % (kind.encode(), len(svg), svg))
            except EOFError:
                self.stop()
                if time.monotonic() - start >= limits.SVG_SECONDS:
                    raise Unusable(mistakes.too_slow) from None
                raise Unusable(mistakes.bad_svg, "it is too large or too deeply nested to draw") from None
            except BaseException:
                # Its next answer would be the one to this request.
                self.stop()
                raise
        if outcome != b"done":
            raise Unusable(mistakes.bad_svg, answer.decode(errors="replace")[:100])
        return answer

    def _exchange(self, request: bytes) -> tuple[bytes, bytes]:
        if self._process is None or self._process.poll() is not None:
            self.stop()
            # The converters take a link that they cannot resolve for a path. Only `#name` reaches them, and
            # no font's file is called so.
            self._process = subprocess.Popen(
                [sys.executable, "-P", SCRIPT, str(limits.SVG_SECONDS), str(limits.SVG_MEMORY_BYTES)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=fonts.FOLDER,
            )
        assert self._process.stdin and self._process.stdout
        # If the worker has ended, there will be no answer. Windows does not call that a broken pipe.
        with suppress(OSError):
            self._process.stdin.write(request)
            self._process.stdin.flush()
        outcome, _, length = self._process.stdout.readline().partition(b" ")
        if not length or len(answer := self._process.stdout.read(int(length))) < int(length):
            raise EOFError
        return outcome, answer

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()
            process.wait()


_WORKER = _Worker()
atexit.register(_WORKER.stop)
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_WORKER.forget)


def converted(svg: bytes, kind: Literal["pdf", "png"]) -> bytes:
    """Numbered PDF objects, or a PNG file. Raises Unusable."""
    return _WORKER.ask(kind, svg)

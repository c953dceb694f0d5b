"""Forked copies of this process, which work through a list from its end. `cores` decides when to have them.

Only Linux forks safely, and only a process with one thread. A process that was started afresh would have to read
the whole deck again.
"""

import gc
import io
import mmap
import os
import pickle
import select
import signal
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, NoReturn, Self, TypeVar

Result = TypeVar("Result")

FREE, PARENT, WORKER = range(3)
SECONDS_BETWEEN_MESSAGES = 0.01
PIPE_BYTES = 1 << 20
# What recurs is sent once, so both ends hold on to all that was sent. After so much, they start afresh.
REMEMBERED_BYTES = 2_000_000

_is_worker, _ordered_steps = False, 0


class Declined(Exception):
    """A worker leaves this item to its parent."""


def only_in_parent(maker: int | None = None) -> None:
    """Goes before any step whose outcome depends on the order of the items, or that must be remembered.

    A worker may take it after all if it is itself the `maker`, by its process id, of what the step changes.
    """
    global _ordered_steps
    _ordered_steps += 1
    if _is_worker and maker != os.getpid():
        raise Declined


def ordered_steps() -> int:
    return _ordered_steps


def is_worker() -> bool:
    return _is_worker


def can_fork() -> bool:
    with suppress(OSError):
        # This counts the threads of native libraries too.
        return sys.platform == "linux" and not _is_worker and len(os.listdir("/proc/self/task")) == 1  # noqa: PTH208
    return False


class Workers(Generic[Result]):
    """They give `attempt` each of the `numbers`, last first, until they meet one that the parent has taken.

    Both sides have the `inherited` objects, which are never copied. A worker that fails just ends.
    """

    def __init__(
        self, numbers: Sequence[int], attempt: Callable[[int], Result], inherited: Mapping[int, object]
    ) -> None:
        self._numbers, self._attempt, self._inherited = numbers, attempt, inherited
        # Two may take the same number at once, which costs only time.
        self._takers = mmap.mmap(-1, numbers[-1] + 1)
        self._children: list[int] = []
        self._inboxes: dict[int, _Inbox] = {}
        self._looked = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for child in self._children:
            with suppress(OSError):
                os.kill(child, signal.SIGKILL)
        for pipe in self._inboxes:
            os.close(pipe)
        for child in self._children:
            with suppress(OSError):
                os.waitpid(child, 0)

    def start(self) -> None:
        """Starts one more, if the system allows it."""
        import fcntl

        # Until a worker is on the list, Ctrl-C would lose track of it.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        with suppress(OSError):
            reading, writing = os.pipe()
            self._inboxes[reading] = _Inbox(self._inherited)
            try:
                with suppress(OSError):
                    fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, PIPE_BYTES)
                self._children.append(os.fork() or self._serve(writing))
            finally:
                os.close(writing)
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def take(self, number: int) -> bool:
        """For the parent. False if it has met the workers."""
        if is_free := self._takers[number] != WORKER:
            self._takers[number] = PARENT
        return is_free

    @property
    def are_busy(self) -> bool:
        return bool(self._inboxes)

    def results(self, wait: bool = False) -> dict[int, Result]:
        """Those that have come since the last call."""
        results: dict[int, Result] = {}
        if wait or time.monotonic() - self._looked > SECONDS_BETWEEN_MESSAGES:
            pipes, self._looked = select.poll(), time.monotonic()
            for pipe in self._inboxes:
                pipes.register(pipe, select.POLLIN)
            for pipe, _ in pipes.poll(None if wait else 0):
                if data := os.read(pipe, PIPE_BYTES):
                    results |= self._inboxes[pipe].opened(data)
                else:
                    del self._inboxes[pipe]
                    os.close(pipe)
        return results

    def _serve(self, pipe: int) -> NoReturn:
        """Its signals stay blocked, so none of the parent's handlers runs here. Without a parent, sending ends it."""
        global _is_worker
        try:
            _is_worker = True
            gc.disable()
            for other in self._inboxes:
                os.close(other)
            outbox, results, sent = _Outbox(pipe, self._inherited), {}, time.monotonic()
            for number in reversed(self._numbers):
                if self._takers[number] == PARENT:
                    break
                if self._takers[number] == FREE:
                    self._takers[number] = WORKER
                    with suppress(Declined):
                        results[number] = self._attempt(number)
                if time.monotonic() - sent > SECONDS_BETWEEN_MESSAGES:
                    outbox.send(results)
                    results, sent = {}, time.monotonic()
            outbox.send(results)
        finally:
            os._exit(0)


def _inherited(key: int) -> NoReturn:
    """Only a name in a message. The inbox looks the object up."""
    raise LookupError(key)


class _Outbox:
    """A message is its length, whether it starts afresh, and a pickle."""

    def __init__(self, pipe: int, inherited: Mapping[int, object]) -> None:
        self._pipe, self._buffer, self._sent = os.fdopen(pipe, "wb"), io.BytesIO(), 0
        self._pickler = pickle.Pickler(self._buffer, pickle.HIGHEST_PROTOCOL)
        self._pickler.dispatch_table = {
            type(each): lambda one: (_inherited, (id(inherited[id(one)]),)) for each in inherited.values()
        }

    def send(self, results: Mapping[int, object]) -> None:
        if is_fresh := self._sent > REMEMBERED_BYTES:
            self._pickler.clear_memo()
            self._sent = 0
        self._buffer.seek(0)
        self._pickler.dump(results)
        self._sent += (length := self._buffer.truncate())
        self._pipe.write(length.to_bytes(8) + bytes([is_fresh]) + self._buffer.getvalue())
        self._pipe.flush()


class _Inbox:
    def __init__(self, inherited: Mapping[int, object]) -> None:
        self._inherited, self._waiting, self._buffer = inherited, bytearray(), io.BytesIO()
        self._unpickler = _Unpickler(self._buffer, inherited)

    def opened(self, data: bytes) -> dict[int, Any]:
        """The results in the messages that this data completes."""
        results, waiting = {}, self._waiting
        waiting += data
        while len(waiting) >= (end := 9 + int.from_bytes(waiting[:8])):
            if waiting[8]:
                self._unpickler = _Unpickler(self._buffer, self._inherited)
            self._buffer.seek(0)
            self._buffer.write(waiting[9:end])
            self._buffer.seek(0)
            results.update(self._unpickler.load())
            del waiting[:end]
        return results


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, inherited: Mapping[int, object]) -> None:
        super().__init__(file)
        self._inherited = inherited

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return self._inherited.__getitem__ if found is _inherited else found

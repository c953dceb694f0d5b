"""A progress bar for long work, on a terminal only, unless the caller shows its own."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")

SECONDS_BEFORE_SHOWING = 0.5

_report = ContextVar[Callable[[int, int], None] | None]("report", default=None)


@contextmanager
def reporting(report: Callable[[int, int], None]) -> Iterator[None]:
    """In this thread, `report` hears how many steps are done, and of how many. It may raise to stop the work."""
    token = _report.set(report)
    try:
        yield
    finally:
        _report.reset(token)


def _reported(items: Iterable[Item], total: int, report: Callable[[int, int], None]) -> Iterator[Item]:
    for done, item in enumerate(items, 1):
        report(done, total)
        yield item


def tracked(items: Iterable[Item], label: str, total: int | None = None) -> Iterable[Item]:
    if total and (report := _report.get()):
        return _reported(items, total, report)
    if not (sys.stderr and sys.stderr.isatty()):
        return items
    return _with_bar(items, label, len(items) if isinstance(items, Sized) else total)


def _with_bar(items: Iterable[Item], label: str, total: int | None) -> Iterator[Item]:
    """Short work does not even wait for tqdm to be imported."""
    remaining, start = iter(items), time.monotonic()
    for done, item in enumerate(remaining, 1):
        yield item
        if time.monotonic() - start > SECONDS_BEFORE_SHOWING and done != total:
            from tqdm import tqdm

            # Its monitor is a thread, and a process with threads can have no workers.
            bar = type("Bar", (tqdm,), {"monitor_interval": 0})
            look = "{desc}: {bar} {n_fmt}/{total_fmt}, {remaining} left"
            yield from bar(remaining, label, total, leave=False, initial=done, miniters=1, bar_format=look)

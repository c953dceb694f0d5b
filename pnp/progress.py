"""A progress bar for long work, on a terminal only."""

import sys
from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")

SECONDS_BEFORE_SHOWING = 0.5


def tracked(items: Iterable[Item], label: str, total: int | None = None) -> Iterable[Item]:
    if not (sys.stderr and sys.stderr.isatty()):
        return items
    from tqdm import tqdm

    look = "{desc}: {bar} {n_fmt}/{total_fmt}, {remaining} left"
    return tqdm(items, label, total, leave=False, delay=SECONDS_BEFORE_SHOWING, bar_format=look)

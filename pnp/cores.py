"""Long work on every core, with the very results that one core would give."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, TypeVar

from pnp.progress import tracked
from pnp.workers import Workers, can_fork, is_worker, ordered_steps

Item = TypeVar("Item")
Ready = TypeVar("Ready")
Result = TypeVar("Result")

# The first items show how long the rest will take, and leave behind what most of the rest need.
SECONDS_ALONE = 0.02
# Each worker must have this much to do to repay its start.
SECONDS_FOR_A_WORKER = 0.15
# More would only wait, since one process takes in what they all make.
MOST_WORKERS = 3


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def shared_out(
    items: Sequence[Item],
    attempt: Callable[[Item], Ready],
    finish: Callable[[Item, Ready | None], Result],
    label: str,
    inherited: Callable[[], Iterable[object]] = tuple,
    at_once: int | None = None,
) -> list[Result]:
    """Calls `finish` for each item in order, with what a worker's `attempt` has made ready, if anything.

    What workers send back refers to the `inherited` objects, and holds no other of the same type.
    The memory that both sides touch is held twice, so workers start afresh after so many items `at_once`.
    """
    if is_worker():
        return [finish(item, None) for item in items]
    work, alone = _Work(items, attempt, finish, label), SECONDS_ALONE
    while len(work.results) < len(items):
        each = work.alone(alone)
        left = [number for number in range(len(work.results), len(items)) if number not in work.ready][
            :at_once
        ]
        count = min(cores() - 1, MOST_WORKERS, len(left) - 1, int(len(left) * each / SECONDS_FOR_A_WORKER))
        helped = work.together(left, count, inherited()) if count > 0 and can_fork() else 0
        # Later workers know all that this process has learnt by then, so they may take what these declined.
        alone = SECONDS_ALONE if helped > len(left) / 10 else 4 * alone
    next(work.steps, None)
    return work.results


class _Work(Generic[Item, Ready, Result]):
    def __init__(
        self,
        items: Sequence[Item],
        attempt: Callable[[Item], Ready],
        finish: Callable[[Item, Ready | None], Result],
        label: str,
    ) -> None:
        self._items, self._attempt, self._finish = items, attempt, finish
        self.steps = iter(tracked(range(len(items)), label))
        self.results: list[Result] = []
        self.ready: dict[int, Ready] = {}

    def alone(self, seconds: float) -> float:
        """Works for so long, and then until it meets an item that a worker could do. Gives the seconds for each."""
        spent, done, is_ordered = 0.0, 0, True
        while len(self.results) < len(self._items) and (spent < seconds or is_ordered):
            start, is_own = time.monotonic(), len(self.results) not in self.ready
            before = ordered_steps()
            self._advance()
            if is_own:
                spent, done, is_ordered = spent + time.monotonic() - start, done + 1, ordered_steps() > before
        return spent / max(done, 1)

    def together(self, numbers: list[int], count: int, inherited: Iterable[object]) -> int:
        """Works towards the workers until it meets them. Gives how many items they have made ready."""
        before, by_id = len(self.ready), {id(one): one for one in inherited}
        with Workers(numbers, lambda number: self._attempt(self._items[number]), by_id) as workers:
            for _ in range(count):
                workers.start()
            while len(self.results) <= numbers[-1] and workers.take(len(self.results)):
                self._advance()
                self._receive(workers.results())
            while workers.are_busy and len(self.results) <= numbers[-1]:
                self._receive(workers.results(wait=True))
        return len(self.ready) - before

    def _advance(self) -> None:
        if (number := len(self.results)) not in self.ready:
            next(self.steps)
        self.results.append(self._finish(self._items[number], self.ready.pop(number, None)))

    def _receive(self, made: dict[int, Ready]) -> None:
        for number, ready in made.items():
            if number >= len(self.results) and number not in self.ready:
                self.ready[number] = ready
                next(self.steps)


@contextmanager
def meanwhile(
    items: Sequence[Item], attempt: Callable[[Item], Ready]
) -> Iterator[Callable[[Item], Ready | None]]:
    """One worker starts at once on a few long items, from the last, while this process does something else.

    Gives a function that waits for an item, or gives None if the item is left to its caller.
    """
    if not items or cores() < 2 or not can_fork():
        yield lambda _: None
        return
    ready: dict[int, Ready] = {}

    def claimed(item: Item) -> Ready | None:
        number = items.index(item)
        while not workers.take(number) and number not in ready and workers.are_busy:
            ready.update(workers.results(wait=True))
        return ready.pop(number, None)

    with Workers(range(len(items)), lambda number: attempt(items[number]), {}) as workers:
        workers.start()
        yield claimed

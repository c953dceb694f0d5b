"""Long work on every core, with the very results that one core would give."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from pnp.progress import tracked
from pnp.workers import Workers, can_fork, is_worker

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

    Workers that start later know all that this process has learnt by then, so they may take what others declined.
    What they send back refers to the `inherited` objects, and holds no other of the same type.
    The memory that both sides touch is held twice, so workers start afresh after so many items `at_once`.
    """
    if is_worker():
        return [finish(item, None) for item in items]
    results, ready = list[Result](), dict[int, Ready]()
    steps, alone = iter(tracked(range(len(items)), label)), SECONDS_ALONE

    def advance() -> bool:
        """True if no worker has helped."""
        if is_own := (number := len(results)) not in ready:
            next(steps)
        results.append(finish(items[number], ready.pop(number, None)))
        return is_own

    def receive(made: dict[int, Ready]) -> None:
        for number in made.keys() - ready.keys():
            if number >= len(results):
                ready[number] = made[number]
                next(steps)

    while len(results) < len(items):
        while len(results) in ready:
            advance()
        start, done = time.monotonic(), 0
        while len(results) < len(items) and (not done or time.monotonic() - start < alone):
            done += advance()
        each, before = (time.monotonic() - start) / max(done, 1), len(ready)
        left = [number for number in range(len(results), len(items)) if number not in ready][:at_once]
        count = min(cores() - 1, MOST_WORKERS, len(left) - 1, int(len(left) * each / SECONDS_FOR_A_WORKER))
        if count > 0 and can_fork():
            by_id = {id(one): one for one in inherited()}
            with Workers(left, lambda number: attempt(items[number]), by_id) as workers:
                for _ in range(count):
                    workers.start()
                while len(results) <= left[-1] and workers.take(len(results)):
                    advance()
                    receive(workers.results())
                while workers.are_busy and len(results) <= left[-1]:
                    receive(workers.results(wait=True))
        # The less that workers have to give, the more rarely they are asked.
        alone = SECONDS_ALONE if len(ready) > before + len(left) / 10 else 4 * alone
    next(steps, None)
    return results


def side_by_side(
    items: Sequence[Item], attempt: Callable[[Item], Ready], finish: Callable[[Item, Ready | None], Result]
) -> list[Result]:
    """As `shared_out`, for a few long items that owe each other nothing. A worker starts at once."""
    if len(items) < 2 or cores() < 2 or not can_fork():
        return [finish(item, None) for item in items]
    results, ready = list[Result](), dict[int, Ready]()
    with Workers(range(1, len(items)), lambda number: attempt(items[number]), {}) as workers:
        workers.start()
        for number, item in enumerate(items):
            while not workers.take(number) and number not in ready and workers.are_busy:
                ready |= workers.results(wait=True)
            results.append(finish(item, ready.pop(number, None)))
    return results

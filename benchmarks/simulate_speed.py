"""Times `pnp simulate` as a whole process, on all cores and on one."""

import os
import statistics
import subprocess
import sys
import time

RUNS = 3
GAMES = 2000


def timed(flags: list[str]) -> tuple[float, float, bytes]:
    """Seconds on the clock, seconds of CPU with the workers', and the report."""
    command = [sys.executable, "-m", "pnp", "simulate", "--format", "json", "--no-pdf", *flags]
    before, start = os.times(), time.perf_counter()
    report = subprocess.run(command, check=True, capture_output=True).stdout
    wall, after = time.perf_counter() - start, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return wall, cpu, report


def main() -> None:
    jobs = {
        "1 game": ["--games", "1"],
        f"{GAMES:,} games, 1 core": ["--games", str(GAMES), "--jobs", "1"],
        f"{GAMES:,} games, {os.cpu_count()} cores": ["--games", str(GAMES)],
    }
    # The jobs take turns, so that a busy moment slows them all alike.
    rounds = [[timed(flags) for flags in jobs.values()] for _ in range(RUNS)]
    if len({report for results in rounds for _, _, report in results[1:]}) != 1:
        sys.exit("The reports differ.")
    medians = [
        [statistics.median(run[column] for run in runs) for column in (0, 1)]
        for runs in zip(*rounds, strict=True)
    ]
    for name, (wall, cpu) in zip(jobs, medians, strict=True):
        print(f"{name:24}{wall:6.1f} s{cpu:6.1f} s of CPU{wall / medians[1][0]:6.2f} ×")


if __name__ == "__main__":
    main()

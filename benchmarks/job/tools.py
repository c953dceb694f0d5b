"""Running the tools as whole processes, side by side."""

import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from job.projects import HERE, ROOT

PNP = [sys.executable, "-m", "pnp"]


class Tool(NamedTuple):
    """A command that is run in its `folder`, and writes into `out` there. `cap` is its address space in bytes."""

    title: str
    folder: Path
    command: list[str]
    check: Callable[[Path], None] | None = None
    cap: int = 0


class Result(NamedTuple):
    """Seconds, and bytes of memory and of output."""

    tool: Tool
    time: float
    memory: float
    file: int


class Failed(Exception):
    pass


def output_of(tool: Tool, script: str, *arguments: str) -> str:
    """That of a script which runs the tool. No output of an earlier run is left for it."""
    shutil.rmtree(tool.folder / "out", ignore_errors=True)
    (tool.folder / "out").mkdir(parents=True)
    settings = {
        # With cached bytecode, as any installed program has.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(tool.folder.parent / "bytecode"),
        "PYTHONPATH": str(ROOT) if tool.command[0] == sys.executable else "",
        # Without the user's own printer settings.
        "XDG_CONFIG_HOME": str(tool.folder),
    }
    command = [sys.executable, "-P", HERE / "job" / script, *arguments]
    run = subprocess.run(command, cwd=tool.folder, env=os.environ | settings, capture_output=True, text=True)
    if run.returncode:
        raise Failed(f"{tool.title} failed:\n{run.stderr[-2000:]}")
    return run.stdout


def measured(what: str, tool: Tool) -> list[float]:
    return [*map(float, output_of(tool, "measure.py", what, str(tool.cap), *tool.command).split())]


def race(tools: Sequence[Tool], rounds: int) -> list[Result]:
    """Each runs once for its memory and its output. Then they take turns, so that a busy moment slows all alike."""
    first = []
    for tool in tools:
        seconds, memory = measured("memory", tool)
        if tool.check:
            tool.check(tool.folder / "out")
        files = (path for path in (tool.folder / "out").rglob("*") if path.suffix in (".pdf", ".png"))
        first.append(Result(tool, seconds, memory, sum(path.stat().st_size for path in files)))
    times = [[measured("time", tool)[0] for tool in tools] for _ in range(rounds)]
    return [
        result._replace(time=statistics.median([each[index] for each in times] or [result.time]))
        for index, result in enumerate(first)
    ]

"""One run as Markdown."""

import os
import platform
import re
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path

from job.jobs import Target
from job.tools import PNP, Result, Tool, output_of

MARKED = re.compile(r"(?<=<!-- run -->\n).*(?=<!-- end of run -->)", re.DOTALL)


def lines(targets: Sequence[Target], results: Sequence[Result]) -> Iterator[str]:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))
    machine = f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}"
    yield f"Measured on {machine}, with Python {platform.python_version()} and Typst {version('typst')}.\n"
    yield "| job | pnp's | figure | target | met |\n|---|---|--:|--:|---|"
    for each in targets:
        figure = f"{each.figure:,.0f}" if each.unit == "MB" else f"{each.figure:.2f}"
        most = f"{'under' if each.is_strict else 'at most'} {each.most:,g} {each.unit}"
        met = "yes" if each.is_met else "**no**"
        yield f"| {each.tool.title} | {each.what} | {figure} {each.unit} | {most} | {met} |"
    yield "\n| job | median time | peak memory | output |\n|---|--:|--:|--:|"
    for tool, time, memory, file in results:
        size = f"{file / 1e3:,.0f} kB" if file else ""
        yield f"| {tool.title} | {time:.2f} s | {memory / 1e6:,.0f} MB | {size} |"
    for tool in {each.tool.title: each.tool for each in targets if not each.is_met}.values():
        yield from profile(tool)


def profile(tool: Tool) -> Iterator[str]:
    yield f"\n### Profile: {tool.title}\n"
    yield "| phase | time | share | peak memory so far |\n|---|--:|--:|--:|"
    yield output_of(tool, "phases.py", *tool.command[len(PNP) :]).rstrip()


def write_into(page: Path, report: str) -> None:
    page.write_text(
        MARKED.sub(lambda _: f"\n{report}\n\n", page.read_text(encoding="utf-8")), encoding="utf-8"
    )

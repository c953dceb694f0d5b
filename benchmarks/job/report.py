"""The speed job's results and targets, as Markdown tables."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

TITLES = {
    "pnp": "pnp",
    "reportlab": "bare ReportLab",
    "typst": "Typst",
    "weasyprint": "Jinja2 and WeasyPrint",
}


class Result(NamedTuple):
    """Seconds, and bytes of memory and of PDF."""

    time: float
    memory: float
    file: int


class Target(NamedTuple):
    """A bound on pnp's `measure` at so many `cards`, as a multiple of another tool's and size's."""

    cards: int
    measure: str
    against: tuple[str, int]
    ratio: float
    relation: str = "≤"


TARGETS = (
    Target(108, "time", ("reportlab", 108), 2),
    Target(1_080, "time", ("typst", 1_080), 1.5),
    Target(1_080, "memory", ("typst", 1_080), 1 / 2),
    Target(1_080, "file", ("typst", 1_080), 1 / 3),
    Target(1_080, "time", ("pnp", 108), 11),
    Target(10_800, "time", ("typst", 10_800), 1, "<"),
    Target(10_800, "memory", ("typst", 10_800), 1 / 5),
    Target(10_800, "file", ("typst", 10_800), 1 / 3),
    Target(10_800, "time", ("pnp", 1_080), 11),
)


def results_table(results: Mapping[tuple[str, int], Result]) -> Iterator[str]:
    yield "| cards | tool | median time | peak memory | PDF |\n|--:|---|--:|--:|--:|"
    for (tool, cards), (time, memory, file) in results.items():
        yield f"| {cards:,} | {TITLES[tool]} | {time:.2f} s | {memory / 1e6:,.0f} MB | {file / 1e3:,.0f} kB |"


def targets_table(results: Mapping[tuple[str, int], Result]) -> Iterator[str]:
    yield "| cards | pnp's | against | ratio | target | met |\n|--:|---|---|--:|--:|---|"
    for cards, measure, against, most, relation in TARGETS:
        shown, verdict = "", "not run"
        if ("pnp", cards) in results and against in results:
            ratio = getattr(results["pnp", cards], measure) / getattr(results[against], measure)
            met = ratio < most if relation == "<" else ratio <= most
            shown, verdict = f"{ratio:.2f}", "yes" if met else "**no**"
        other = TITLES[against[0]] + ("" if against[1] == cards else f" at {against[1]:,}")
        yield f"| {cards:,} | {measure} | {other} | {shown} | {relation} {most:.2g} | {verdict} |"

"""The jobs and their targets."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from job import art, checks, deck, projects
from job.tools import PNP, Failed, Result, Tool, race

MEGABYTE = 1_000_000
BUILD = [*PNP, "build", "--out", "out", "--paper", "a4", "--layout", "fronts"]
TYPST, PILLOW = (
    [sys.executable, str(projects.HERE / f"peers/with_{name}.py"), "out/cards.pdf"]
    for name in ("typst", "pillow")
)
CAP = 2000


class Target(NamedTuple):
    """pnp's `figure` in the run of `tool`, and the `most` that it may be. One that `is_strict` must be less."""

    tool: Tool
    what: str
    figure: float
    most: float
    unit: str = "×"
    is_strict: bool = False

    @property
    def is_met(self) -> bool:
        return self.figure < self.most if self.is_strict else self.figure <= self.most


class Bench(NamedTuple):
    """`rounds` takes the place of each job's own number of timed rounds."""

    root: Path
    release: Path | None
    rounds: int | None
    results: list[Result]

    def race(self, rounds: int, *tools: Tool) -> list[Result]:
        self.results.extend(results := race(tools, rounds and (self.rounds or rounds)))
        return results

    def as_released(self, tool: Tool) -> Tool:
        """The same work, done by the first release."""
        program = self.release or projects.release(self.root / "release")
        return Tool(
            f"{tool.title}: {projects.RELEASE}", tool.folder, [str(program), *tool.command[len(PNP) :]]
        )


def _ratio(own: Result, measure: str, other: Result, name: str, most: float) -> Target:
    return Target(
        own.tool, f"{measure}, against {name}", getattr(own, measure) / getattr(other, measure), most
    )


def _memory(own: Result, most: float) -> Target:
    return Target(own.tool, "memory", own.memory / MEGABYTE, most, "MB")


def _text_tools(root: Path, count: int) -> tuple[Tool, Tool]:
    cards, title = deck.cards(count), f"Text, {count:,} cards"
    folder, check = projects.text(root / f"text-{count}", cards), partial(checks.has_words, cards)
    return Tool(title, folder, BUILD, check), Tool(f"{title}: Typst", folder, TYPST, check)


def _picture_tool(
    root: Path, title: str, make: Callable[[Path, int], None], suffix: str, count: int = 100
) -> Tool:
    folder = projects.pictures(root / f"{suffix}-{count}", make, suffix, count)
    return Tool(title, folder, BUILD, partial(checks.has_pictures, count))


def text(bench: Bench) -> Iterator[Target]:
    tenth, tools = _text_tools(bench.root, 108)[0], _text_tools(bench.root, 1_080)
    few, own, typst, _ = bench.race(11, tenth, *tools, bench.as_released(tools[0]))
    yield _ratio(own, "time", typst, "Typst", 1.5)
    yield _ratio(own, "time", few, "108 cards", 11)


def large(bench: Bench) -> Iterator[Target]:
    cards = deck.cards(10_800)
    sheet, check = projects.sheet(bench.root / "plain", cards), partial(checks.has_words, cards)
    bare = Tool("Plain look, 10,800 cards", sheet, [*BUILD, "cards.csv"], check)
    tenth = _text_tools(bench.root, 1_080)[0]._replace(title="Text, 1,080 cards, beside 10,800")
    tools = _text_tools(bench.root, len(cards))
    few, own, typst, _, plain, _ = bench.race(
        3, tenth, *tools, bench.as_released(tools[0]), bare, bench.as_released(bare)
    )
    yield _ratio(own, "time", typst, "Typst", 1)._replace(is_strict=True)
    yield _ratio(own, "memory", typst, "Typst", 0.25)
    yield _ratio(own, "time", few, "1,080 cards", 11)
    yield _ratio(plain, "time", typst, "Typst's text job", 1.5)


def photos(bench: Bench) -> Iterator[Target]:
    tool = _picture_tool(bench.root, "Photos", art.photo, "jpg")
    own, pillow = bench.race(2, tool, Tool("Photos: Pillow on one core", tool.folder, PILLOW))
    yield _ratio(own, "time", pillow, "Pillow", 0.7)
    yield _memory(own, 450)


def drawings(bench: Bench) -> Iterator[Target]:
    tool = _picture_tool(bench.root, "Drawings", art.drawing, "svg")
    own, typst = bench.race(11, tool, Tool("Drawings: Typst", tool.folder, TYPST))
    yield _ratio(own, "time", typst, "Typst", 10)
    yield _ratio(own, "file", typst, "Typst", 4)


def png(bench: Bench) -> Iterator[Target]:
    (own,) = bench.race(1, _picture_tool(bench.root, "PNG art", art.png, "png"))
    sources = sum(path.stat().st_size for path in (own.tool.folder / "art").iterdir())
    yield _memory(own, 450)
    yield Target(own.tool, "file, against its sources", own.file / sources, 1)


def _soma(bench: Bench, words: str, rounds: int, most: float) -> Iterator[Target]:
    tool = Tool(
        f"Soma, `{words}`", bench.root / "soma", [*PNP, *words.split(), "--game", "soma", "--out", "out"]
    )
    own, earlier = bench.race(rounds, tool, bench.as_released(tool))
    yield _ratio(own, "time", earlier, projects.RELEASE, most)


def cap(bench: Bench) -> Iterator[Target]:
    tool = _picture_tool(bench.root, "Photos, 1,000 cards", partial(art.photo, grains=8), "jpg", 1_000)
    tool = tool._replace(cap=CAP * MEGABYTE)
    try:
        peak = bench.race(0, tool)[0].memory / MEGABYTE
    except Failed as error:
        print(error, file=sys.stderr)
        peak = float("inf")
    yield Target(tool, "memory, with its address space capped", peak, CAP, "MB")


JOBS: dict[str, Callable[[Bench], Iterator[Target]]] = {
    "text": text,
    "large": large,
    "photos": photos,
    "drawings": drawings,
    "png": png,
    "soma": partial(_soma, words="build", rounds=5, most=1),
    "export": partial(_soma, words="export png", rounds=3, most=0.5),
    "cap": cap,
}

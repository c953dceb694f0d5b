"""Measured blocks, and the ways of putting them together."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from pnp.graphics.shapes import Group, Shape
from pnp.text.paragraphs import Paragraph


class MeasuredBlock(NamedTuple):
    """A strip that is never split. `draw` takes its final height, since one that `grows` takes spare room."""

    height: float
    draw: Callable[[float], list[Shape]]
    paragraphs: tuple[Paragraph, ...] = ()
    fits: bool = True
    grows: bool = False
    before: float = 0
    after: float = 0
    keep: bool = False
    bookmark: str = ""
    header: MeasuredBlock | None = None


Measure = Callable[[float], MeasuredBlock]


def stacked(blocks: list[MeasuredBlock], spare: float = 0) -> MeasuredBlock:
    """Several blocks as one. Those that grow share out the `spare` height."""
    growth = spare / max(1, sum([block.grows for block in blocks])) if spare else 0.0
    tops, y, after, fits = [], 0.0, None, True
    paragraphs: list[Paragraph] = []
    for block in blocks:
        y += 0 if after is None else max(after, block.before)
        tops.append(y)
        y += block.height + growth * block.grows
        after, fits = block.after, fits and block.fits
        paragraphs += block.paragraphs

    def draw(_: float) -> list[Shape]:
        return [
            Group(tuple(block.draw(block.height + growth * block.grows)), 0, top)
            for block, top in zip(blocks, tops, strict=True)
        ]

    if not blocks:
        return MeasuredBlock(y, draw)
    first, last = blocks[0], blocks[-1]
    return MeasuredBlock(
        y, draw, tuple(paragraphs), fits, False, first.before, last.after, last.keep, first.bookmark
    )


def adjusted(measure: Measure, adjust: Callable[[MeasuredBlock, float], MeasuredBlock]) -> Measure:
    return lambda scale: adjust(measure(scale), scale)


def joined(measures: list[Measure]) -> Measure:
    return lambda scale: stacked([measure(scale) for measure in measures])


def column_at(measures: list[Measure], x: float) -> Measure:
    """Beside a taller column, its figures that grow take up the difference."""

    def measure(scale: float) -> MeasuredBlock:
        blocks = [each(scale) for each in measures]
        whole = stacked(blocks)

        def draw(height: float) -> list[Shape]:
            return [Group(tuple(stacked(blocks, height - whole.height).draw(0)), x)]

        return whole._replace(draw=draw, before=0, after=0)

    return measure


def beside(cells: list[Measure]) -> Measure:
    def measure(scale: float) -> MeasuredBlock:
        blocks = [cell(scale) for cell in cells]
        tallest = max([block.height for block in blocks])
        return MeasuredBlock(
            tallest,
            lambda _: [shape for block in blocks for shape in block.draw(tallest)],
            *stacked(blocks)[2:],
        )

    return measure


def headed(header: Measure, rows: list[Measure]) -> list[Measure]:
    """The header stays with the first row, and stands again over any row that starts a column."""
    # Columns tell a repeated header by its identity.
    measured = cache(header)

    def under_header(block: MeasuredBlock, scale: float) -> MeasuredBlock:
        return block._replace(
            header=stacked([measured(scale), block.header]) if block.header else measured(scale)
        )

    first = adjusted(measured, lambda block, _: block._replace(keep=True))
    return [first, *(adjusted(row, under_header) for row in rows)] if rows else []

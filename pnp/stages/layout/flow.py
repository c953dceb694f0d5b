"""Blocks stacked down a column: paragraphs, figures and tables. Their type shrinks together to fit."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from pnp.model.shapes import Group, Path, Shape, polyline, rectangle
from pnp.stages.layout.elements import Element
from pnp.stages.layout.expressions import Scope
from pnp.stages.layout.rules.template import mistake
from pnp.stages.layout.typesetting import SLACK, Paragraph
from pnp.stages.layout.values import as_colour

if TYPE_CHECKING:
    from pnp.stages.layout.setter import Setter

SCALES = tuple(step / 100 for step in (*range(100, 70, -3), *range(70, 15, -6)))
CELL_PADDING = (1.2, 0.7)


class Slab(NamedTuple):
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
    header: Slab | None = None


Measure = Callable[[float], Slab]


def stacked(slabs: list[Slab], spare: float = 0) -> Slab:
    """Several slabs as one. Those that grow share out the `spare` height."""
    growth = spare / max(1, sum(slab.grows for slab in slabs))
    tops, y = [], 0.0
    for previous, slab in zip([None, *slabs], slabs, strict=False):
        y += max(previous.after, slab.before) if previous else 0
        tops.append(y)
        y += slab.height + growth * slab.grows

    def draw(_: float) -> list[Shape]:
        return [
            Group(tuple(slab.draw(slab.height + growth * slab.grows)), y=top)
            for slab, top in zip(slabs, tops, strict=True)
        ]

    whole = Slab(
        y, draw, tuple(each for slab in slabs for each in slab.paragraphs), all(slab.fits for slab in slabs)
    )
    return (
        whole._replace(
            before=slabs[0].before,
            after=slabs[-1].after,
            keep=slabs[-1].keep,
            bookmark=slabs[0].bookmark,
        )
        if slabs
        else whole
    )


def fitted(
    setter: Setter, element: Element, scope: Scope, width: float, height: float, valign: float
) -> tuple[Shape, ...]:
    """A `flow` in its box, at the largest size that fits."""
    measures = list(Column(setter, width).blocks(element.children["flow"], scope))
    for scale in SCALES:
        slabs = [measure(scale) for measure in measures]
        whole = stacked(slabs)
        if whole.fits and whole.height <= height + SLACK:
            whole = stacked(slabs, height - whole.height)
            return (Group(tuple(whole.draw(0)), y=(height - whole.height) * valign),)
    setter.overflow(element, next((slab for slab in slabs if not slab.fits), whole).paragraphs)
    return ()


class Column:
    """Evaluates blocks once, to functions that measure them at any scale of type."""

    def __init__(self, setter: Setter, width: float) -> None:
        self.setter = setter
        self.width = width

    def blocks(self, elements: list[Element], scope: Scope) -> Iterator[Measure]:
        for element in elements:
            for inner in element.instances({**scope, "width": self.width}):
                with self.setter.nested(element):
                    measures = self._block(element, inner)
                yield from self._spaced(measures, element, inner)

    def _block(self, element: Element, scope: Scope) -> list[Measure]:
        match element.type:
            case "text":
                return [self.text(element, scope)]
            case "figure":
                return [self._figure(element, scope)]
            case "table":
                return self._table(element, scope)
            case "include":
                snippet = element.choose("include", scope, self.setter.template.libraries["snippets"])
                return list(self.blocks(snippet, scope | element.arguments(scope)))
        measures = list(self.blocks(element.children["blocks"], scope))
        if element.get("together", scope, bool, False):
            measures = [_joined(measures)]
        header = list(self.blocks(element.children.get("header", []), scope))
        return _headed(_joined(header), measures) if header else measures

    def _spaced(self, measures: list[Measure], element: Element, scope: Scope) -> list[Measure]:
        before, after = element.number("before", scope, 0), element.number("after", scope, 0)
        keep, bookmark = element.get("keep", scope, bool, False), element.text("bookmark", scope, "")

        def opening(slab: Slab, scale: float) -> Slab:
            return slab._replace(before=max(slab.before, before * scale), bookmark=bookmark or slab.bookmark)

        def closing(slab: Slab, scale: float) -> Slab:
            return slab._replace(after=max(slab.after, after * scale), keep=keep or slab.keep)

        if measures and (before or bookmark):
            measures[0] = _adjusted(measures[0], opening)
        if measures and (after or keep):
            measures[-1] = _adjusted(measures[-1], closing)
        return measures

    def text(self, element: Element, scope: Scope) -> Measure:
        style = self.setter.style(element, scope)
        bullet = element.text("bullet", scope, "")
        indent = element.number("indent", scope, 4 if bullet else 0)
        body = self._cell(
            self.setter.paragraph(element.text("text", scope), style, element, scope),
            indent,
            self.width - indent,
            element,
            scope,
        )
        if not bullet:
            return body
        marker = style._replace(
            colour=element.get("bullet_colour", scope, as_colour, None) or style.colour, align=0
        )
        return _beside(
            [
                self._cell(self.setter.paragraph(bullet, marker, element, scope), 0, indent, element, scope),
                body,
            ]
        )

    def _cell(self, paragraph: Paragraph, x: float, width: float, element: Element, scope: Scope) -> Measure:
        def measure(scale: float) -> Slab:
            size = paragraph.style.size_at(scale)
            element.spend(scope, 2 + len(paragraph.words) / 4)
            lines = paragraph.lines(width, size)

            def draw(_: float) -> list[Shape]:
                runs = paragraph.shapes(
                    lines or [],
                    width,
                    size,
                    lambda name: self.setter.icon(name, paragraph.style.colour, element, scope),
                )
                return [Group(tuple(runs), x)] if x else runs

            return Slab(
                len(lines or ()) * paragraph.line_height(size), draw, (paragraph,), fits=lines is not None
            )

        return measure

    def _figure(self, element: Element, scope: Scope) -> Measure:
        def draw(height: float) -> list[Shape]:
            with self.setter.nested(element):
                return list(self.setter.draw(element.children["figure"], {**scope, "height": height}))

        slab = Slab(element.number("height", scope), draw, grows=element.get("grow", scope, bool, False))
        return lambda _: slab

    def _table(self, element: Element, scope: Scope) -> list[Measure]:
        columns = [
            (column, {name: inner[name] for name in column.own_names})
            for column in element.children["table"]
            for inner in column.instances(scope)
        ]
        shares = [column.number("share", scope | own, 1) for column, own in columns]
        if "rows" not in element.loops or min(shares, default=0) <= 0:
            raise mistake(element.place, "a table needs `rows`, and columns that each have a `share` above 0")
        widths = [self.width * share / sum(shares) for share in shares]
        styles = self.setter.template.styles
        stripe, rule = (element.get(key, scope, as_colour, None) for key in ("stripe", "rule"))
        body_style, head_style = (element.choose(key, scope, styles, {}) for key in ("style", "head_style"))
        across, down = CELL_PADDING

        def row(outer: Scope, key: str, fill: str | None = None, underline: str | None = None) -> Measure:
            cells = []
            for number, (column, own) in enumerate(columns):
                inner = outer | own
                style = (
                    self.setter.style(column, inner, body_style)
                    if key == "text"
                    else self.setter.style(None, inner, body_style, head_style)
                )
                paragraph = self.setter.paragraph(column.text(key, inner), style, column, inner)
                cells.append(
                    self._cell(
                        paragraph, sum(widths[:number]) + across, widths[number] - 2 * across, column, inner
                    )
                )

            def padded(slab: Slab, _: float) -> Slab:
                def draw(height: float) -> list[Shape]:
                    ground = Path(rectangle(0, 0, self.width, height), fill)
                    line = Path(polyline([(0, height), (self.width, height)]), stroke=underline, width=0.3)
                    return [ground, line, Group(tuple(slab.draw(slab.height)), y=down)]

                return slab._replace(height=slab.height + 2 * down, draw=draw)

            return _adjusted(_beside(cells), padded)

        rows = [
            row(inner, "text", stripe if inner["index"] % 2 else None)
            for inner in element.repeated("rows", scope)
        ]
        return _headed(row(scope, "head", underline=rule), rows)


def _adjusted(measure: Measure, adjust: Callable[[Slab, float], Slab]) -> Measure:
    return lambda scale: adjust(measure(scale), scale)


def _joined(measures: list[Measure]) -> Measure:
    return lambda scale: stacked([measure(scale) for measure in measures])


def _beside(cells: list[Measure]) -> Measure:
    def measure(scale: float) -> Slab:
        slabs = [cell(scale) for cell in cells]
        tallest = max(slab.height for slab in slabs)
        return stacked(slabs)._replace(
            height=tallest,
            draw=lambda _: [shape for slab in slabs for shape in slab.draw(tallest)],
        )

    return measure


def _headed(header: Measure, rows: list[Measure]) -> list[Measure]:
    """The header stays with the first row, and stands again over any row that starts a column."""
    measured = cache(header)

    def under_header(slab: Slab, scale: float) -> Slab:
        return slab._replace(
            header=stacked([measured(scale), slab.header]) if slab.header else measured(scale)
        )

    first = _adjusted(measured, lambda slab, _: slab._replace(keep=True))
    return [first, *(_adjusted(row, under_header) for row in rows)] if rows else []

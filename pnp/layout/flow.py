"""Blocks stacked down a column: paragraphs, figures and tables. Their type shrinks together to fit."""

from functools import lru_cache, partial

from pnp.expressions.evaluator import Scope
from pnp.expressions.rules.template import mistake
from pnp.expressions.values import as_colour, as_float, as_items
from pnp.graphics.shapes import Group, Path, Shape, polyline, rectangle
from pnp.layout.blocks import Measure, MeasuredBlock, adjusted, beside, column_at, headed, joined, stacked
from pnp.layout.callers import called_by
from pnp.layout.evaluator import TemplateEvaluator
from pnp.templating.elements import SPACING, Element
from pnp.text.paragraphs import SCALES, SLACK, Paragraph, Style

CELL_PADDING = (1.2, 0.7)


def _included(element: Element, measure: Measure, scale: float) -> MeasuredBlock:
    """A snippet's figures are evaluated only when they are drawn."""
    block = called_by(element, measure, scale)
    return block._replace(draw=partial(called_by, element, block.draw))


def fitted(
    evaluator: TemplateEvaluator, element: Element, scope: Scope, width: float, height: float
) -> tuple[tuple[Shape, ...], float]:
    """A `flow` at the largest size that fits its box, and the height that it leaves spare."""
    measures = Column(evaluator, width).blocks(element.children["flow"], scope)
    for scale in SCALES:
        blocks = [measure(scale) for measure in measures]
        whole = stacked(blocks)
        if whole.fits and whole.height <= height + SLACK:
            whole = stacked(blocks, height - whole.height)
            return tuple(whole.draw(0)), height - whole.height
    evaluator.overflow(element, next((block for block in blocks if not block.fits), whole).paragraphs)
    return (), 0


class Column:
    """Evaluates blocks once, to functions that measure them at any scale of type.

    In a box, all type shrinks together. On a page, a paragraph with too wide a word shrinks alone.
    """

    def __init__(self, evaluator: TemplateEvaluator, width: float, is_boxed: bool = True) -> None:
        self.evaluator, self.width, self.is_boxed = evaluator, width, is_boxed

    def blocks(self, elements: list[Element], scope: Scope) -> list[Measure]:
        scope, measures = {**scope, "width": self.width}, []
        for element in elements:
            for inner in element.instances(scope):
                with self.evaluator.nested(element):
                    own = self._block(element, inner)
                measures += (
                    own if element.values.keys().isdisjoint(SPACING) else self._spaced(own, element, inner)
                )
        return measures

    def _block(self, element: Element, scope: Scope) -> list[Measure]:
        match element.type:
            case "text":
                return [self.text(element, scope)]
            case "figure":
                return [self._figure(element, scope)]
            case "table":
                return self._table(element, scope)
            case "beside":
                return [self._side_by_side(element, scope)]
            case "include":
                snippet = element.choose("include", scope, self.evaluator.template.libraries["snippets"])
                measures = called_by(element, self.blocks, snippet, scope | element.arguments(scope))
                if self.evaluator.template.built_in:
                    return measures
                return [partial(_included, element, each) for each in measures]
        measures = self.blocks(element.children["blocks"], scope)
        if element.get("together", scope, bool, False):
            measures = [joined(measures)]
        header = self.blocks(element.children["header"], scope) if "header" in element.children else []
        return headed(joined(header), measures) if header else measures

    def _spaced(self, measures: list[Measure], element: Element, scope: Scope) -> list[Measure]:
        before, after = element.number("before", scope, 0), element.number("after", scope, 0)
        keep = element.get("keep", scope, bool, False)
        bookmark = self.evaluator.printed(element.text("bookmark", scope, ""), element)

        def opening(block: MeasuredBlock, scale: float) -> MeasuredBlock:
            height, draw, paragraphs, fits, grows, above, below, keeps, own, header = block
            above = max(above, before * scale)
            return MeasuredBlock(
                height, draw, paragraphs, fits, grows, above, below, keeps, bookmark or own, header
            )

        def closing(block: MeasuredBlock, scale: float) -> MeasuredBlock:
            height, draw, paragraphs, fits, grows, above, below, keeps, own, header = block
            below = max(below, after * scale)
            return MeasuredBlock(
                height, draw, paragraphs, fits, grows, above, below, keep or keeps, own, header
            )

        if measures and (before or bookmark):
            measures[0] = adjusted(measures[0], opening)
        if measures and (after or keep):
            measures[-1] = adjusted(measures[-1], closing)
        return measures

    def text(self, element: Element, scope: Scope) -> Measure:
        style = self.evaluator.style(element, scope)
        bullet = element.text("bullet", scope, "")
        indent = element.number("indent", scope, 4 if bullet else 0)
        paragraph = self.evaluator.paragraph(element.text("text", scope), style, element, scope)
        is_mirrored = paragraph.passages[0].right_to_left
        body = self._cell(paragraph, 0 if is_mirrored else indent, self.width - indent, element, scope)
        if not bullet:
            return body
        colour = element.get("bullet_colour", scope, as_colour, None) or style.colour
        marker = self.evaluator.paragraph(bullet, _of_bullet(style, colour, is_mirrored), element, scope)
        return beside([self._cell(marker, (self.width - indent) * is_mirrored, indent, element, scope), body])

    def _cell(self, paragraph: Paragraph, x: float, width: float, element: Element, scope: Scope) -> Measure:
        def measure(scale: float) -> MeasuredBlock:
            for own in [scale] if self.is_boxed else [scale, *(each for each in SCALES if each < scale)]:
                element.spend(scope, 2 + paragraph.word_count / 4)
                if (lines := paragraph.lines(width, own)) is not None:
                    break
            else:
                return MeasuredBlock(0, lambda _: [], (paragraph,), fits=False)
            size = paragraph.style.size_at(own)

            def draw(_: float) -> list[Shape]:
                runs = self.evaluator.typeset(paragraph, lines, width, size, element, scope)
                return [Group(tuple(runs), x)] if x else runs

            return MeasuredBlock(paragraph.height(lines, size), draw, (paragraph,))

        return measure

    def _figure(self, element: Element, scope: Scope) -> Measure:
        def draw(height: float) -> list[Shape]:
            with self.evaluator.nested(element):
                return list(self.evaluator.draw(element.children["figure"], {**scope, "height": height}))

        block = MeasuredBlock(
            element.number("height", scope), draw, grows=element.get("grow", scope, bool, False)
        )
        return lambda _: block

    def _side_by_side(self, element: Element, scope: Scope) -> Measure:
        """The blocks that `widths` does not reach share what is left."""
        children, gap = element.children["beside"], element.number("gap", scope, 4)
        widths = element.get("widths", scope, lambda each: [*map(as_float, as_items(each))], [])[
            : len(children)
        ]
        left, others = self.width - sum(widths) - gap * (len(children) - 1), len(children) - len(widths)
        widths += [left / max(others, 1)] * others
        if left < -SLACK or min(widths, default=1) <= 0:
            hint = f"the column is {self.width:.0f} mm wide: give smaller `widths`"
            raise mistake(element.place, "these blocks have no room beside each other", hint)
        cells = []
        for number, (child, width) in enumerate(zip(children, widths, strict=True)):
            measures = Column(self.evaluator, width, self.is_boxed).blocks([child], scope)
            cells.append(column_at(measures, sum(widths[:number]) + gap * number))
        return beside(cells) if cells else joined([])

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
        styles = self.evaluator.template.styles
        stripe, rule = (element.get(key, scope, as_colour, None) for key in ("stripe", "rule"))
        body_style, head_style = (element.choose(key, scope, styles, {}) for key in ("style", "head_style"))
        across, down = CELL_PADDING

        def row(outer: Scope, key: str, fill: str | None = None, underline: str | None = None) -> Measure:
            cells = []
            for number, (column, own) in enumerate(columns):
                inner = outer | own
                style = (
                    self.evaluator.style(column, inner, body_style)
                    if key == "text"
                    else self.evaluator.style(None, inner, body_style, head_style)
                )
                paragraph = self.evaluator.paragraph(column.text(key, inner), style, column, inner)
                cells.append(
                    self._cell(
                        paragraph, sum(widths[:number]) + across, widths[number] - 2 * across, column, inner
                    )
                )

            def padded(block: MeasuredBlock, _: float) -> MeasuredBlock:
                def draw(height: float) -> list[Shape]:
                    ground = Path(rectangle(0, 0, self.width, height), fill, origin=element.origin)
                    line = Path(
                        polyline([(0, height), (self.width, height)]),
                        stroke=underline,
                        width=0.3,
                        origin=element.origin,
                    )
                    return [ground, line, Group(tuple(block.draw(block.height)), y=down)]

                return block._replace(height=block.height + 2 * down, draw=draw)

            return adjusted(beside(cells), padded)

        rows = [
            row(inner, "text", stripe if element.get("striped", inner, bool, inner["index"] % 2) else None)
            for inner in element.repeated("rows", scope)
        ]
        return headed(row(scope, "head", underline=rule), rows)


@lru_cache(maxsize=256)
def _of_bullet(style: Style, colour: str, is_mirrored: bool) -> Style:
    return style._replace(colour=colour, align="right" if is_mirrored else "left")

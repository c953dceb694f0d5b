"""Sections of flowing blocks to pages: charts and reference sheets."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from pnp.expressions.evaluator import Scope
from pnp.expressions.rules.template import MissingKey, mistake
from pnp.expressions.values import as_numbers
from pnp.graphics.pages import Page
from pnp.graphics.shapes import Group, Shape
from pnp.layout.blocks import MeasuredBlock, stacked
from pnp.layout.evaluator import TemplateEvaluator
from pnp.layout.flow import Column
from pnp.model.sizes import Size
from pnp.templating.elements import Element
from pnp.text.paragraphs import SCALES, SLACK

GUTTER = 7
COLUMN_COUNTS = {str(count): count for count in range(1, 5)}
# A last page this short is not worth spreading over its columns.
SHORTEST_COLUMN = 30
# A last page less full than this is worth so many steps down in type size.
STUB, SQUEEZES = 0.25, 4

Columns = list[list[MeasuredBlock]]


class _Leaf(NamedTuple):
    size: Size
    title: str
    shapes: list[Shape]
    bookmarks: list[str]


def set_document(evaluator: TemplateEvaluator, scope: Scope, paper: Size) -> list[Page]:
    evaluator.breaks_words = True
    sections = evaluator.template.body("sections")
    leaves = [
        leaf
        for section in sections
        for inner in section.instances(scope)
        for leaf in _section(evaluator, section, inner, paper)
    ]
    # A built-in chart has nothing to say of a deck that lacks its rows or columns, and is then left out.
    if not leaves and not evaluator.template.built_in:
        raise mistake(evaluator.template.place, "this template has no section to print")
    pages = []
    for number, (size, title, shapes, bookmarks) in enumerate(leaves, 1):
        around = {**scope, **size._asdict(), "title": title, "page": number, "pages": len(leaves)}
        furniture = evaluator.draw(evaluator.template.body("page"), around)
        pages.append(Page(*size, (*furniture, *shapes), tuple(bookmarks)))
    return pages


def _section(evaluator: TemplateEvaluator, section: Element, scope: Scope, paper: Size) -> list[_Leaf]:
    top, side, bottom = _margins(section, scope)
    title, count, is_landscape, is_one_page = section_settings(section, scope)
    size = paper.turned() if is_landscape else paper
    full_width, height = size.width - 2 * side, size.height - top - bottom
    width = (full_width - GUTTER * (count - 1)) / count
    leading = Column(evaluator, full_width, is_boxed=False).blocks(section.children.get("lead", []), scope)
    lead = stacked([measure(1) for measure in leading])
    drop = lead.height + lead.after
    measures = Column(evaluator, width, is_boxed=False).blocks(section.children.get("flow", []), scope)

    def paged(scale: float) -> list[Columns] | None:
        columns = _columns([measure(scale) for measure in measures], [height - drop] * count, height)
        if not columns or not lead.fits:
            return None
        return [columns[start : start + count] for start in range(0, len(columns), count)]

    pages = _best_fit(paged, is_one_page, STUB * height * count)
    if pages is None:
        evaluator.overflow(
            section,
            max((lead, *(measure(1) for measure in measures)), key=lambda block: block.height).paragraphs,
        )
        return [_Leaf(size, title, [], [])]
    pages[-1] = _balanced(pages[-1], count)
    leaves = []
    for number, page in enumerate(pages):
        leaf = (
            _Leaf(size, title, [], [])
            if number
            else _Leaf(
                size, title, [Group(tuple(lead.draw(0)), side, top)], [evaluator.printed(title, section)]
            )
        )
        for index, column in enumerate(page):
            x, y = side + index * (width + GUTTER), top if number else top + drop
            leaf.shapes.append(Group(tuple(stacked(column).draw(0)), x, y))
            leaf.bookmarks.extend(block.bookmark for block in column if block.bookmark)
        leaves.append(leaf)
    return leaves


def section_settings(section: Element, scope: Scope) -> tuple[str, int, bool, bool]:
    """Its title, its number of columns, and whether it is landscape and must fit one page."""
    return (
        section.text("title", scope),
        section.choose("columns", scope, COLUMN_COUNTS, 1),
        section.get("landscape", scope, bool, False),
        section.get("one_page", scope, bool, False),
    )


def _margins(section: Element, scope: Scope) -> tuple[float, ...]:
    try:
        return as_numbers(scope.get("margins"), 3)
    except ValueError:
        hint = "put `margins: [top, side, bottom]` under `let`"
        raise MissingKey("margins", section.place, "a document", hint) from None


def _best_fit(
    paged: Callable[[float], list[Columns] | None], one_page: bool, stub: float
) -> list[Columns] | None:
    """The largest type that fits, or slightly smaller type if that saves a nearly empty last page."""
    fitting = (pages for scale in SCALES if (pages := paged(scale)) and (len(pages) == 1 or not one_page))
    largest = next(fitting, None)
    if largest and len(largest) > 1 and sum(stacked(column).height for column in largest[-1]) < stub:
        return next((pages for pages in islice(fitting, SQUEEZES) if len(pages) < len(largest)), largest)
    return largest


def _columns(blocks: list[MeasuredBlock], first_heights: list[float], height: float) -> Columns | None:
    """None if something is taller than a whole column."""
    runs: list[list[MeasuredBlock]] = []
    for block in blocks:
        if not runs or not runs[-1][-1].keep:
            runs.append([])
        runs[-1].append(block)
    columns: Columns = [[]]
    used = 0.0

    def room() -> float:
        return (first_heights[len(columns) - 1] if len(columns) <= len(first_heights) else height) + SLACK

    for run in runs:
        column = columns[-1]
        needed = stacked(run).height + (max(column[-1].after, run[0].before) if column else 0)
        if column and used + needed > room():
            run = [run[0].header, *run] if run[0].header else run
            columns.append([])
            used, needed = 0, stacked(run).height
        if needed > room() or not all(block.fits for block in run):
            return None
        columns[-1] += run
        used += needed
    return columns


def _balanced(page: Columns, count: int) -> Columns:
    """The same blocks in columns of about equal height."""
    if count == 1 or not page[0]:
        return page
    repeats = [len(column) > 1 and column[0] is column[1].header for column in page]
    blocks = page[0] + [
        block for column, repeat in zip(page[1:], repeats[1:], strict=True) for block in column[repeat:]
    ]
    tallest = max(stacked(column).height for column in page)
    for height in range(max(SHORTEST_COLUMN, int(stacked(blocks).height / count)), int(tallest), 2):
        columns = _columns(blocks, [], height)
        if columns and len(columns) <= count:
            return columns
    return page

"""Moving and resizing a template's entry. An expression is never overwritten."""

import math
import re

from pnp.editing.change import Change, Refused
from pnp.editing.template_files import EntryId, TemplateFile
from pnp.editing.yaml_text import Bare, Quoted, needs_no_quotes
from pnp.editing.yaml_tree import Node
from pnp.expressions.values import BRACED, NUMBER
from pnp.model.deck import Deck
from pnp.model.words import number_text, quote

SMALLEST = 0.1
# How much each number of a key changes with x, y, width and height.
X, Y, WIDTH, HEIGHT = (1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)
RADIUS, SIDE = (0, 0, 0.25, 0.25), (0, 0, 0.5, 0.5)
Shares = tuple[float, ...]
SHARES: dict[str, tuple[Shares, ...]] = dict.fromkeys(
    ("box", "rect", "ellipse", "hexagon"), (X, Y, WIDTH, HEIGHT)
)
SHARES |= {
    "at": (X, Y),
    "circle": ((1, 0, 0.5, 0), (0, 1, 0, 0.5), RADIUS),
    "line": (X, Y, (1, 0, 1, 0), (0, 1, 0, 1)),
}
GROUPS = ("group", "part")
# These bind more loosely than a sum.
LOOSE = re.compile(r"\b(?:if|or|and|not|in|is)\b|[~<>=]")
OFFSET = re.compile(r"(.*[\w)\]]) ([+-]) (\d+(?:\.\d+)?)", re.DOTALL)


def is_number(node: Node) -> bool:
    return not node.resolved.style and bool(NUMBER.fullmatch(node.resolved.text))


def expression(code: str, in_flow: bool) -> str:
    """Bare if YAML lets it be."""
    code = code.strip()
    if "{{" in code:
        return Quoted(code)
    return Bare(code) if needs_no_quotes(code, in_flow) else Quoted(f"{{{{ {code} }}}}")


def _numbers(node: Node, entry_type: str) -> list[tuple[Node, Shares]]:
    """Those that place it. There are none if one expression gives them all."""
    held = {key: value.resolved for key, value in node.entries().items()}
    if entry_type == "polygon":
        lists: list[tuple[Node, tuple[Shares, ...]]] = [
            (point, (X, Y)) for point in held[entry_type].children
        ]
    else:
        lists = [(held[key], shares) for key, shares in SHARES.items() if key in held][:1]
    if any(items.sort != "list" or len(items.children) != len(shares) for items, shares in lists):
        return []
    numbers = [pair for items, shares in lists for pair in zip(items.children, shares, strict=True)]
    return numbers + ([(held["size"], SIDE)] if numbers and entry_type == "icon" and "size" in held else [])


def _code(node: Node) -> str | None:
    node = node.resolved
    if node.sort != "scalar":
        return None
    return (
        (found[1].strip() if (found := BRACED.fullmatch(node.text.strip())) else None)
        if node.style
        else node.text
    )


def movable(node: Node, sort: str, entry_type: str) -> tuple[tuple[bool, bool], bool]:
    """Whether it moves along x and y, and whether it could take an offset."""
    if entry_type in GROUPS and "at" not in node.entries():
        return (True, True), True
    numbers = _numbers(node, entry_type) if sort == "shape" else []
    touched = ([number for number, shares in numbers if shares[axis]] for axis in range(2))
    x, y = (bool(each) and all(map(is_number, each)) for each in touched)
    return (x, y), bool(numbers) and all(_code(number) for number, _ in numbers)


def _offset(code: str, delta: float) -> str:
    """A second offset adds to the first."""
    found = OFFSET.fullmatch(code)
    if found and _is_whole(found[1]):
        code, delta = found[1], round(delta + float(found[2] + found[3]), 4)
    elif not _is_whole(code):
        code = f"({code})"
    return f"{code} {'+' if delta > 0 else '-'} {number_text(abs(delta))}" if delta else code


def _is_whole(code: str) -> bool:
    """Whether a sum that follows it adds to all of it."""
    while (outside := re.sub(r"\([^()]*\)", "x", code)) != code:
        code = outside
    return not LOOSE.search(code)


def move_entry(
    deck: Deck,
    entry: EntryId,
    x: float = 0,
    y: float = 0,
    width: float = 0,
    height: float = 0,
    with_offsets: bool = False,
) -> Change:
    """By so many millimetres, in the entry's own group. `with_offsets` adds to an expression, as in `left + 2`."""
    file, deltas = TemplateFile(deck, entry.template), (x, y, width, height)
    node, sort, entry_type = file.entry(entry)
    if not all(math.isfinite(delta) and abs(delta) < 100_000 for delta in deltas):
        raise Refused("That is too far to move an entry.")
    if entry_type in GROUPS and "at" not in node.entries() and not (width or height):
        if x or y:
            file.set(node, "at", [round(x, 2), round(y, 2)])
        return file.change()
    numbers = _numbers(node, entry_type) if sort == "shape" else []
    if any(delta and not any(shares[axis] for _, shares in numbers) for axis, delta in enumerate(deltas)):
        raise Refused(
            f"This {entry_type} has no numbers of its own for that. Edit its settings, or what holds it."
        )
    for number, shares in numbers:
        if not (delta := round(sum(share * each for share, each in zip(shares, deltas, strict=True)), 2)):
            continue
        if is_number(number):
            value = round(float(number.resolved.text) + delta, 4) + 0.0
            new: float | str = value if any(shares[:2]) else max(value, SMALLEST)
        elif with_offsets and (code := _code(number)):
            new = expression(_offset(code, delta), bool(number.parent and number.parent.style))
            new = Quoted(f"{{{{ {new} }}}}") if number.style and isinstance(new, Bare) else new
        else:
            raise Refused(
                f"{quote(number.resolved.text)} is an expression. Edit it as text, or add an offset to it."
            )
        if node not in number.upwards():
            raise Refused("This entry has its place from another, which would move too. Edit it as text.")
        file.replace(number, new)
    return file.change()

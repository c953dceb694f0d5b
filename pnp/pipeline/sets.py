"""Several sets of a deck in one build: which sets each file is for, and their pieces one set after another."""

import re
from collections.abc import Iterator, Mapping, Sequence

from pnp.graphics.pages import Face, Piece
from pnp.graphics.shapes import Art, Group, Shape, shared
from pnp.impose.sheets import Paint
from pnp.model import limits
from pnp.model.findings import UsageError
from pnp.model.language import Language
from pnp.model.words import plural, quote
from pnp.pipeline.checking import CheckedDeck
from pnp.pipeline.outputs import CARD_OUTPUTS
from pnp.pipeline.picking import BuildSelection, picked
from pnp.pipeline.reprint import Selection

NUMBERS = re.compile(r"([0-9]{1,9})(?:\s*[-–]\s*([0-9]{1,9}))?")

# What one file prints of each set, by the set's number.
Sets = dict[int, list[Piece]]


def read_sets(given: int | str) -> range:
    """A count, or the first and the last number."""
    if match := NUMBERS.fullmatch(str(given).strip()):
        first, last = (int(match[1]), int(match[2])) if match[2] else (1, int(match[1]))
        if 1 <= first <= last <= limits.SETS:
            return range(first, last + 1)
    raise UsageError(
        f"--sets takes a count from 1 to {limits.SETS}, or numbers such as 13-15, and {quote(str(given))} is neither."
    )


def named(numbers: Sequence[int]) -> str:
    first, last = numbers[0], numbers[-1]
    return f"set {first}" if first == last else f"sets {first} to {last}"


def sets_of(checked: CheckedDeck, wanted: BuildSelection, selection: Selection) -> dict[str, Sets]:
    """By output. A reprint is for the sets that were printed, and any further set is printed whole."""
    since, sets = wanted.since, {}
    whole = picked(checked, wanted) if since else selection.pieces
    for output, pieces in selection.pieces.items():
        earlier = since.sets_in(f"{output}.pdf") if since else None
        numbers = wanted.sets or earlier or ()
        # What was printed without a mark is the first set.
        had = earlier or range(1, 2)
        if since and wanted.picks and output in selection.outputs and not set(numbers) <= set(had):
            raise UsageError(
                f"{since.path} records only {named(had)}, and a further set needs more than those cards. "
                "Leave out --sets, or --card and --kind."
            )
        if numbers:
            sets[output] = {number: pieces if number in had else whole.get(output, []) for number in numbers}
    printed = (pieces for output in selection.outputs for pieces in sets.get(output, {}).values())
    if (total := sum(piece.copies for pieces in printed for piece in pieces)) > limits.COPIES_IN_SETS:
        raise UsageError(
            f"Those sets have {total:,} pieces, and one build holds {limits.COPIES_IN_SETS:,}. "
            "Build a few at a time, as with --sets 1-5 and --sets 6-10, each with its own --out."
        )
    return sets


def on_sets(sets: Mapping[str, Sets], selection: Selection) -> Iterator[str]:
    printed = {output: each for output, each in sets.items() if output in selection.outputs}
    numbers = sorted({number for each in printed.values() for number in each if each[number]})
    further = {n for output, each in printed.items() for n in each if each[n] is not selection.pieces[output]}
    if again := [number for number in numbers if number not in further]:
        yield f"Printed for {named(again)}." + " The counts above are for each." * bool(selection.reprint)
    if whole := [number for number in numbers if number in further]:
        yield f"Printed whole, as not in the earlier build: {', '.join(f'set {n}' for n in whole)}."


def multiplied(
    output: str, sets: Sets, paint: Paint, remarks: list[str], language: Language
) -> tuple[list[Piece], Paint]:
    """Every set's pieces, and a way to paint them that has the PDF hold each face once."""
    import pnp.pipeline.set_marks as set_marks

    faces: dict[object, tuple[Shape, ...]] = {}

    def once(face: Face) -> tuple[Shape, ...]:
        piece = face.piece
        if (key := (id(face.shapes), face.side, piece.size, piece.outline, piece.two_sided)) not in faces:
            shapes = paint(face)
            faces[key] = shapes if len(shapes) == 1 and isinstance(shapes[0], Art) else (shared(shapes),)
        return faces[key]

    distinct = list({id(piece): piece for pieces in sets.values() for piece in pieces}.values())
    found = set_marks.spots(distinct, once, sets, language) if output in CARD_OUTPUTS else []
    spots = dict(zip(map(id, distinct), found, strict=False))
    if full := [piece.name for piece, spot in zip(distinct, found, strict=False) if not spot.clear]:
        others = f" or {plural(len(full) - 1, 'other')}" * (len(full) > 1)
        remarks.append(
            f"Warning: there is no blank spot on {quote(full[0])}{others}, so the set's mark covers a little. "
            f"Look at {output}.pdf before you print."
        )

    marks = {number: set_marks.mark(number, language) for number in sets}

    def of_set(piece: Piece, number: int) -> Piece:
        spot, in_a_set = spots.get(id(piece)), piece.first_copy + piece.copies - 1
        return piece._replace(
            first_copy=piece.first_copy + (number - 1) * in_a_set,
            set_number=number,
            set_mark=(Group((marks[number],), spot.x, spot.y),) if spot else (),
        )

    return [of_set(piece, number) for number, pieces in sets.items() for piece in pieces], once

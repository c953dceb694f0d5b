"""Where a value was written."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self


@dataclass(frozen=True, eq=False)
class Source:
    """A file that was read. A text file keeps its `lines`, a spreadsheet its `rows` by number.

    A sheet with no row of headings has `header` 0. Its `pictures` are those pasted into it: for a row's number,
    each one's column and file. A row may have a picture and no text, and is then not among the `rows`.

    A CSV's `first_lines` give the line of each row that a cell with line breaks has pushed down. A list of records
    is read as rows too, and its `origins` say where each cell was written. Column 0 stands for the whole record.
    """

    name: str
    folder: Path
    lines: Sequence[str] = field(default=(), repr=False)
    rows: Mapping[int, Sequence[str]] | None = field(default=None, repr=False)
    tab: str = ""
    header: int = 0
    pictures: Mapping[int, list[tuple[int, bytes]]] = field(default_factory=dict, repr=False)
    first_lines: Mapping[int, int] = field(default_factory=dict, repr=False)
    origins: Mapping[tuple[int, int], "Place"] = field(default_factory=dict, repr=False)
    # How a CSV was read, so that an edit can write it the same way. No other file has a delimiter.
    delimiter: str = ""
    has_quoting: bool = True
    encoding: str | None = None
    # The field that a project has said a heading stands for. It is None unless a project lists the sheet.
    renamed: Mapping[str, str] | None = None

    @property
    def headings(self) -> Sequence[str]:
        return self.rows.get(self.header, ()) if self.rows else ()


class Place(NamedTuple):
    """Counted from 1. In a spreadsheet, `line` is the row and `column` the cell."""

    source: Source
    line: int = 1
    column: int = 1
    length: int = 1

    def __str__(self) -> str:
        place = self.written
        return f"{'line' if place.source.rows is None else 'row'} {place.line} of {place.source.name}"

    @property
    def written(self) -> "Place":
        """Where its author would look for it. Only in a list of records is that another place."""
        origins = self.source.origins
        if not origins:
            return self
        return origins.get((self.line, self.column)) or origins.get((self.line, 0)) or origins[1, 1]

    @property
    def excerpt(self) -> str:
        """The line, or the cell, as it was typed."""
        if self.source.rows is None:
            return "".join(self.source.lines[self.line - 1 : self.line])
        return "".join(self.source.rows.get(self.line, ())[self.column - 1 : self.column])


class LocatedStr(str):
    """Text that remembers its place."""

    __slots__ = ("place",)
    place: Place

    @classmethod
    def at(cls, place: Place, text: str) -> Self:
        written = cls(text)
        written.place = place
        return written


class TranslatedStr(LocatedStr):
    """Its place is in a translator's file."""

    __slots__ = ()


class JoinedStr(str):
    """Text that remembers the typed values that it was made of."""

    __slots__ = ("parts",)
    parts: list[LocatedStr]


def typed_parts(values: Iterable[object]) -> list[LocatedStr]:
    """What a user typed of these texts and lists."""
    parts = []
    for value in values:
        if isinstance(value, LocatedStr):
            parts += [value] if value else []
        elif isinstance(value, JoinedStr):
            parts += value.parts
        elif isinstance(value, tuple):
            parts += [item for item in value if isinstance(item, LocatedStr)]
    return parts


def made_of(text: str, values: Iterable[object]) -> str:
    if type(text) is not str or not (parts := typed_parts(values)):
        return text
    joined = JoinedStr(text)
    # No more than it has letters, or a template could double the list again and again.
    joined.parts = parts[: len(text)]
    return joined

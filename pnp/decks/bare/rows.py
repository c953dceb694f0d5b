"""Each row of a bare spreadsheet to a card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pnp.decks.bare.cell_markup import MarkupReader, styled
from pnp.decks.bare.columns import count_text
from pnp.decks.bare.fields import PICTURE_ROLES, Reading
from pnp.decks.bare.pictures import is_picture, pasted, readable
from pnp.decks.sheet_edits import FORMULA_ERROR, unguarded
from pnp.model import limits
from pnp.model.cards import Card
from pnp.model.cells import Marked, Styled
from pnp.model.findings import DeckError, Finding, has_errors
from pnp.model.places import LocatedStr, Place, Source
from pnp.model.schema import COMMON_FIELDS
from pnp.model.words import fold
from pnp.sources.grid import is_total
from pnp.sources.nodes import Scalar, stored
from pnp.sources.rules import limit, missing_field, sheet_layout, workbook_cells
from pnp.sources.values import convert, tidy
from pnp.text.markup import BOLD, ITALIC

# No heading gives a field of these names, since a field's has no space.
TYPED_NAME = "typed name"
PICTURES = {role: f"{role} picture" for role in PICTURE_ROLES}
COUNT = replace(COMMON_FIELDS["count"], minimum=0)
# What stands between the cells of columns that share a role.
JOINTS = {"name": " ", "text": "\n\n", "flavor": "\n"}
# The looks that set a short text or answer in bold.
BOLD_LOOKS = ("party", "flashcard")


@dataclass
class Tally:
    """What all of a workbook's tabs share."""

    names: set[str] = field(default_factory=set)
    copies: int = 0


def printed(value: Any) -> Any:
    return value.marked if type(value) is Marked else value


def marked(typed: str, text: str, place: Place) -> Marked:
    value = Marked.at(place, typed)
    value.marked = LocatedStr.at(place, text)
    return value


class RowReader:
    def __init__(
        self,
        sheet: Source,
        reading: Reading,
        markup: MarkupReader | None,
        tally: Tally,
        findings: list[Finding],
    ) -> None:
        self.sheet, self.markup, self.tally, self.findings = sheet, markup, tally, findings
        self.kind, self.fields = reading.kind, reading.fields
        self.roles = {column.number: reading.roles_of(column) for column in reading.columns}
        self.count = next((column.number for column in reading.roles.get("count", ())), 0)
        self.pictured = {
            column.number: role for role in PICTURE_ROLES for column in reading.roles.get(role, ())
        }
        # The column that `pnp list` shows as `art`.
        self.art = next((each.number for role in ("art", "face") for each in reading.roles.get(role, ())), 0)
        self.joined = {
            role: names
            for role in JOINTS
            if (names := [self.fields[each.number] for each in reading.roles.get(role, ())])
            not in ([], [role])
        }
        self.required = [name for name, spec in self.kind.fields.items() if spec.required]
        self.required = [name for name in self.required if name not in ("name", "kind")]

    def cards(self, rows: Mapping[int, Sequence[str]]) -> list[Card]:
        cards: list[Card] = []
        tally, earlier, last = self.tally, self.tally.copies, max(rows, default=0)
        for number, row in rows.items():
            if number == last and is_total(row, row[self.count - 1 : self.count], tally.copies - earlier):
                self.findings.append(sheet_layout.total_left_out(Place(self.sheet, number)))
            elif card := self._card(number, row):
                cards.append(card)
                tally.copies += card.count
                place = card.place("count")
                if len(tally.names) > limits.CARDS:
                    raise DeckError(limit.too_many_cards(place))
                limit.enforce_copies(tally.copies, place)
            limit.stop_if_hopeless(self.findings)
        if not cards and not has_errors(self.findings):
            raise DeckError(sheet_layout.no_cards(Place(self.sheet, self.sheet.header or 1)))
        return cards

    def _card(self, number: int, row: Sequence[str]) -> Card | None:
        values: dict[str, Any] = {}
        places: dict[str, Place] = {}
        faulty = set()
        for column, cell in enumerate(row, 1):
            if not (stored(cell) if column == self.count else cell) or column not in self.fields:
                continue
            name, place = self.fields[column], Place(self.sheet, number, column)
            try:
                if column in self.pictured and (picture := self._picture(cell, place)):
                    values.setdefault(PICTURES[self.pictured[column]], picture)
                    name = "art" if column == self.art else name
                    values[name], places[name] = picture, place
                elif (value := self._value(name, cell, place)) is not None:
                    values[name], places[name] = value, place
            except DeckError as error:
                self.findings += error.findings
                faulty.add(name)
        if values.get("count") == 0:
            return None
        for column, data in self.sheet.pictures.get(number, ()):
            self._paste(data, Place(self.sheet, number, column), values)
        if not values:
            return None
        for role, names in self.joined.items():
            if parts := [values[name] for name in names if isinstance(values.get(name), LocatedStr)]:
                joint, places[role] = JOINTS[role], parts[0].place
                values[role] = marked(joint.join(parts), joint.join(map(printed, parts)), places[role])
        typed, place = values.get("name", ""), places.setdefault("name", Place(self.sheet, number))
        values |= {"name": self._unique(typed, place), TYPED_NAME: typed, "kind": self.kind.name}
        for name in self.required:
            if name not in values and name not in faulty:
                self.findings.append(missing_field.missing(place, "this card", name, self.kind.fields[name]))
                faulty.add(name)
        return Card(self.kind, values, places, frozenset(faulty), fold(values["name"]))

    def _picture(self, cell: str, place: Place) -> LocatedStr | None:
        """A card's main picture that cannot be read is an error at layout. Any other prints as text."""
        if not is_picture(cell, self.sheet.folder):
            return None
        name = LocatedStr.at(place, cell)
        return name if place.column == self.art else readable(name, self.findings)

    def _paste(self, data: bytes, place: Place, values: dict[str, Any]) -> None:
        """One that lies over a column of text is its row's art."""
        name = PICTURES[self.pictured.get(place.column, "art")]
        if self.roles.get(place.column) == ["hide"]:
            return
        if name in values:
            self.findings.append(workbook_cells.surplus_picture(place))
        elif picture := pasted(data, place, self.findings):
            values[name] = picture

    def _value(self, name: str, cell: str, place: Place) -> Any:
        # In a CSV, this is mostly what is left of a cell that was split at a comma.
        if place.column > len(self.sheet.headings) and self.sheet.header and not self.sheet.tab:
            raise DeckError(sheet_layout.no_heading(place))
        spec = COUNT if name == "count" else self.kind.fields[name]
        if FORMULA_ERROR.fullmatch(cell) and spec.printed:
            raise DeckError(sheet_layout.failed_formula(place))
        if not cell.isascii() and not tidy(cell):
            return None
        text = unguarded(count_text(cell) if name == "count" else cell)
        value = convert(Scalar(text, place), spec, spec.label or name, self.findings)
        if (self.markup or type(text) is Styled) and spec.printed and spec.type in ("text", "line"):
            return self._marked(value, text, place)
        return value

    def _marked(self, value: LocatedStr, cell: str, place: Place) -> LocatedStr:
        roles = self.roles[place.column]
        # What is left in a column of pictures is a file's name.
        if roles in (["colour"], ["art"], ["face"]):
            return value
        text = styled(cell, self._given(roles, cell)) if isinstance(cell, Styled) else value
        text = self.markup.read(text, place) if self.markup else text
        return value if text == value else marked(value, text, place)

    def _given(self, roles: list[str], cell: str) -> list[str]:
        """The styles in which a look may set this cell anyway."""
        if "flavor" in roles:
            return [ITALIC]
        is_sentence = "text" in roles or "back" in roles
        is_bold = self.kind.look in BOLD_LOOKS or "back" in roles if is_sentence else " " not in cell
        return [BOLD] if is_bold or "type" in roles else []

    def _unique(self, typed: str, place: Place) -> LocatedStr:
        """The name by which findings and the manifest tell this card from the others."""
        name, names = " ".join(typed.split()) or f"Row {place.line}", self.tally.names
        while fold(name) in names:
            is_new_tab = self.kind.name != "card" and f"({self.sheet.tab})" not in name
            name += f" ({self.sheet.tab})" if is_new_tab and not typed else f" (row {place.line})"
        names.add(fold(name))
        return LocatedStr.at(place, name)

"""Beginning a deck list, and setting its format and how many copies of a card it asks for."""

from collections.abc import Mapping
from pathlib import Path

from pnp.decks.choosing.list_files import ListFile, Written
from pnp.decks.choosing.list_lines import COMMENT, Entry
from pnp.decks.choosing.list_sheets import COUNT_HEADINGS, NAME_HEADINGS
from pnp.editing.cards import card_of
from pnp.editing.change import Change, Refused
from pnp.editing.csv_file import guarded
from pnp.editing.open_files import OpenFiles
from pnp.editing.text_file import Splice, TextFile, line_starts, spliced
from pnp.model import limits
from pnp.model.cards import Card
from pnp.model.deck import NO_FORMAT, Deck
from pnp.model.schema import field_name
from pnp.model.words import quote


def new_list(deck: Deck, title: str, names_game: bool) -> bytes:
    """It has no cards yet, and is held to the game's first format."""
    lines = [f"# {title}", *[f"Game: {deck.game.name}"] * names_game]
    lines += [f"Format: {name}" for name in deck.formats][:1]
    return "\n".join([*lines, "", ""]).encode()


def set_format(deck: Deck, path: Path, name: str) -> Change:
    """A new line goes last, where it cannot change what is taken for a title or a heading."""
    if name not in (*deck.formats, NO_FORMAT):
        raise Refused(f"The game has no format {quote(name)} any more.")
    read = ListFile(path, None).read(deck.whole)
    if read.start.source.rows is not None:
        raise Refused(f"{path.name} is a sheet. Write `Format: {name}` in a row of its own.")
    file = TextFile(path)
    starts, splices = line_starts(file.text), []
    for value in (setting.value for setting in read.settings if setting.key == "format"):
        start = starts[value.place.line - 1] + value.place.column - 1
        splices.append(Splice(start, start + len(value), name))
    added = file.newline * (file.text[-1:] not in "\r\n") + f"Format: {name}{file.newline}"
    text = spliced(file.text, splices) if splices else file.text + added
    return {path.absolute(): file.encoded(text)} if text != file.text else {}


def set_counts(deck: Deck, path: Path, counts: Mapping[str, int]) -> Change:
    """By the cards' ids. 0 takes a card off the list. A card that is named twice keeps its first line."""
    if any(type(count) is not int or not 0 <= count <= limits.COPIES for count in counts.values()):
        raise Refused(f"A count is a whole number from 0 to {limits.COPIES:,}.")
    wanted = {card_of(deck, card_id): count for card_id, count in counts.items()}
    if not path.exists():
        if path.suffix.lower() != ".txt":
            raise Refused("A new deck list is a text file. Give it a name that ends in .txt.")
        return {path.absolute(): "".join(f"{n} {card.name}\n" for card, n in wanted.items() if n).encode()}
    read = ListFile(path, None).read(deck.whole)
    edits: list[tuple[Entry, int]] = []
    for entry in read.entries:
        if entry.card and entry.card.id in counts:
            edits.append((entry, wanted.pop(entry.card, 0)))
    new = {card: count for card, count in wanted.items() if count}
    if read.start.source.rows is not None:
        return _in_sheet(read, edits, new)
    file = TextFile(path)
    text = _in_text(file, read, edits, new)
    return {path.absolute(): file.encoded(text)} if text != file.text else {}


def _in_text(file: TextFile, read: Written, edits: list[tuple[Entry, int]], new: Mapping[Card, int]) -> str:
    starts, splices = line_starts(file.text), []
    for entry, count in edits:
        name = entry.name.place
        start, line = starts[name.line - 1], name.excerpt
        if count and entry.copies:
            start += entry.copies.place.column - 1
            splices.append(Splice(start, start + len(entry.copies), str(count)))
        elif count > 1:
            splices.append(Splice(start + name.column - 1, start + name.column - 1, f"{count} "))
        elif not count:
            comment = COMMENT.search(line, name.column - 1 + len(entry.name))
            end = start + len(line) - len(line[comment.start() :].lstrip()) if comment else starts[name.line]
            splices.append(Splice(start, end))
    if not new:
        return spliced(file.text, splices)
    end = starts[read.entries[-1].name.place.line] if read.entries else len(file.text)
    above = spliced(file.text[:end], splices)
    lines = "".join(f"{count} {card.name}{file.newline}" for card, count in new.items())
    return above + file.newline * (above[-1:] not in "\r\n") + lines + file.text[end:]


def _in_sheet(read: Written, edits: list[tuple[Entry, int]], new: Mapping[Card, int]) -> Change:
    files, sheet = OpenFiles(), read.start.source
    file, rows = files.csv(sheet), sheet.rows or {}
    first = read.entries[0].name.place.line if read.entries else max(rows, default=0) + 1
    above = {field_name(cell): n for row in rows if row < first for n, cell in enumerate(rows[row], 1)}
    names = [each.name.place.column for each in read.entries]
    names += [above[heading] for heading in NAME_HEADINGS if heading in above]
    name_column = next(iter(names), 1)
    counts = [each.copies.place.column for each in read.entries if each.copies]
    counts += [above[heading] for heading in COUNT_HEADINGS if heading in above]
    count_column = next((column for column in counts if column != name_column), None)

    def cells(card: Card, count: int, name: str) -> dict[int, str]:
        if count_column:
            return {name_column: name or guarded(card.name), count_column: str(count)}
        return {name_column: f"{count} {card.name}"}

    for entry, count in edits:
        row = entry.name.place.line
        if not count:
            file.remove_row(row)
        elif entry.card:
            is_name_alone = file.cell(row, name_column).lstrip("'") == entry.name
            for column, text in cells(entry.card, count, file.cell(row, name_column) * is_name_alone).items():
                file.set(row, column, text)
    for card, count in new.items():
        file.add_row(read.entries[-1].name.place.line if read.entries else first - 1, cells(card, count, ""))
    return files.change()

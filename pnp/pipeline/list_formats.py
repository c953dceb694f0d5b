"""A deck's cards as a table, as JSON, or as CSV that reads back, and saving them in a file."""

import codecs
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pnp.decks.sheet_edits import sheet_columns
from pnp.decks.views import facts
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.findings import UsageError
from pnp.model.language import phrase
from pnp.model.schema import COMMON_FIELDS
from pnp.model.words import series
from pnp.pipeline.changes import changes
from pnp.pipeline.field_words import YES, as_plain_text, has_words, in_words, key_words, label, specs_of
from pnp.pipeline.folder import refuse_links, replace_files
from pnp.pipeline.listing import record_of, records, stable_id
from pnp.pipeline.tables import cell_text, csv_bytes
from pnp.sources.files import is_file

PRINTED_ON = "a list of the cards"
ENDINGS = {".csv": "csv", ".json": "json", ".txt": "table"}
WIDEST_DETAILS = 100


def as_json(decks: Sequence[Deck]) -> str:
    return json.dumps(records(decks), indent=2) + "\n"


def as_csv(decks: Sequence[Deck]) -> bytes:
    names = (name for deck in decks for name in (*sheet_columns(deck.game), *deck.game.listed))
    columns = [*dict.fromkeys(names), "game"]
    rows = [
        {"action": "replace"} | record_of(card, deck) | _id(card, deck)
        for deck in decks
        for card in deck.cards
    ]
    rows += [
        {"name": name, "action": "remove", "game": deck.game.name}
        for deck in decks
        for name in deck.analysed(changes).removed
    ]
    return csv_bytes([columns, *([cell_text(row.get(name)) for name in columns] for row in rows)])


def _id(card: Card, deck: Deck) -> dict[str, str]:
    """A translated name no longer says which card it is."""
    return stable_id(card) if deck.language.code else {}


def _is_given(value: object) -> bool:
    return bool(value) or type(value) in (int, float)


def _details(card: Card, deck: Deck) -> str:
    """A line has no room for all that a game implies, so of that it has only what the game lists."""
    printed, listed = deck.as_printed(card), deck.game.listed
    known = facts(deck, card).items()
    given = {
        name: value
        for name, value in known
        if _is_given(value) and (name in listed or value == printed[name])
    }
    own = [name for name in card.kind.fields if name not in COMMON_FIELDS and name in given]
    values = in_words(
        card,
        {name: given[name] is True or _with_flags_spelt(given[name]) for name in own},
        deck.language,
        key_words,
    )
    text = "; ".join(
        _heading(name, card, deck) + ("" if value is True else f" {cell_text(value)}")
        for name, value in values.items()
    )
    return text if len(text) <= WIDEST_DETAILS else text[: WIDEST_DETAILS - 3] + "..."


def _with_flags_spelt(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _with_flags_spelt(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(map(_with_flags_spelt, value))
    return YES if value is True else phrase("no") if value is False else value


def _heading(field: str, card: Card, deck: Deck) -> str:
    specs = specs_of(field, [card])
    is_translated = deck.language.code and has_words(field, specs)
    return as_plain_text(label(field, specs), deck.language) if is_translated else field


def as_table(decks: Sequence[Deck]) -> str:
    tables = []
    for deck in decks:
        words = partial(as_plain_text, language=deck.language)
        rows = [tuple(map(words, (phrase("Name"), phrase("Kind"), phrase("Count"), phrase("Details"))))]
        rows += [
            (words(card.name), words(key_words(card.kind.name)), str(card.count), _details(card, deck))
            for card in deck.cards
        ]
        name, kind = (max(len(row[column]) for row in rows) for column in (0, 1))
        lines = (f"{row[0]:{name}}  {row[1]:{kind}}  {row[2]:>5}  {row[3]}".rstrip() for row in rows)
        count = sum(card.count for card in deck.cards)
        heading = phrase("{title}: {count} cards", title=deck.game.title, count=count)
        tables.append("\n".join([f"{words(heading)}\n", *lines, ""]))
    return "\n".join(tables)


FORMATS: dict[str, Callable[[Sequence[Deck]], str | bytes]] = {
    "table": as_table,
    "json": as_json,
    "csv": as_csv,
}


def save_list(decks: Sequence[Deck], path: Path, form: str | None, read: Iterable[Path]) -> None:
    """Without a `form`, the file's ending decides. `read` are files that were read for the decks."""
    if path.exists() and not path.is_file():
        raise UsageError(f"{path} is not a file. Give --out a file's name, such as cards.csv.")
    if (form := form or ENDINGS.get(path.suffix.lower())) is None:
        raise UsageError(
            f"{path} does not say which format to write. End its name in {series(ENDINGS, 'or')}."
        )
    places = (place for deck in decks for place in (deck.place, *(card.place() for card in deck.cards)))
    sources = {*read, *(Path(place.source.name) for place in places)}
    if path.exists() and any(path.samefile(each) for each in sources if is_file(each)):
        raise UsageError(
            f"The cards are read from {path}, so the list cannot replace it. Give another --out."
        )
    refuse_links(path.parent, path)
    listed = FORMATS[form](decks)
    data = listed.encode() if isinstance(listed, str) else listed
    if form == "csv":
        # Even ASCII gets the mark, or Excel would save what is typed into it in the system's old encoding.
        data = codecs.BOM_UTF8 + data.removeprefix(codecs.BOM_UTF8)
    replace_files(path.parent, {path.name: data})

"""The card and field at which each finding stands, and the spelling that it suggests."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from pnp.editing.card_writer import entry_of
from pnp.editing.change import Change, Refused, Stale
from pnp.editing.open_files import OpenFiles, path_of
from pnp.editing.sheet_writer import columns_for
from pnp.editing.text_file import Splice, TextFile, line_starts, spliced
from pnp.editing.yaml_text import Bare, needs_no_quotes
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.model.places import Place
from pnp.model.schema import field_name
from pnp.model.words import closest
from pnp.sources import files as reading
from pnp.sources.sheet_header import field_under

SUGGESTED = re.compile(r"did you mean `([^`…]+)`\?")
QUOTED = re.compile(r"`([^`]+)`")


class Suggestion(NamedTuple):
    typed: str
    meant: str


class PlacedFinding(NamedTuple):
    """`card` is an id. It is None for a finding about the deck, and `field` is None for one about a whole card."""

    finding: Finding
    card: str | None
    field: str | None
    suggestion: Suggestion | None


def _word(word: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(word)}(?!\w)", re.IGNORECASE)


def suggestion(finding: Finding) -> Suggestion | None:
    """Only if the word to replace can be told."""
    place = finding.place
    if not (meant := SUGGESTED.search(finding.hint)):
        return None
    text = place.excerpt
    if place.source.rows is None:
        text = text[place.column - 1 :][: place.length if place.length > 1 else None]
    words = [
        word for word in QUOTED.findall(finding.message) if word != meant[1] and _word(word).search(text)
    ]
    typed = closest(meant[1], words) or (words[0] if words else closest(meant[1], [text.strip("\"' ")]))
    return Suggestion(typed, meant[1]) if typed and typed != meant[1] else None


def place_findings(deck: Deck, findings: Iterable[Finding]) -> list[PlacedFinding]:
    deck, files, placed = deck.whole, OpenFiles(), []
    starts = {}
    for card in deck.cards:
        if place := entry_of(deck, card).place:
            starts[place.source, place.line, place.column if place.source.rows is None else 0] = card
    for finding in findings:
        place, field = finding.place, None
        owner = None if place.source.rows is None else starts.get((place.source, place.line, 0))
        if owner:
            field = _column_field(deck, owner, place)
        elif place.source is deck.place.source and place.source.rows is None:
            with suppress(Refused):
                file, path = files.path_to(place)
                for depth, node in enumerate(path):
                    start = file.tree.position((node.key or node).start)
                    if depth and (owner := starts.get((place.source, *start))):
                        field = next((field_name(inner.name) for inner in path[depth + 1 :]), None)
                        break
        named = deck.find(finding.card or "")
        if named and named is not owner and not owner:
            owner, field = named, next((name for name, each in named.places.items() if each == place), None)
        meant = suggestion(finding)
        if owner and finding.rule == "missing-field":
            field = next(
                (word for word in QUOTED.findall(finding.message) if word in owner.kind.fields), field
            )
        if owner and field not in owner.kind.fields:
            field = meant.meant if meant and meant.meant in owner.kind.fields else None
        placed.append(PlacedFinding(finding, owner.id if owner else None, field, meant))
    return placed


def _column_field(deck: Deck, card: Card, place: Place) -> str | None:
    if not deck.game.sheet:
        return field_under(place._replace(line=place.source.header).excerpt, place.source.renamed)
    table = deck.game.sheet.tables[card.kind.name]
    if [column.number for column in columns_for(table, "art")] == [place.column]:
        return "art"
    return next((column.field for column in table.columns if column.number == place.column), None)


def apply_suggestion(finding: Finding) -> Change:
    """In a deck, a sheet, a template or a deck list."""
    place, files = finding.place, OpenFiles()
    if not (found := suggestion(finding)):
        raise Refused("This finding suggests no spelling.")

    def mended(text: str) -> str:
        return _word(found.typed).sub(lambda _: found.meant, text, count=1)

    if place.source.rows is not None:
        sheet = files.csv(place.source)
        sheet.set(place.line, place.column, mended(sheet.cell(place.line, place.column)))
    elif not place.source.name.lower().endswith((".yaml", ".yml", ".json")):
        return _in_plain_text(place, mended(place.excerpt[place.column - 1 :]))
    else:
        file, path = files.path_to(place)
        keys = [node.key for node in path[-1:] if node.key and node.key in file.tree.starting_at(*place[1:3])]
        if keys and mended(keys[0].text) != keys[0].text:
            file.rename(keys[0], mended(keys[0].text))
        else:
            scalars = (inner for node in path[-1:] for inner in node.walk())
            for node in [each for each in scalars if mended(each.text) != each.text][:1]:
                text = mended(node.text)
                is_bare = not node.style and needs_no_quotes(text, bool(node.parent and node.parent.style))
                file.replace(node, Bare(text) if is_bare else text, is_for_all=True)
    if not (change := files.change()):
        raise Refused(f"`{found.typed}` is not at {place} any more.")
    return change


def _in_plain_text(place: Place, rest: str) -> Change:
    file = TextFile(path_of(place.source), place.source.encoding)
    if reading.LINE_BREAK.split(file.text) != list(place.source.lines):
        raise Stale(file.path)
    start = line_starts(file.text)[place.line - 1]
    splice = Splice(start + place.column - 1, start + len(place.excerpt), rest)
    return {file.path: file.encoded(spliced(file.text, [splice]))}

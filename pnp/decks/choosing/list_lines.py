"""What one line of a deck list says. Wherever a line could be a card's name as it stands, it is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.decks.choosing.names import Names
from pnp.decks.choosing.rules import list_name
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.places import LocatedStr

NUMBER = r"(?P<count>[-−+]?\d[\d.,/]*(?<![.,/]))"
COPIES = r"(?:[x×*]|cop(?:y|ies)(?: of)?)"
# Of several that fit, the first that leaves a card's name is meant.
COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{NUMBER} *[-–,;:]?\s+(?P<name>.+)",
        rf"{NUMBER} ?{COPIES}\s*(?P<name>.+)",
        rf"[x×] ?{NUMBER}\s+(?P<name>.+)",
        rf"\({NUMBER}[x×]?\)\s*(?P<name>.+)",
        rf"(?P<name>.+?)(?:\s*[×*]|\s+x) ?{NUMBER}",
        rf"(?P<name>.+?)\s*[(\[][x×]? ?{NUMBER} ?{COPIES}?[)\]]",
        rf"(?P<name>.+?)(?:\s*[,;:=]\s*|\s+[-–—]\s+|\s+){NUMBER}(?: ?{COPIES})?",
        rf"{NUMBER}[,;]?(?P<name>[^\d\s].*)",
    )
]
COMMENT = re.compile(r"(?:^|\s)(?:#|//)")
BULLET = re.compile(r"(?:[-*+•◦▪–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪]|(?P<number>\d{1,5}[.)])\s+)(?P<rest>.+)")
SETTING = re.compile(
    r"(?P<key>game|format|name|deck|title|author|player|class|date)\s*[:=]\s*(?P<value>.+)", re.I
)
HEADING = re.compile(r".*:|\[.*\]|(?:==|--|\*\*).*(?:==|--|\*\*)|\W*")
UNDERLINE = re.compile(r"[-=]{3,}")
TOTAL = re.compile(
    r"(?:(?:grand )?total(?: cards)?|sum)\W*\d*(?: cards)?|\d+ (?:cards|total)(?: total)?", re.I
)
TALLY = re.compile(
    r"(?P<words>.+?)\s*[-–:]?\s*[(\[]\d+(?: cards?)?[)\]]|(?P<plain>.+?)\s*[-–:]\s*\d+(?: cards?)?"
)
# No card's name is longer, and the patterns take time that grows faster than a line does.
LONGEST_LINE = 400


class Entry(NamedTuple):
    """A line that asks for a card, which may be unknown. `number` is the line's own, in a numbered list."""

    name: LocatedStr
    card: Card | None
    copies: LocatedStr | None = None
    number: LocatedStr | None = None


class Setting(NamedTuple):
    key: str
    value: LocatedStr


def part(text: LocatedStr, start: int, end: int) -> LocatedStr:
    """Without the spaces around it. In a sheet, its place is still the cell."""
    inner = text[start:end]
    start += len(inner) - len(inner.lstrip())
    place = text.place
    if place.source.rows is None:
        place = place._replace(column=place.column + start, length=len(inner.strip()))
    return LocatedStr.at(place, inner.strip())


def read_line(line: LocatedStr, names: Names) -> Entry | Setting | None:
    """None for a comment or a heading."""
    if len(line) > LONGEST_LINE:
        comment = COMMENT.search(line, 0, LONGEST_LINE)
        if not comment:
            return Entry(line, names.exactly(line))
        line = part(line, 0, comment.start())
    if card := names.exactly(line):
        return Entry(line, card)
    cuts = [part(line, 0, comment.start()) for comment in COMMENT.finditer(line)]
    if not line or cuts and not cuts[0]:
        return None
    text = cuts[0] if cuts else line
    # A name may hold what would start a comment.
    entries = [entry for each in (line, *reversed(cuts[:3])) for entry in _entries(each)]
    for find in (names.exactly, names.find):
        if known := next((each._replace(card=card) for each in entries if (card := find(each.name))), None):
            return known
    if setting := SETTING.fullmatch(text):
        return Setting(setting["key"].lower(), part(text, *setting.span("value")))
    tally = TALLY.fullmatch(text)
    words = tally["words"] or tally["plain"] if tally else text
    if HEADING.fullmatch(text) or TOTAL.fullmatch(text) or names.is_heading(words):
        return None
    return _likeliest(list(_entries(text)))


def names_a_card(cell: LocatedStr, names: Names) -> bool:
    item = read_line(cell, names)
    return isinstance(item, Entry) and item.card is not None


def may_be_a_card(name: str, deck: Deck) -> bool:
    return bool(deck.removal(name) or deck.game.why_retired(name) or list_name.nearest(name, deck))


def _entries(text: LocatedStr) -> Iterator[Entry]:
    """Each way to read it."""
    number = None
    if bullet := BULLET.fullmatch(text):
        number = part(text, *bullet.span("number")) if bullet["number"] else None
        text = part(text, *bullet.span("rest"))
    yield Entry(text, None, None, number)
    for match in filter(None, (pattern.fullmatch(text) for pattern in COUNTED)):
        yield Entry(part(text, *match.span("name")), None, part(text, *match.span("count")), number)


def _likeliest(entries: list[Entry]) -> Entry:
    """`2 x Name` is also 2 of `x Name`, but `2 Xenon` is not 2 of `enon`."""
    counted = [entry for entry in entries if entry.copies]
    if counted[1:] and re.match(rf"{COPIES}\s", counted[0].name, re.IGNORECASE):
        return counted[1]
    return (counted or entries)[0]

"""A project's decks, narrowed by a deck list, by conditions, or by both."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from pnp.decks.choosing.conditions import FLAG, Condition, Where, read_conditions, require_known
from pnp.decks.choosing.lessons import lesson
from pnp.decks.choosing.narrowing import picked
from pnp.decks.choosing.rules import left_out
from pnp.model.deck import Deck, Listing, Project
from pnp.model.findings import DeckError, Finding, UsageError, has_errors
from pnp.sources import files
from pnp.sources.rules import limit

__all__ = ["ChoiceOptions", "Where", "chosen"]

LONGEST_SUFFIX = 60


class ChoiceOptions(NamedTuple):
    list: str | PathLike[str] | None = None
    where: Where = None
    deck_format: str | None = None


def chosen(project: Project, options: ChoiceOptions, encoding: str | None = None) -> Project:
    """A chosen deck has a name, and so a folder, of its own. Nothing is chosen from cards that could not be read."""
    conditions = read_conditions(options.where)
    if options.deck_format and options.list is None:
        raise UsageError("--deck-format holds a deck list to a format. Give the list with --list.")
    if options.list is None and not conditions or has_errors(project.findings):
        return project
    if any(deck.choice for deck in project.decks):
        raise UsageError("These cards are chosen already. Give `list` and `where` together, to one function.")
    findings: list[Finding] = []
    try:
        if options.list is None:
            decks = _lessons(project.decks, conditions, findings)
        else:
            from pnp.decks.choosing.list_files import ListFile
            from pnp.decks.choosing.listings import read_listing

            file = ListFile(Path(options.list), encoding)
            decks = [
                _listed(
                    read_listing(file, project.decks, options.deck_format, findings), conditions, findings
                )
            ]
    except DeckError as error:
        return Project((), (*project.findings, *limit.distinct(findings + error.findings)))
    suffix = _suffix(options, conditions)
    named = (replace(deck, name=f"{deck.name}-{suffix}") for deck in decks)
    return Project(tuple(named), (*project.findings, *limit.distinct(findings)))


def _lessons(decks: Sequence[Deck], conditions: Sequence[Condition], findings: list[Finding]) -> list[Deck]:
    for condition in conditions:
        require_known(condition, decks)
    made = [deck for whole in decks if (deck := lesson(whole, conditions, findings)) and deck.cards]
    if not made:
        raise UsageError(f"No card meets every {FLAG}. Leave one out.")
    return made


def _listed(listing: Listing, conditions: Sequence[Condition], findings: list[Finding]) -> Deck:
    written = listing.deck
    assert written.choice
    (deck,) = _lessons([written.whole], conditions, []) if conditions else [written.whole]
    counts = {card.id: card.count for card in written.cards if card.id in deck.by_id}
    if not counts:
        raise UsageError(f"{FLAG} leaves no card of the list.")
    if gone := [card for card in written.cards if card.id not in counts]:
        findings.append(left_out.not_in_lesson(gone))
    return picked(deck, counts, written.choice._replace(listing=listing))


def _suffix(options: ChoiceOptions, conditions: Sequence[Condition]) -> str:
    words = [files.folder_name(Path(options.list))] if options.list is not None else []
    words += [re.sub(r"\W+", "-", str(each).replace("!=", " not ").lower()).strip("-") for each in conditions]
    if len(whole := "-".join(words)) <= LONGEST_SUFFIX:
        return whole.rstrip(". -")
    # Two long choices may differ only in what is cut off.
    return f"{whole[: LONGEST_SUFFIX - 9].rstrip('. -')}-{zlib.crc32(whole.encode(errors='replace')):08x}"

"""Checking many files, each alone, as for a class."""

from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from pnp.model.cards import Card
from pnp.model.deck import Deck, Project
from pnp.model.findings import DeckError, Finding, UsageError
from pnp.model.words import fold
from pnp.pipeline.checking import check
from pnp.progress import tracked
from pnp.sources.rules.unusable_file import unusable


class CheckedFile(NamedTuple):
    """`cards` is how many different cards the file itself adds or changes, and `authors` are theirs."""

    file: str
    cards: int
    errors: int
    warnings: int
    findings: list[Finding]
    authors: list[str]


def check_each(files: Iterable[str | PathLike[str]], load: Callable[[Path], Project]) -> list[CheckedFile]:
    """A file that cannot be used is an error of its own, unless the request is at fault."""
    paths = list(dict.fromkeys(map(Path, files)))
    checked, refusals = [], []
    for path in tracked(paths, "Checking"):
        try:
            project = load(path)
            findings, cards = check(project), [card for deck in project.decks for card in _own_cards(deck)]
        except DeckError as error:
            findings, cards = error.findings, []
        except (UsageError, OSError) as error:
            why = f"{path} cannot be read: {error.strerror}" if isinstance(error, OSError) else str(error)
            refusals.append(why)
            findings, cards = [unusable(path, why)], []
        severities = [finding.severity for finding in findings]
        authors = list(dict.fromkeys(str(card.author) for card in cards if card.author))
        errors, warnings = severities.count("error"), severities.count("warning")
        checked.append(CheckedFile(str(path), len(cards), errors, warnings, findings, authors))
    if paths[1:] and refusals == refusals[:1] * len(paths) and refusals:
        raise UsageError(refusals[0])
    return checked


def _own_cards(deck: Deck) -> list[Card]:
    if deck.base is None or deck.choice:
        return list(deck.cards)
    edits = ((card, deck.edits.get(fold(card.name))) for card in deck.cards)
    return [card for card, edit in edits if edit and edit.source not in deck.inherited]

"""The evidence as `pnp list`, the chart and the reference sheets see it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from pnp.games.evidence.citations import STRONGEST_FIRST, Citation, Work
from pnp.games.evidence.verdicts import CANNOT_WORK, NO_SOURCE, Verdict, Verdicts, own_source, partner
from pnp.model.cards import Card
from pnp.model.deck import Deck, LazyView, View
from pnp.model.language import phrase, verbatim

PRINTED_ON = "the sources of the cures"
ORDER = (*STRONGEST_FIRST, NO_SOURCE, CANNOT_WORK)


class Line(NamedTuple):
    """Cures whose strongest source says the same."""

    says: str
    citation: Citation | None
    verdicts: list[Verdict]


def lines(verdicts: Iterable[Verdict]) -> list[Line]:
    groups: dict[tuple[str, Citation | None], list[Verdict]] = defaultdict(list)
    for verdict in verdicts:
        best = next(iter(verdict.citations), None)
        groups[best.says if best else CANNOT_WORK if verdict.objection else NO_SOURCE, best].append(verdict)
    return sorted((Line(*key, members) for key, members in groups.items()), key=_rank)


def _rank(line: Line) -> tuple[int, int, str]:
    cited = line.citation
    return ORDER.index(line.says), len(cited.limits) if cited else 0, cited.source if cited else ""


def in_json(deck: Deck, bugs: Collection[Card], card: Card) -> View:
    if card not in bugs:
        return {}
    cures = (verdict for verdict in deck.analysed(Verdicts).of(card) if not verdict.claim.combined)
    return {
        "evidence": {
            cure.claim.drug.name: [{"source": each.source, "says": each.says} for each in cure.citations]
            for cure in cures
        }
    }


def with_evidence(
    deck: Deck, overview: Callable[[Deck, Mapping[Card, View]], View], views: Mapping[Card, View]
) -> Mapping[str, Any]:
    """A game's overview, with parts that read the evidence only if a template looks at them."""
    parts = {"unsourced": partial(_unsourced, deck), "sources": partial(_sources, deck)}
    return LazyView(partial(overview, deck, views), parts)


def _unsourced(deck: Deck) -> dict[str, tuple[str, ...]]:
    """For each card, the other halves of its cures that have no source."""
    verdicts = deck.analysed(Verdicts)
    return {
        card.name: tuple(partner(card, each).name for each in verdicts.of(card) if not each.citations)
        for card in deck.cards
    }


def _sources(deck: Deck) -> View:
    verdicts = deck.analysed(Verdicts)
    tables = {
        bug: lines(verdicts.of(bug)) for bug in dict.fromkeys(each.claim.bug for each in verdicts.every)
    }
    cited = {line.citation.work for table in tables.values() for line in table if line.citation}
    works = sorted(cited, key=lambda work: deck.language.order(work.name))
    cures = [each for each in verdicts.every if not each.claim.combined]
    authored = (card for card in sorted(deck.cards, key=deck.alphabetical) if card["source"])
    return {
        "cures": len(cures),
        "sourced": sum(bool(each.citations) for each in cures),
        "rows": tuple(
            _row(line, works) | {"bug": bug.name, "bug_number": number, "first": line is table[0]}
            for number, (bug, table) in enumerate(tables.items())
            for line in table
        ),
        "works": tuple(
            work._asdict() | {"address": verbatim(work.address), "number": number}
            for number, work in enumerate(works, 1)
        ),
        "own": tuple({"name": card.name, "words": own_source(card)} for card in authored),
    }


def _row(line: Line, works: Sequence[Work]) -> View:
    claims = (verdict.claim for verdict in line.verdicts)
    return {
        "says": line.says,
        "source": line.citation.source if line.citation else None,
        "number": works.index(line.citation.work) + 1 if line.citation else None,
        "drugs": tuple(
            {
                "name": phrase("{drug} (in a DUO)", drug=claim.drug.name)
                if claim.combined
                else claim.drug.name,
                "dated": claim.dated,
            }
            for claim in claims
        ),
    }

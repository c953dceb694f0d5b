"""What a student may learn from a deck: its cures, less those that are dated or cannot work."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from pnp.games.card_battle.choices import chosen_pairs
from pnp.games.card_battle.cures import Pairings
from pnp.games.medical.subjects import organism_of, why_not
from pnp.games.soma.cures import FIGHTING_FIELDS, Roster
from pnp.model.cards import Card, by_name
from pnp.model.deck import Deck

Standing: TypeAlias = Literal["preferred", "active", "combined", "dated", "false"]

# These are treated with several drugs. A game's abilities are no evidence either way.
NEVER_ONE_DRUG = frozenset({"Brucella", "Helicobacter pylori", "Mycobacterium tuberculosis"})


class Cure(NamedTuple):
    """A `combined` cure works only beside another drug. A `dated` or `false` one is not to be taught."""

    bug: Card
    drug: Card
    standing: Standing


class Syllabus(NamedTuple):
    """`pairs` are the two drugs that a bug's card gives together. `named` is every drug on that card."""

    bugs: list[Card]
    drugs: list[Card]
    cures: list[Cure]
    pairs: dict[Card, tuple[Card, Card]]
    named: dict[Card, list[Card]]


def syllabus(deck: Deck) -> Syllabus | None:
    """None for a game that is not about bugs and drugs."""
    read = None if deck.game.folder else _READERS.get(deck.game.name)
    return read(deck) if read else None


def added(deck: Deck, built_in: Deck) -> set[tuple[Card, ...]]:
    """Each bug with a drug, or with a pair, of which the deck claims more than the built-in one does.

    The medical check can reject a cure but never confirm one, so nothing vouches for these.
    """

    def subject(card: Card) -> tuple[object, ...]:
        original = next(filter(None, map(built_in.find, (card.name, *card["aliases"]))), None)
        return original, card["organism"], card["strain"], card["drug"]

    known = {(standing, frozenset(map(subject, cards))) for standing, cards in _claims(built_in)}
    known |= {("active", subjects) for standing, subjects in known if standing == "preferred"}
    return {
        cards for standing, cards in _claims(deck) if (standing, frozenset(map(subject, cards))) not in known
    }


def author_of(deck: Deck) -> str:
    """Whom to name for what a deck has `added`."""
    return Path(deck.whole.place.source.name).name


def _claims(deck: Deck) -> Iterator[tuple[Standing, tuple[Card, ...]]]:
    if taught := deck.analysed(syllabus):
        yield from ((how, (bug, drug)) for bug, drug, how in taught.cures if how not in ("dated", "false"))
        yield from (("combined", (bug, *pair)) for bug, pair in taught.pairs.items())


def _judged(bug: Card, drug: Card, dated: bool, claimed: Standing) -> Cure:
    organism = organism_of(bug)
    if dated:
        return Cure(bug, drug, "dated")
    if why_not(bug, drug):
        return Cure(bug, drug, "false")
    return Cure(bug, drug, "combined" if organism and organism.traits & NEVER_ONE_DRUG else claimed)


def _soma(deck: Deck) -> Syllabus:
    roster = deck.analysed(Roster)
    cures, pairs = [], {}
    for bug in roster.attackers:
        rewarded, dated = roster.admitted(bug, "rewards"), roster.admitted(bug, "dated")
        cures += [
            _judged(bug, drug, drug in dated, "preferred" if drug in rewarded else "active")
            for drug in roster.cured_by(bug)
        ]
        # A star stands for a whole family, and not each of its drugs is given in such a pair.
        duo = [
            banner.healers[0] for banner in roster.banners(bug, "duo") if banner.healers and not banner.star
        ]
        if len(set(duo)) == 2 and not any(drug in dated or why_not(bug, drug, True) for drug in duo):
            pairs[bug] = (duo[0], duo[1])
    named = {bug: list(roster.admitted(bug, *FIGHTING_FIELDS)) for bug in roster.attackers}
    bugs, drugs = sorted(roster.attackers, key=by_name), sorted(roster.healers, key=by_name)
    return Syllabus(bugs, drugs, cures, pairs, named)


def _card_battle(deck: Deck) -> Syllabus:
    """The lines are left out: they follow the rulebook's chart, and a drug of choice may be on the second."""
    pairings, chosen = deck.analysed(Pairings), deck.analysed(chosen_pairs)
    cures = [
        _judged(
            pest, drug, pairings.is_dated(pest, drug), "preferred" if (pest, drug) in chosen else "active"
        )
        for pest in pairings.pests
        for drug in pairings.foes(pest)
    ]
    named = {pest: list(pairings.foes(pest)) for pest in pairings.pests}
    return Syllabus(pairings.pests, pairings.antibiotics, cures, {}, named)


_READERS: dict[str, Callable[[Deck], Syllabus]] = {"soma": _soma, "card-battle": _card_battle}

"""What Card Battle's cards, chart and reference sheets show beyond the cards' own fields."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import partial

from pnp.games.card_battle.choices import choices, chosen_pairs
from pnp.games.card_battle.cures import LINES, PESTILENCE, Pairings, proper_side
from pnp.games.evidence.views import in_json, with_evidence
from pnp.games.medical.quiz import reference_quiz
from pnp.games.medical.subjects import drug_of, implied, label, printed_looks
from pnp.model.cards import Card
from pnp.model.deck import Deck, Derived, View

# The rulebook's chart turns the page before this antibiotic.
SECOND_PAGE = "erythromycin"
OF_PESTS = ("organism", "strain", "shape", "arrangement", "stain", "abilities", "drug_of_choice")
OF_ANTIBIOTICS = ("drug", "family", "drug_class")


def derive(deck: Deck) -> Derived:
    pairings = deck.analysed(Pairings)
    # An overlay's cards are outside the set, so adding one renumbers nothing.
    whole_set = (deck.base or deck.whole).cards
    numbers = {str(card.name): number for number, card in enumerate(whole_set, 1)}
    views: dict[Card, View] = {
        card: {"number": numbers.get(card.name), "set_size": len(whole_set)} for card in deck.cards
    }
    ranks = _ranks(whole_set)
    for card in deck.of_kind("combatant"):
        views[card] |= _combatant(card, deck) | {
            "rank": ranks.get(card.name, 0),
            "looks": printed_looks(card, deck),
        }
        views[card] |= _choices(card, deck, is_of_set=card.name in numbers)
    return Derived(
        views,
        partial(with_evidence, deck, _overview),
        partial(_chart_rows, deck),
        implied,
        _foreign,
        lambda: {card: pairings.foes(card) for card in deck.of_kind("combatant")},
        records=partial(in_json, deck, set(pairings.pests)),
    )


def _foreign(card: Card) -> list[str]:
    """Pests and antibiotics are of one kind."""
    others = OF_ANTIBIOTICS if proper_side(card) == PESTILENCE else OF_PESTS
    return [field for field in others if not card[field]]


def _ranks(cards: Iterable[Card]) -> dict[str, int]:
    """Each antibiotic's place in its family, which keeps the crests of siblings apart."""
    counts: Counter[str | None] = Counter()
    ranks = {}
    for card in cards:
        if card["drug"] and (drug := drug_of(card)):
            counts[drug.family] += 1
            ranks[str(card.name)] = counts[drug.family]
    return ranks


def _combatant(card: Card, deck: Deck) -> View:
    pairings, drug = deck.analysed(Pairings), drug_of(card)
    lines = pairings.foes(card)
    foes = {foe: lines[foe] for foe in sorted(lines, key=deck.alphabetical)}
    return {
        **{field: tuple(foe.name for foe in foes if foes[foe] == line) for field, line in LINES.items()},
        "pairings": tuple(
            {"name": foe.name, "label": label(foe), "line": line, "dated": pairings.is_dated(card, foe)}
            for foe, line in foes.items()
        ),
        "label": label(card),
        "family": drug.family if drug else None,
        "drug_class": drug.drug_class if drug else None,
    }


def _choices(card: Card, deck: Deck, is_of_set: bool) -> View:
    """The foes with which it makes a drug of choice, and those drugs of choice that cannot be played on it."""
    marked, pairings = deck.analysed(choices), deck.analysed(Pairings)
    own, pests = marked[card], () if proper_side(card) == PESTILENCE else pairings.foes(card)
    foes = (each.antibiotic if each.pest is card else each.pest for each in own)
    return {
        "chosen": tuple(
            {"name": foe.name, "label": label(foe)}
            for foe in sorted(filter(None, foes), key=deck.alphabetical)
        ),
        "chosen_outside": tuple(each.name for each in own if not each.antibiotic),
        # Nobody has weighed a homebrew drug against the others, so its card says nothing.
        "never_chosen": bool(is_of_set and pests and not own and all(marked[pest] for pest in pests)),
    }


def _sides(deck: Deck) -> list[list[Card]]:
    """The pests and the antibiotics, in the order of the chart."""
    pairings = deck.analysed(Pairings)
    return [sorted(side, key=deck.alphabetical) for side in (pairings.pests, pairings.antibiotics)]


def _chart_rows(deck: Deck) -> list[list[str]]:
    (pests, antibiotics), printed = _sides(deck), deck.language.printed
    rows = [["pest", *(printed(antibiotic.name) for antibiotic in antibiotics)]]
    for pest in pests:
        foes = deck.analysed(Pairings).foes(pest)
        rows.append([printed(pest.name), *(str(foes.get(antibiotic, "")) for antibiotic in antibiotics)])
    return rows


def _overview(deck: Deck, views: Mapping[Card, View]) -> View:
    pairings, (pests, antibiotics) = deck.analysed(Pairings), _sides(deck)
    columns = {str(antibiotic.name): column for column, antibiotic in enumerate(antibiotics)}
    chosen = deck.analysed(chosen_pairs)
    answers = {
        pest: [foe for foe in pairings.foes(pest) if (pest, foe) in chosen]
        or [foe for foe in pairings.foes(pest) if not pairings.is_dated(pest, foe)]
        for pest in pairings.pests
    }
    return {
        "pests": tuple(
            views[pest]
            | {"pairings": tuple(foe | {"column": columns[foe["name"]]} for foe in views[pest]["pairings"])}
            for pest in pests
        ),
        "antibiotics": tuple(views[antibiotic] for antibiotic in antibiotics),
        "first_page": sum(name.casefold() < SECOND_PAGE for name in columns),
        "cards": tuple(views[card] for card in sorted(deck.cards, key=deck.alphabetical)),
        "retired": tuple(deck.game.retired),
        "quiz": reference_quiz(
            deck, answers, {pest: pairings.foes(pest) for pest in pairings.pests}, pairings.antibiotics
        ),
    }

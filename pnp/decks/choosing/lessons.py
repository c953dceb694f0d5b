"""The deck that is left of a game by the conditions of `--where`."""

from collections.abc import Collection, Sequence

from pnp.decks.choosing.conditions import Condition, Matches, place_of
from pnp.decks.choosing.narrowing import narrowed, picked
from pnp.decks.choosing.rules import left_out
from pnp.decks.views import Views
from pnp.model.cards import Card
from pnp.model.deck import Choice, Deck
from pnp.model.findings import Finding
from pnp.model.schema import COMMON_FIELDS, YIELDING_FIELDS


def lesson(whole: Deck, conditions: Sequence[Condition], findings: list[Finding]) -> Deck | None:
    """None if a condition is true of none of the cards that the others leave."""
    matches = [Matches(condition, whole) for condition in conditions]
    kept = _counts(whole, matches)
    if not all(any(card.id in kept for card in each.meet) for each in matches):
        return None
    # A card's author or kind is no subject for a lesson: whoever asks for those wants the cards as they are.
    subjects = [each for each in matches if not _is_of_every_card(each.condition.field, whole)]
    choice = Choice(whole, None, place_of(conditions))
    deck = _playable(whole, _counts(whole, subjects), choice, findings) if subjects else None
    if deck and (own := _own_cards_left_out(whole, _counts(whole, subjects))):
        findings.append(left_out.own_cards(own))
    if deck and len(subjects) == len(matches):
        return deck
    choice, deck = choice._replace(for_play=deck is not None), deck or whole
    return picked(deck, {key: count for key, count in kept.items() if key in deck.by_id}, choice)


def _own_cards_left_out(whole: Deck, kept: Collection[str]) -> list[Card]:
    return [card for card in whole.cards if card.id not in kept and card.id not in whole.published.by_id]


def _is_of_every_card(field: str, deck: Deck) -> bool:
    spec = (COMMON_FIELDS | YIELDING_FIELDS).get(field)
    return spec is not None and any(kind.fields.get(field) is spec for kind in deck.game.kinds.values())


def _counts(deck: Deck, matches: Sequence[Matches]) -> dict[str, int]:
    return {card.id: card.count for card in deck.cards if all(each.keeps(card) for each in matches)}


def _playable(whole: Deck, counts: dict[str, int], choice: Choice, findings: list[Finding]) -> Deck | None:
    """Without the cards that are left with nothing to fight. None if that is all of them, as when one side is gone."""
    fighters = {card.id for card, foes in whole.analysed(Views).foes().items() if foes}
    deck = narrowed(whole, counts, choice)
    while idle := {card.id for card, foes in deck.analysed(Views).foes().items() if not foes} & fighters:
        deck = narrowed(whole, {key: counts[key] for key in deck.by_id.keys() - idle}, choice)
    if fighters and fighters.isdisjoint(deck.by_id):
        return None
    if gone := [card for card in whole.cards if card.id in counts and card.id not in deck.by_id]:
        findings.append(left_out.of_no_use(choice.place, gone))
    return deck

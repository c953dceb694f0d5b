"""pnp names what it leaves out of a deck list or a lesson unasked.

With `--where`, a card goes when all that it can fight or block has gone, and a listed card goes if the lesson lacks it.
It also names the cards that an overlay adds and a lesson leaves out.
A chart, reference or board goes, with a warning, if its own template needs cards that were not chosen.
"""

from collections.abc import Sequence
from functools import partial

from pnp.model.cards import Card
from pnp.model.findings import Finding
from pnp.model.places import Place
from pnp.model.words import plural, some

_note = partial(Finding, severity="note", rule="left-out")


def of_no_use(place: Place, cards: Sequence[Card]) -> Finding:
    message = f"left out too, with nothing left to act on: {some([card.name for card in cards])}"
    return _note(place, message, "to keep such a card, choose the cards with --list instead")


def own_cards(cards: Sequence[Card]) -> Finding:
    message = (
        f"--where leaves out {plural(len(cards), 'card')} of your own: {some([card.name for card in cards])}"
    )
    return _note(cards[0].place(), message, "to print one, widen --where until it is true of that card too")


def not_in_lesson(cards: Sequence[Card]) -> Finding:
    message = f"--where leaves out {plural(len(cards), 'listed card')}: {some([card.name for card in cards])}"
    return _note(cards[0].place(), message, "for the whole list, leave out --where")


def needs_others(place: Place, output: str, cause: Finding) -> Finding:
    message = f"{output}.pdf is left out, since its template needs cards that are not chosen"
    hint = f"take it from a build of the whole game, or mend {cause.place}: {cause.message}"
    return _note(place, message, hint, severity="warning")

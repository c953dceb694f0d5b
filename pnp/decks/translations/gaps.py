"""The texts that were printed as they were written, as findings in their translator's file."""

from collections.abc import Iterator

from pnp.decks.rules import lost_in_translation, old_translation, untranslated
from pnp.decks.translations.catalogue import Entry, mistakes_in
from pnp.decks.translations.files import is_own
from pnp.decks.translations.spots import card_spots
from pnp.decks.translations.succession import predecessors
from pnp.decks.translations.translator import Original, Translator, translator_of
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.model.places import Place, TranslatedStr, typed_parts
from pnp.model.words import fold
from pnp.resources import TEMPLATES


def gaps(deck: Deck, most: int) -> list[Finding]:
    """Past the `most` that are untranslated, one finding stands for the rest."""
    translator = translator_of(deck)
    every = (*_same_names(deck, translator), *_in_returned(translator), *_gaps(deck, translator))
    found = [each for each in every if not deck.silences(each.rule)]
    empty = [each for each in found if each.rule == "untranslated"]
    if len(empty) > most + 1:
        # Findings are shown in the order of their files, and this one must come last.
        empty.sort(key=lambda each: (each.file, each.place.source.tab, each.line, each.column))
        empty[most:] = [untranslated.many(empty[most], len(empty) - most)]
    return [*translator.findings, *(each for each in found if each.rule != "untranslated"), *empty]


def needless(deck: Deck, translator: Translator) -> set[str]:
    """The texts that may do without a translation. An author's name needs one only in another script."""
    return {*translator.optional, *(str(card.author) for card in deck.whole.cards if card.author)}


def _same_names(deck: Deck, translator: Translator) -> Iterator[Finding]:
    """A chosen card's face may name cards that are not chosen, and may shorten a name to an alias."""
    firsts: dict[str, tuple[Card, str]] = {}
    for card in deck.faces.cards:
        for name in (card.name, *card["aliases"]):
            other, first = firsts.setdefault(fold(translator.unnoted(name)), (card, name))
            if other is not card and fold(first) != fold(name):
                printed = map(translator.unnoted, (name, first))
                place = next(each.place for each in printed if isinstance(each, TranslatedStr))
                yield lost_in_translation.same_name(place, [first, name])


def _in_returned(translator: Translator) -> Iterator[Finding]:
    """A translation at the file's end prints as soon as its text is back, and only then do its faults matter."""
    if any(entry.stored.obsolete for each in translator.catalogues for entry in each):
        for entry in dict.fromkeys(filter(None, map(translator.find, translator.asked))):
            found = mistakes_in(entry, translator.code) if entry.stored.obsolete else ()
            # The translator has reported one that cannot be filled in.
            yield from (each for each in found if each.severity != "error")


def _gaps(deck: Deck, translator: Translator) -> Iterator[Finding]:
    optional = needless(deck, translator)
    lacking: dict[str, list[Original]] = {}
    for original, is_translated in translator.asked.items():
        if not is_translated and original.text not in optional:
            lacking.setdefault(original.text, []).append(original)
    own = [entry for each in filter(is_own, translator.catalogues) for entry in each]
    entries = {
        each.stored.msgid: each for each in own[::-1] if not each.stored.obsolete and not each.stored.msgctxt
    }
    formers = _formers(
        deck, translator, {text: lacking[text] for text in lacking if text not in entries}, entries
    )
    for text, (original, *_) in lacking.items():
        if entry := entries.get(text):
            yield (old_translation.marked if entry.is_out_of_date else untranslated.empty)(entry.place, text)
        elif text in formers:
            yield old_translation.changed(formers[text], text, translator.code)
        else:
            yield untranslated.not_in_file(_users_place(deck, original.place), text, translator.code)


def _formers(
    deck: Deck, translator: Translator, new: dict[str, list[Original]], entries: dict[str, Entry]
) -> dict[str, Place]:
    """None where the file serves two games, since what one does not print may be the other's."""
    if not new or deck.shares_file:
        return {}
    # A card that was not laid out still needs its translations.
    used = {str(text).strip() for card in deck.whole.cards for text in typed_parts(card.values.values())}
    used |= {original.text for original in translator.asked}
    unused = [entry.stored for text, entry in entries.items() if text not in used]
    spots = {text: {translator.spot(each.place) for each in originals} for text, originals in new.items()}
    found = predecessors(spots, unused, set(deck.whole.analysed(card_spots).values()))
    return {text: entries[former.msgid].place for text, former in found.items()}


def _users_place(deck: Deck, place: Place | None) -> Place:
    """One in pnp's own templates is nothing that its user can mend."""
    return (
        place
        if place and not place.source.folder.resolve().is_relative_to(TEMPLATES.resolve())
        else deck.place
    )

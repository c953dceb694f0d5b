"""Each text that is printed, in a deck's other language."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from pnp.decks.rules import translation_file
from pnp.decks.translations import messages
from pnp.decks.translations.catalogue import Catalogue, Entry
from pnp.expressions.functions import join
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.model.language import Language, Phrase, verbatim
from pnp.model.places import LocatedStr, Place, TranslatedStr, made_of
from pnp.text import conventions, markup

# It has no letter, but not every language parts a list with it.
COMMA = ","
LIST_ENDS = {"and": "{others} and {last}", "or": "{others} or {last}"}


class Original(NamedTuple):
    """A text to translate. A pattern has names in braces. pnp's own code has no `place`."""

    text: str
    is_pattern: bool
    place: Place | None


class Translator(Language):
    """The first of its `catalogues` that has a translation gives it. `spot` names a place as a translator reads it."""

    def __init__(
        self,
        code: str,
        catalogues: Sequence[Catalogue],
        spot: Callable[[Place | None], str],
        fonts: tuple[str, ...] = (),
    ) -> None:
        self.code, self.catalogues, self.spot, self.fonts = code, catalogues, spot, fonts
        # Each original that was asked for, and whether it has a translation.
        self.asked: dict[Original, bool] = {}
        self.findings: dict[Finding, None] = {}
        self._place: Place | None = None
        self._round = object()

    def anew(self, catalogues: Sequence[Catalogue] | None = None) -> "Translator":
        """One that has not been asked anything."""
        return Translator(
            self.code, self.catalogues if catalogues is None else catalogues, self.spot, self.fonts
        )

    @cached_property
    def optional(self) -> tuple[str, ...]:
        """The texts that need no translation, since the language's usual way will do."""
        return (COMMA, *LIST_ENDS.values()) if conventions.is_known(self.code) else (COMMA,)

    def take_asked(self) -> list[Original]:
        """Those since the last time."""
        asked, self.asked, self._round = [*self.asked], {}, object()
        return asked

    def printed(self, text: str, place: Place | None = None) -> str:
        outer = self._place
        self._place = getattr(text, "place", None) or place or outer
        try:
            if not isinstance(text, Phrase):
                return self._translated(text)
            if text.made is None or text.made[0] is not self._round:
                text.made = self._round, text.remake(self)
            return text.made[1]
        finally:
            self._place = outer

    @cached_property
    def _unheard(self) -> "Translator":
        other = self.anew()
        other._unheard = other
        return other

    def unnoted(self, text: str) -> str:
        return self._unheard.printed(text)

    def order(self, text: str) -> Any:
        return conventions.sort_key(markup.plain(self.unnoted(text)), self.code)

    def cased(self, text: str, upper: bool) -> str:
        return made_of(conventions.cased(text, self.code, upper), [text])

    def figure(self, text: str) -> str:
        return text.translate(conventions.number_signs(self.code))

    def series(self, texts: Sequence[str], last: str) -> str:
        items = [*map(self.printed, texts)]
        if not items[1:]:
            return join(items)
        end = LIST_ENDS.get(last)
        if end and not self.entry(end, is_pattern=True) and end in self.optional:
            return made_of(conventions.series(items, self.code, last), items)
        others = join(items[:-1], self.printed(", "))
        if end:
            return self.message(end, {"others": verbatim(others), "last": verbatim(items[-1])})
        return join([others, self.printed(last), items[-1]], " ")

    def message(self, pattern: str, arguments: Mapping[str, Any]) -> str:
        if not arguments:
            return self._translated(pattern)
        values = {
            name: self.printed(each) if isinstance(each, str) else each for name, each in arguments.items()
        }
        if entry := self.entry(pattern, is_pattern=True):
            try:
                text = messages.filled(messages.marked(entry.translation), values, self.code)
                return made_of(
                    _padded(text, pattern), [TranslatedStr.at(entry.place, text), *values.values()]
                )
            except ValueError as error:
                self.findings[translation_file.unusable(entry.place, str(error))] = None
        return made_of(messages.filled(pattern, values, "en"), values.values())

    def _translated(self, text: str) -> str:
        if isinstance(text, TranslatedStr) or not (entry := self.entry(text, is_pattern=False)):
            return text
        translation = messages.marked(entry.translation) if _has_markup(text) else entry.translation
        return TranslatedStr.at(entry.place, _padded(translation, text))

    def entry(self, text: str, is_pattern: bool, place: Place | None = None) -> Entry | None:
        """Notes that it was asked for."""
        if not markup.has_words(text, is_pattern) and text.strip() != COMMA:
            return None
        original = Original(messages.spelt(text, _has_markup(text)).strip(), is_pattern, place or self._place)
        entry = self.find(original)
        self.asked[original] = entry is not None
        return entry

    def find(self, original: Original) -> Entry | None:
        for catalogue in self.catalogues:
            entries = catalogue.entries.get(original.text, {})
            for spot in (self.spot(original.place), None) if entries.keys() - {None} else (None,):
                if spot in entries and entries[spot].translation:
                    return entries[spot]
        return None


def translator_of(deck: Deck) -> Translator:
    assert isinstance(deck.language, Translator)
    return deck.language


def _has_markup(text: str) -> bool:
    """A card's own stars print as typed, and so do those of its translation."""
    return not isinstance(text, LocatedStr) or bool(messages.MARK.search(text))


def _padded(translation: str, original: str) -> str:
    """No translator is asked to keep the spaces at the ends."""
    start = len(original) - len(original.lstrip())
    return original[:start] + translation + original[start + len(original.strip()) :]

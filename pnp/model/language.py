"""Text that can be printed in another language.

Rules, references and templates always work with the words as they were written. Only what is about to be
printed is translated, so a translation can change no card's meaning.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol, Self

from pnp.model import words
from pnp.model.places import JoinedStr, Place, made_of, typed_parts

# A translation may end with its own language's.
STOPS = tuple(".!?。।։۔።")


class Language:
    """That in which a deck is printed. This one has no `code`, and leaves every text as it was written."""

    code = ""
    # Faces that stand in for letters which a template's fonts lack.
    fonts: tuple[str, ...] = ()

    def printed(self, text: str, place: Place | None = None) -> str:
        """`place` is where it is printed, for text that has no place of its own."""
        return text

    def unnoted(self, text: str) -> str:
        """For text that is on no page, so that nobody is asked for its translation."""
        return text

    def order(self, text: str) -> Any:
        """The key for alphabetical order."""
        return text.casefold()


AS_WRITTEN = Language()


class Translating(Protocol):
    """What a phrase is made again with."""

    def printed(self, text: str, place: Place | None = None) -> str: ...

    def unnoted(self, text: str) -> str: ...

    def order(self, text: str) -> Any: ...

    def series(self, texts: Sequence[str], last: str) -> str: ...

    def cased(self, text: str, upper: bool) -> str: ...

    def figure(self, text: str) -> str: ...

    def message(self, pattern: str, arguments: Mapping[str, Any]) -> str: ...


class Phrase(JoinedStr):
    """Text that was put together, and that keeps a way to put it together in another language."""

    __slots__ = ("made", "place", "remake")
    remake: Callable[[Translating], str]
    place: Place | None
    # Who last remade it, and the result. One phrase may be part of very many others.
    made: tuple[object, str] | None

    @classmethod
    def of(cls, text: str, remake: Callable[[Translating], str], values: Iterable[object] = ()) -> Self:
        made = cls(text)
        made.remake, made.place, made.made = remake, None, None
        made.parts = typed_parts(values)[: len(text)]
        return made

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def phrase(pattern: str, several: str = "", /, **arguments: Any) -> str:
    """Words of pnp's own. `several` is the form for a `count` that is not 1.

    `pnp translate` finds these calls in the source, so both forms must be written out in them.
    """
    text = (several if several and arguments["count"] != 1 else pattern).format(**arguments)
    message = with_plural(pattern, several)
    return Phrase.of(text, lambda language: language.message(message, arguments), arguments.values())


def with_plural(one: str, several: str = "") -> str:
    """As a translator sees it, in ICU's MessageFormat."""
    forms = (form.replace("{count}", "#") for form in (one, several))
    return "{{count, plural, one {{{}}} other {{{}}}}}".format(*forms) if several else one


def reworded(change: Callable[..., str], *texts: str) -> str:
    """What is made of these texts, and in another language of their translations."""

    def remake(language: Translating) -> str:
        printed = [*map(language.printed, texts)]
        return made_of(change(*printed), printed)

    return Phrase.of(change(*texts), remake, texts)


def joined(texts: Iterable[str], separator: str = "") -> str:
    return reworded(lambda between, *each: between.join(each), separator, *texts)


def _with_capital(text: str, language: Translating) -> str:
    printed = language.printed(text)
    return made_of(language.cased(printed[:1], upper=True) + printed[1:], [printed])


def sentence(clause: str) -> str:
    """With a capital and a full stop."""

    def remake(language: Translating) -> str:
        text = _with_capital(clause, language)
        return text if text.endswith(STOPS) else made_of(f"{text}.", [text])

    return Phrase.of(f"{clause[:1].upper()}{clause[1:]}.", remake, [clause])


def verbatim(text: str) -> str:
    """Text that is the same in every language, such as an address."""
    return Phrase.of(text, lambda _: text, [text])


def if_known(text: str) -> str:
    """Text that is translated where a translation is there anyway, and that nobody is asked for."""
    return Phrase.of(text, lambda language: language.unnoted(text), [text])


def figure(text: str) -> str:
    """A number such as 1,234.5, which takes the language's own signs between its digits."""
    return Phrase.of(text, lambda language: language.figure(text))


def capitalized(text: str) -> str:
    return Phrase.of(text.capitalize(), lambda language: _with_capital(text, language), [text])


def listing(texts: Sequence[str], last: str = "and") -> str:
    """As in "A, B and C", or with "or"."""
    return Phrase.of(words.series(texts, last), lambda language: language.series(texts, last), texts)

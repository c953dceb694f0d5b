"""A deck, and the interface through which every package reaches its game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias, TypeVar

from pnp.model.cards import Card
from pnp.model.drawings import Drawing
from pnp.model.findings import Finding
from pnp.model.language import AS_WRITTEN, Language
from pnp.model.places import LocatedStr, Place, Source
from pnp.model.schema import Field, Kind
from pnp.model.words import fold

View: TypeAlias = dict[str, Any]
Analysis = TypeVar("Analysis")


class Link(LocatedStr):
    """A card's name, through which a template reaches that card's `view`."""

    __slots__ = ("view",)
    view: View


class LazyView(Mapping[str, Any]):
    """A view that is made when first looked at, with `parts` that are each made only if they are."""

    def __init__(
        self, make: Callable[[], Mapping[str, Any]], parts: Mapping[str, Callable[[], Any]] | None = None
    ) -> None:
        self._whole = cache(make)
        self._parts = {name: cache(part) for name, part in (parts or {}).items()}

    def __getitem__(self, name: str) -> Any:
        return self._parts[name]() if name in self._parts else self._whole()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys((*self._whole(), *self._parts)))

    def __len__(self) -> int:
        return len({*self._whole(), *self._parts})


class Rule(NamedTuple):
    name: str
    explanation: str
    check: Callable[[Deck], Iterable[Finding]] | None
    essential: bool = False
    house_rule: bool = False


class Derived(NamedTuple):
    """What a game works out from its cards.

    `cards` adds to what each card's template sees. `deck` is what reminders and documents see, and `chart`
    the rows of chart.csv; both take the finished views, and are asked for only when needed.

    `implied` has a card's values for fields that it leaves out, and `foreign` those fields of its kind that are not
    for such a card. `foes` has, for each card that fights, those that it can fight.

    `faces` has what a card's template sees in place of the values that are listed, such as text with its styles.
    `records` has what only a card's JSON record holds, since no cell or condition could.
    """

    cards: Mapping[Card, View]
    deck: Callable[[Mapping[Card, View]], Mapping[str, Any]]
    chart: Callable[[], list[list[str]]]
    implied: Callable[[Card], View] = lambda card: {}
    foreign: Callable[[Card], Collection[str]] = lambda card: ()
    foes: Callable[[], Mapping[Card, Collection[Card]]] = dict
    faces: Mapping[Card, View] = MappingProxyType({})
    records: Callable[[Card], View] = lambda card: {}


class SheetColumn(NamedTuple):
    """`field` holds its cells, unless it is not read."""

    number: int
    heading: str
    field: str | None
    roles: tuple[str, ...]


class SheetTable(NamedTuple):
    sheet: Source
    columns: tuple[SheetColumn, ...]


class SheetSupplies(NamedTuple):
    """What a sheet's user gives every template: the faces of `fonts` and, with markup, the pictures of `icons`.

    The choices are flags, unless a project has them saved.
    """

    fonts: tuple[str, ...]
    icons: Mapping[str, LocatedStr] | None
    is_saved: bool
    # For each kind, how its tab was read.
    tables: Mapping[str, SheetTable] = MappingProxyType({})


class Pile(NamedTuple):
    """The cards with these values are shuffled together. `hand` is the number that says how many are dealt.

    `by` are the fields that best tell them apart.
    """

    name: str
    where: Mapping[str, Sequence[str]]
    hand: str
    by: Sequence[str]


@dataclass(frozen=True)
class Game:
    """`settle` finishes a deck after loading, given the deck that it extends. `rules` names packages."""

    name: str
    title: str
    notice: str
    kinds: Mapping[str, Kind]
    numbers: Mapping[str, Field]
    outputs: Mapping[str, str]
    # Derived values: those that `pnp list` shows, those not worth a reprint, and those on no card.
    listed: Sequence[str]
    statistics: Sequence[str]
    unprinted: Sequence[str]
    rules: Sequence[str]
    # Cards that the game no longer has, each with the reason.
    retired: Mapping[str, str]
    settle: Callable[[Deck, Deck | None], Deck]
    derive: Callable[[Deck], Derived]
    # Of a game that is data alone: where its templates, pictures and fonts are.
    folder: Path | None = None
    # Its built-in templates show only the card at hand, and hold whatever its rules let an overlay do.
    has_proven_templates: bool = False
    # Of a game that is made from a sheet's headings.
    sheet: SheetSupplies | None = None
    piles: Sequence[Pile] = ()
    # Packages of rules for a deck that is chosen from this game, and words that head a part of a deck list.
    choice_rules: Sequence[str] = ()
    sections: Sequence[str] = ()
    # The keys of `Derived.records`, which are passed over when a listing is read back.
    recorded: Sequence[str] = ()
    # The name of the translations that pnp has of it, the packages whose phrases it prints, and what else its code
    # may print, each with what it is.
    translations: str = ""
    worded_by: Sequence[str] = ()
    words: Callable[[], Iterable[tuple[str, str]]] = tuple
    # The templates that its own commands print, by the file that each makes.
    handouts: Mapping[str, str] = field(default_factory=dict)

    def why_retired(self, name: str) -> str | None:
        return next((reason for retired, reason in self.retired.items() if fold(retired) == fold(name)), None)


# What a deck list names to be held to no format.
NO_FORMAT = "none"


class Format(NamedTuple):
    """A game's rules for putting a deck together."""

    name: str
    about: str
    constraints: tuple[Rule, ...]
    limits_copies: bool


class Listing(NamedTuple):
    """A deck list as it was written. Its `deck` has the list's order and counts, and its cards' places are its lines.

    It is not `complete` if a line could not be read.
    """

    deck: Deck
    format: Format | None
    complete: bool


class Choice(NamedTuple):
    """How a deck was chosen from the `whole`, by the list or condition at `place`.

    Its cards name only each other, so that its documents do. They print as the deck of `faces` has them, if any.
    A deck that is `for_play` is to be a game in itself, and not just some cards. Each of a list's `lines` has a
    card's id, the copies that it adds, and its place.
    """

    whole: Deck
    faces: Deck | None
    place: Place
    listing: Listing | None = None
    for_play: bool = True
    lines: tuple[tuple[str, int, Place], ...] = ()

    @property
    def is_to_be_judged(self) -> bool:
        """Whether to ask if it can be played. A card that it lacks may be on a line that could not be read."""
        return self.for_play and (self.listing is None or self.listing.complete)

    def place_of(self, card: Card) -> Place:
        return self.listing.deck.by_id[card.id].place() if self.listing else self.place


class CardEntry(NamedTuple):
    """Where a deck's own files add or change a card, if they do, and the card as the deck beneath has it."""

    place: Place | None
    former: Card | None


@dataclass(frozen=True, eq=False)
class Deck:
    """For an overlay, `base` is the whole game beneath it, and `edits` says where each card was touched."""

    name: str
    game: Game = field(repr=False)
    place: Place = field(repr=False)
    cards: tuple[Card, ...] = field(repr=False)
    numbers: Mapping[str, int] = field(repr=False)
    house_rules: tuple[LocatedStr, ...] = ()
    silence: tuple[LocatedStr, ...] = ()
    base: Deck | None = None
    edits: Mapping[str, Place] = field(default_factory=dict, repr=False)
    number_places: Mapping[str, Place] = field(default_factory=dict, repr=False)
    constraints: tuple[Rule, ...] = field(default=(), repr=False)
    drawings: Mapping[str, Drawing] = field(default_factory=dict, repr=False)
    # The files of the deck that an overlay extends, however many lie beneath that.
    inherited: frozenset[Source] = field(default=frozenset(), repr=False)
    formats: Mapping[str, Format] = field(default_factory=dict, repr=False)
    choice: Choice | None = field(default=None, repr=False)
    # By id. A deck that is a sheet alone has none.
    entries: Mapping[str, CardEntry] = field(default_factory=dict, repr=False)
    # Whether its file holds another game too.
    shares_file: bool = field(default=False, repr=False)
    language: Language = field(default=AS_WRITTEN, repr=False)

    @property
    def folder_name(self) -> str:
        return f"{self.name}-{self.language.code}" if self.language.code else self.name

    @property
    def title(self) -> str:
        """Its game's, as it is printed."""
        return self.language.printed(self.game.title)

    def in_language(self, language: Language) -> Deck:
        """With every deck that it was made from."""

        @cache
        def changed(deck: Deck) -> Deck:
            choice = deck.choice and deck.choice._replace(
                whole=changed(deck.choice.whole), faces=deck.choice.faces and changed(deck.choice.faces)
            )
            return replace(deck, language=language, base=deck.base and changed(deck.base), choice=choice)

        return self if language is self.language else changed(self)

    def alphabetical(self, card: Card) -> Any:
        """The key for the order in which cards are printed in a list."""
        return self.language.order(card.name)

    @property
    def whole(self) -> Deck:
        return self.choice.whole if self.choice else self

    @property
    def published(self) -> Deck:
        """The game beneath every overlay and choice."""
        return self.whole.base or self.whole

    @property
    def faces(self) -> Deck:
        """The deck in which each of its cards, found `by_id`, is as it is printed."""
        return self.choice.faces if self.choice and self.choice.faces else self

    @cached_property
    def by_id(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    def as_printed(self, card: Card) -> Card:
        return card if self.faces is self else self.faces.by_id[card.id]

    @property
    def about(self) -> View:
        """What templates see as `game`."""
        return {
            "title": self.game.title,
            "notice": self.game.notice,
            "kinds": tuple(self.game.kinds),
            "overlay": self.whole.name if self.base else None,
        }

    @cached_property
    def _by_name(self) -> dict[str, Card]:
        aliases = {fold(alias): card for card in reversed(self.cards) for alias in card["aliases"]}
        return aliases | {fold(card.name): card for card in reversed(self.cards)}

    @cached_property
    def _analyses(self) -> dict[object, Any]:
        return {}

    def find(self, name: str) -> Card | None:
        return self._by_name.get(fold(name))

    def of_kind(self, *kinds: str) -> list[Card]:
        return [card for card in self.cards if card.kind.name in kinds]

    def analysed(self, analysis: Callable[[Deck], Analysis]) -> Analysis:
        """Works something out once for each deck, however many rules ask."""
        if analysis not in self._analyses:
            self._analyses[analysis] = analysis(self)
        result: Analysis = self._analyses[analysis]
        return result

    def removal(self, name: str) -> Place | None:
        """Where an overlay took out the card of this name."""
        if self.find(name):
            return None
        former = self.base.find(name) if self.base else None
        return self.edits.get(fold(former.name if former else name))

    def former(self, card: Card) -> Card | None:
        """The card as the game beneath an overlay has it. A renamed card has its old name as an alias."""
        names = (card.name, *card["aliases"])
        return next(filter(None, map(self.base.find, names)), None) if self.base else None

    def silences(self, rule: str) -> bool:
        return rule in map(rule_name, self.silence)

    def has_house_rule(self, rule: str, card: Card) -> bool:
        return rule in map(rule_name, (*self.house_rules, *card["house_rules"]))


def rule_name(text: str) -> str:
    return fold(text.replace("_", " ").replace("-", " ")).replace(" ", "-")


class Project(NamedTuple):
    """The decks of one file, and what was found wrong in reading it."""

    decks: tuple[Deck, ...]
    findings: tuple[Finding, ...]

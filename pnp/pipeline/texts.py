"""Every text that a deck may print, and where."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from pnp.decks.translations.gaps import needless
from pnp.decks.translations.phrases import phrases_in
from pnp.decks.translations.spots import card_spots, file_name
from pnp.decks.translations.translator import COMMA, LIST_ENDS, Translator, translator_of
from pnp.decks.translations.updating import Wanted
from pnp.decks.views import Views
from pnp.graphics.pages import Piece
from pnp.impose.label_checks import unfit
from pnp.impose.options import PrintOptions
from pnp.layout.deck_layout import DeckLayout
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding
from pnp.model.places import TranslatedStr
from pnp.model.schema import Field
from pnp.model.sizes import PAPERS
from pnp.pipeline.face_words import icons_in
from pnp.pipeline.field_words import field_texts, key_words
from pnp.pipeline.guide import printing, sample_pages
from pnp.pipeline.outputs import DOCUMENTS, PIECES
from pnp.templating.own_words import own_words

# The packages whose phrases other commands print.
ELSEWHERE = ("pnp.decks", "pnp.impose", "pnp.pipeline", "pnp.export", "pnp.stats")
# The templates of those commands, by the file that each makes.
HANDOUTS = {"box.pdf": "plain/box", "stats.pdf": "common/stats"}
HEADINGS = {"title": "the game's title", "notice": "the notice at the foot of every sheet"}


def ask_for_the_rest(layout: DeckLayout) -> None:
    """What another build of this deck would print, such as one with other settings, so that a check finds it."""
    for _, template in _templates(layout.deck):
        _ask_own_words(layout, template)


def ask_for_margins(layout: DeckLayout) -> Iterator[Finding]:
    """Gives what is wrong with their translations."""
    deck, translator = layout.deck, translator_of(layout.deck)
    for text, is_pattern, _ in _on_sheets(layout):
        if entry := translator.entry(text, is_pattern):
            yield from unfit(TranslatedStr.at(entry.place, entry.translation), translator, may_be_cut=False)
    for text in (deck.game.title, deck.game.notice):
        yield from unfit(translator.printed(text), translator, may_be_cut=True)


def _on_sheets(layout: DeckLayout) -> Iterator[tuple[str, bool, str]]:
    """The phrases that some build of it prints."""
    deck = layout.deck
    outputs = {*deck.game.outputs, *(card.kind.output for card in deck.cards)}
    modules = ["pnp.impose.sheets", "pnp.impose.legend"]
    modules += ["pnp.impose.tiles"] * ("board" in outputs) + ["pnp.pipeline.guide"] * _has_guide(layout)
    return (each for module in modules for each in phrases_in(module))


def _has_guide(layout: DeckLayout) -> bool:
    names = filter(None, map(layout.deck.game.outputs.get, DOCUMENTS))
    with suppress(DeckError):
        return any(layout.templates.get(name).reads("printing") for name in names)
    return False


def _templates(deck: Deck) -> Iterator[tuple[str, str]]:
    """Each with where it prints."""
    for kind in dict.fromkeys(card.kind.name for card in deck.cards if card.kind.output != "none"):
        names = filter(None, (deck.game.kinds[kind].template, deck.game.kinds[kind].back))
        yield from ((_on_kind(kind), name) for name in names)
    yield from ((f"{output}.pdf", name) for output, name in deck.game.outputs.items())


def _on_kind(kind: str) -> str:
    return f"cards of the kind {kind}"


def _ask_own_words(layout: DeckLayout, template: str) -> None:
    with suppress(DeckError):
        for words in own_words(layout.templates.get(template)):
            translator_of(layout.deck).entry(*words)


class Texts:
    """Gathers what its decks may print."""

    def __init__(self) -> None:
        self.wanted: dict[str, Wanted] = {}
        self.in_cards: dict[str, None] = {}
        # Those that a check asks for, as against what only some other command prints.
        self.needed: set[str] = set()

    def in_order(self) -> dict[str, Wanted]:
        """Each card's texts stand together, after the title."""
        ranks = {spot: rank for rank, spot in enumerate((*HEADINGS.values(), *self.in_cards))}

        def rank(text: str) -> int:
            return min(ranks.get(spot, len(ranks)) for spot in self.wanted[text].spots)

        return {
            text: self.wanted[text]._replace(is_needed=text in self.needed)
            for text in sorted(self.wanted, key=rank)
        }

    def add(self, deck: Deck, translator: Translator) -> None:
        """What is printed may depend on how long a translation is, so it is laid out both with it and without."""
        spots = deck.analysed(card_spots)
        # An overlay's own cards come before those of its game.
        self.in_cards |= {
            spots[place]: None for place in sorted(spots, key=lambda at: at.source in deck.inherited)
        }
        for catalogues in dict.fromkeys([(), tuple(translator.catalogues)]):
            self._add(deck.in_language(translator.anew(catalogues)))

    def _add(self, deck: Deck) -> None:
        translator, layout = translator_of(deck), DeckLayout(deck)
        pieces: dict[str, list[Piece]] = {output: [] for output in PIECES}
        self.needed |= self._gathered(deck, _of_a_build(layout, pieces)) - needless(deck, translator)
        self._gathered(deck, _of_other_commands(layout, pieces, self.wanted))

    def _gathered(self, deck: Deck, places: Iterable[str]) -> set[str]:
        """Each of the `places` is named once its texts have been asked for."""
        texts = set()
        for where in places:
            for original in translator_of(deck).take_asked():
                texts.add(original.text)
                about = self.wanted.setdefault(original.text, Wanted(original.is_pattern, {}, {}))
                of_card = original.place and deck.analysed(card_spots).get(original.place)
                about.spots[of_card or where] = None
                if place := original.place:
                    about.lines[file_name(deck, place).replace(" ", "_"), str(place.written.line)] = None
        return texts


def _of_a_build(layout: DeckLayout, pieces: dict[str, list[Piece]]) -> Iterator[str]:
    """Asks for the texts of one place at a time, and then names that place. It fills `pieces` as it goes."""
    deck, translator = layout.deck, translator_of(layout.deck)
    for key, where in HEADINGS.items():
        translator.printed(getattr(deck.game, key))
        yield where
    for card in (card for card in deck.cards if card.kind.output != "none"):
        pieces[card.kind.output].append(layout.card(card))
        yield _on_kind(card.kind.name)
    for output in filter(deck.game.outputs.__contains__, PIECES):
        pieces[output] += layout.pieces(deck.game.outputs[output])
        yield f"{output}.pdf"
    for board in pieces["board"]:
        translator.printed(board.name)
        yield "the margin of a board's sheet"
    guide = printing(deck, sample_pages(pieces), PrintOptions(), partial=False)
    for output in filter(deck.game.outputs.__contains__, DOCUMENTS):
        layout.document(deck.game.outputs[output], PAPERS["a4"], printing=guide)
        yield f"{output}.pdf"
    if "chart" in deck.game.outputs:
        deck.analysed(Views).chart()
        yield "chart.csv"
    for where, template in _templates(deck):
        _ask_own_words(layout, template)
        yield where
    for text, is_pattern, where in _on_sheets(layout):
        translator.entry(text, is_pattern)
        yield where


def _of_other_commands(
    layout: DeckLayout, pieces: Mapping[str, list[Piece]], wanted: Mapping[str, Wanted]
) -> Iterator[str]:
    """The same for exports and handouts, and for cards that are not written yet."""
    deck, translator = layout.deck, translator_of(layout.deck)
    for text, where in (*_choices(deck, wanted), *deck.game.words()):
        translator.printed(text)
        yield where
    for package in (*deck.game.worded_by, *ELSEWHERE):
        for text, is_pattern, where in phrases_in(package):
            translator.entry(text, is_pattern)
            yield where
    for where, template in {**HANDOUTS, **deck.game.handouts}.items():
        _ask_own_words(layout, template)
        yield where
    for text, where in (*field_texts(deck), *_on_a_table(pieces)):
        translator.printed(text)
        # A text that is printed anyway needs no further place.
        translator.asked = {each: has for each, has in translator.asked.items() if each.text not in wanted}
        yield where
    for text in (COMMA, *LIST_ENDS.values()):
        translator.entry(text, is_pattern=text != COMMA)
        yield "a list" + ", which has a usual way if you leave this empty" * (text in translator.optional)


def _on_a_table(pieces: Mapping[str, list[Piece]]) -> Iterator[tuple[str, str]]:
    """What an export says of the pieces, besides their faces."""
    for output, each in pieces.items():
        for piece in each:
            yield piece.name, "the name of a piece, in an export"
            if output in ("cards", "reminders"):
                yield from (
                    (key_words(icon), "an icon, in Tabletop Simulator") for icon in icons_in(piece.front)
                )


def _choices(deck: Deck, printed: Mapping[str, Wanted]) -> Iterator[tuple[str, str]]:
    """Those of each field whose values are printed, so that a new card needs no new word."""
    for kind in deck.game.kinds.values():
        for name, spec in kind.fields.items():
            choices = _item(spec).choices
            values = (card[name] for card in deck.of_kind(kind.name) if choices and card[name])
            used = {each for value in values for each in (value if isinstance(value, tuple) else [value])}
            if used and used <= printed.keys():
                yield from ((choice, f"a choice of {name}") for choice in choices)


def _item(spec: Field) -> Field:
    return spec.item if spec.type == "list" else spec

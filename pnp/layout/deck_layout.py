"""A deck's cards, pieces and documents, laid out."""

import sys
from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from typing import Any, TypeVar

from pnp.cores import shared_out
from pnp.decks.looks import Looks
from pnp.decks.serials import serials
from pnp.decks.views import Views, face_view
from pnp.expressions.card_text import TextUses
from pnp.expressions.evaluator import USES, Scope
from pnp.graphics.pages import BLANK, Page, Piece
from pnp.graphics.paint import average, faded
from pnp.graphics.shapes import Art, Group, Path, Shape
from pnp.layout.deck_templates import DeckTemplates
from pnp.layout.documents import set_document
from pnp.layout.faces import DrawnEntries, FaceLayout, Side
from pnp.layout.pieces import pieces_of
from pnp.layout.problems import unbalanced
from pnp.layout.quoting import FaceText, Quoter
from pnp.layout.shown import Repaint, ShownPieces
from pnp.model import limits
from pnp.model.cards import Card
from pnp.model.deck import Deck, View
from pnp.model.findings import DeckError, Finding
from pnp.model.places import Source
from pnp.model.sizes import Size
from pnp.progress import tracked
from pnp.workers import Declined

Result = TypeVar("Result")

NO_SIDE = Side((), BLANK)
# The lists of tables that a game which is data alone declares.
TABLES = ("reminders", "reference", "charts")


class DeckLayout:
    def __init__(
        self, deck: Deck, drawn: DrawnEntries | None = None, templates: DeckTemplates | None = None
    ) -> None:
        self.deck = deck
        self.templates = templates or DeckTemplates(deck, drawn)
        self.findings, self.warnings = self.templates.findings, self.templates.warnings
        self._views, self._about = deck.analysed(Views), deck.about
        self._serials, self._face_views = deck.whole.analysed(serials), deck.faces.analysed(Views)
        self._common_backs: dict[tuple[str, str], Side] = {}
        self._look_readers: dict[str, bool] = {}
        # For each kind whose backs are shared, what tells them apart.
        self._back_keys: dict[str, tuple[str, ...]] = {}
        # For each card that was laid out, its sides that looked into its text.
        self._face_texts: dict[Card, list[FaceText]] = {}
        self._quoter = Quoter(self._texts_of)
        self.templates.lenders = self._quoter.lenders

    def cards(self, cards: Iterable[Card]) -> list[Piece]:
        """A worker declines once it has anything to report, so that findings come from here, and in order."""
        warned = 0

        def attempt(card: Card) -> Piece:
            if not self.findings and len(self.warnings) == warned:
                piece = self.card(card)
                if not self.findings and len(self.warnings) == warned:
                    return piece._replace(name="", card=None)
            raise Declined

        def finish(card: Card, ready: Piece | None) -> Piece:
            nonlocal warned
            piece = (
                ready._replace(name=card.name, card=card) if ready and not self.findings else self.card(card)
            )
            warned = len(self.warnings)
            return piece

        def sources() -> list[Source]:
            return [*self.templates.sources, *{card.place().source for card in self.deck.cards}]

        if self.deck.language.code:
            # It notes each text that has no translation.
            return [self.card(card) for card in tracked(list(cards), "Laying out")]
        return shared_out(list(cards), attempt, finish, "Laying out", sources)

    def card(self, card: Card, instead: View | None = None, serial: View | None = None) -> Piece:
        """`instead` has values to show in place of the card's own, and `serial` another collector number."""
        kind, view = card.kind, face_view(self.deck, card)
        view = view | instead if instead else view
        serial, self._face_texts[card] = serial or self._serials[card.id], []
        own = {"serial": serial, "look": self._looks.of(kind, view) if self._reads_look(card) else {}}
        front = self._side(card, view, own, kind.template)
        back = self._back(card, view, own, kind.back) if kind.back else NO_SIDE
        return Piece(
            card.name,
            kind.size,
            front.shapes,
            back.shapes if kind.back else None,
            kind.two_sided,
            card.count,
            kind.outline,
            _edge(front.shapes),
            card=card,
            front_hash=front.hash,
            back_hash=back.hash,
        )

    def pieces(self, template: str, **given: Any) -> list[Piece]:
        def work(layout: FaceLayout) -> list[Piece]:
            scope = layout.scope({}, self._for_pieces | given, limits.BOARD_STEPS)
            return self._noting(scope, None, pieces_of(layout, scope))

        return self.templates.attempt(template, work) or []

    def document(
        self, template: str, paper: Size, repaint: Repaint | None = None, **given: Any
    ) -> list[Page]:
        """`repaint` redraws the pieces that it shows."""

        def work(layout: FaceLayout) -> list[Page]:
            layout.evaluator.find_shown, layout.evaluator.repaint_shown = self._shown.find, repaint
            # A chart grows with its rows times its columns, and a built-in one does no more work than that needs.
            allowance = limits.BOARD_STEPS + limits.DOCUMENT_STEPS_PER_CARD * len(self.deck.cards)
            steps = sys.maxsize if layout.template.built_in else allowance
            scope = layout.scope({}, self._whole_deck | given, steps)
            return self._noting(scope, None, set_document(layout.evaluator, scope, paper))

        return self.templates.attempt(template, work) or []

    def require_sound(self) -> None:
        """Raises DeckError with whatever laying out has found."""
        if self.findings:
            raise DeckError(*dict.fromkeys(self.findings))

    def review(self) -> list[Finding]:
        if not self.templates.has_own:
            return []
        game = self.deck.game
        fields = {key: None for kind in game.kinds.values() for key in kind.fields}
        fields |= dict.fromkeys((*game.listed, *game.statistics, *game.unprinted))
        fields |= {key: None for view in self._views.cards.values() for key in view}
        return self.templates.review(fields)

    def shows_serial(self, card: Card) -> bool:
        if self.deck.game.has_proven_templates and not self.templates.has_own:
            return False
        return any(each.reads("serial") for each in self.templates.of_card(card))

    @cached_property
    def _looks(self) -> Looks:
        return self.deck.whole.analysed(Looks)

    def _reads_look(self, card: Card) -> bool:
        kind = card.kind
        if kind.name not in self._look_readers:
            # Where one of its templates cannot be read, the other is still tried.
            templates = self.templates.of_card(card)
            self._look_readers[kind.name] = not templates or any(each.look_keys for each in templates)
        return self._look_readers[kind.name]

    @cached_property
    def _whole_deck(self) -> Scope:
        return self._deck_scope(self._views.deck)

    @cached_property
    def _for_pieces(self) -> Scope:
        """The board and tokens of a game that is data alone stay as they are, whatever a list leaves out."""
        return self._deck_scope(self._face_views.deck) if self.deck.game.folder else self._whole_deck

    def _deck_scope(self, view: Mapping[str, Any]) -> Scope:
        if self.deck.game.folder:
            view = self._quoter.deck(view, TABLES)
        return {"deck": view, "numbers": self.deck.numbers, "game": self._about}

    def _texts_of(self, name: str) -> list[FaceText]:
        card = self.deck.find(name)
        if card and card not in self._face_texts:
            self._face_texts[card] = []
            if card.kind.output != "none" and any(
                each.looks_into_text for each in self.templates.of_card(card)
            ):
                # This card is not being printed, so what is wrong on its face is not reported.
                self._unreported.card(card)
                self._face_texts[card] = self._unreported._face_texts[card]
        return self._face_texts[card] if card else []

    @cached_property
    def _unreported(self) -> "DeckLayout":
        return self._quiet_layout(self.deck)

    @cached_property
    def _shown(self) -> ShownPieces:
        return ShownPieces(self.deck, self._quiet_layout)

    def _quiet_layout(self, deck: Deck) -> "DeckLayout":
        """One with the same templates, whose findings go unheard."""
        return DeckLayout(deck, templates=self.templates.anew(deck))

    def _back(self, card: Card, view: View, own: Scope, template: str) -> Side:
        """A back that hides its card is held once by a PDF. One that reads no card is laid out once for a kind."""
        kind = card.kind

        def key() -> tuple[str, str]:
            return kind.name, repr([own["look"].get(each) for each in self._back_keys[kind.name]])

        if kind.name in self._back_keys and (common := self._common_backs.get(key())):
            return common
        reported, back = len(self.findings), self._side(card, view, own, template)
        if kind.two_sided or back.hash == BLANK:
            return back
        art, used = (
            Side((Art(back.hash, partial(tuple, back.shapes)),), back.hash),
            self.templates.get(template),
        )
        if len(self.findings) == reported and not used.reads("card", "serial") and "" not in used.look_keys:
            self._back_keys[kind.name] = used.look_keys
            self._common_backs[key()] = art
        return art

    def _side(self, card: Card, view: View, own: Scope, template: str) -> Side:
        kind = card.kind
        offered = {"deck": self._face_views.deck, "game": self._about, "shape": kind.outline, **own}
        given = {
            "card": view,
            "numbers": self.deck.numbers,
            "width": kind.size.width,
            "height": kind.size.height,
        }
        steps = limits.BOARD_STEPS if kind.output == "board" else limits.TEMPLATE_STEPS

        def work(layout: FaceLayout) -> tuple[Side, FaceText]:
            scope = layout.scope(offered, given, steps)
            side = layout.side(layout.template.body("draw"), scope)
            return self._noting(scope, card, (side, FaceText(scope[USES], layout)))

        side, text = self.templates.attempt(template, work, card) or (NO_SIDE, None)
        if text and text.uses.count:
            self._face_texts[card].append(text)
        return side

    def _noting(self, scope: Scope, card: Card | None, result: Result) -> Result:
        """Warns of the markup that was read in making a result."""
        uses: TextUses = scope[USES]
        if uses.strays:
            self.warnings += unbalanced(uses.strays, card, self.deck)
        return result


def _edge(face: tuple[Shape, ...]) -> str | None:
    """The colour that a face is first painted with, which is what shows at its border."""
    if face and isinstance(face[0], Group):
        edge, opacity = _edge(face[0].shapes), face[0].opacity
        return edge and faded(edge, opacity)
    return average(face[0].fill) if face and isinstance(face[0], Path) and face[0].fill else None

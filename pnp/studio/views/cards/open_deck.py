"""The deck that a request is about, its cards, and its edits as the studio's changes."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from weakref import WeakKeyDictionary

from pnp.api import DECK_FILES, load
from pnp.editing.cards import start_overlay
from pnp.editing.change import Change as NewBytes
from pnp.editing.findings import PlacedFinding, place_findings
from pnp.editing.open_files import path_of
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.resources import comes_with_pnp
from pnp.studio.changes import Change
from pnp.studio.session import Studio
from pnp.studio.view import Body
from pnp.studio.views.cards.keys import CardKeys

_KEYS = WeakKeyDictionary[Studio, defaultdict[str, CardKeys]]()


class OpenDeck:
    def __init__(self, studio: Studio, body: Body) -> None:
        self.studio = studio
        self.deck = studio.deck(body.get("deck")).whole
        self.keys = _KEYS.setdefault(studio, defaultdict(CardKeys))[self.deck.name]
        self.key_of = self.keys.follow(self.deck.cards)
        self.is_built_in = comes_with_pnp(path_of(self.deck.place.source))

    def card(self, sent: Mapping[str, str]) -> Card:
        return self.keys.card(sent["key"], sent["id"])

    def findings(self) -> list[PlacedFinding]:
        found = self.studio.gallery.findings.items()
        own = [finding for finding, tile in found if tile is None or tile[0] == self.deck.name]
        return place_findings(self.deck, own)

    @property
    def path(self) -> Path:
        """The deck's file. For a game that comes with pnp, it is the overlay that the first edit will make."""
        if not self.is_built_in:
            return path_of(self.deck.place.source)
        folder = self.studio.files.folder
        if not any((folder / name).exists() for name in DECK_FILES):
            return folder / DECK_FILES[0]
        paths = (folder / f"my-{self.deck.game.name}{f'-{n}' * (n > 1)}.yaml" for n in count(1))
        return next(path for path in paths if not path.exists())

    def change(self, label: str, edit: Callable[[Deck], NewBytes], group: str = "") -> Change:
        files = self._as_new_overlay(edit) if self.is_built_in else edit(self.deck)
        return Change(label, self.studio.files.named(files), group)

    def _as_new_overlay(self, edit: Callable[[Deck], NewBytes]) -> NewBytes:
        """It is made elsewhere, so that the overlay and its first edit are one step, and a refusal leaves nothing."""
        with TemporaryDirectory() as folder:
            trial = Path(folder).resolve() / self.path.name
            trial.write_bytes(start_overlay(self.deck.game.name, trial)[trial])
            files = edit(load(trial).decks[0])
        self.studio.open_once_made(self.path.name)
        return {self.path if path == trial else path: data for path, data in files.items()}

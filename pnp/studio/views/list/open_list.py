"""The deck list that a request is about, and the deck that its cards are from."""

from pnp.decks.choosing.list_files import ListFile
from pnp.decks.choosing.listings import counts_of, game_meant, setting_of
from pnp.model.deck import rule_name
from pnp.studio.session import Studio


class OpenList:
    def __init__(self, studio: Studio, name: str) -> None:
        self.path = studio.files.path(name)
        self.deck, self._written = game_meant(ListFile(self.path, None), studio.with_decks().decks)
        self.counts = counts_of(self._written)

    @property
    def format(self) -> str | None:
        """The one on its `Format:` line, which the game may not have."""
        name = setting_of(self._written, "format")
        return rule_name(name) if name else None

"""A folder that is open in the studio: its live deck, the versions of its files, and what can be undone."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Unpack

from pnp.api import DECK_FILES, DeckOptions, load
from pnp.decks.translations.files import fallbacks, language_code, languages
from pnp.editing.change import Refused
from pnp.model.deck import Deck, Project
from pnp.model.findings import UsageError
from pnp.sources.files import is_file
from pnp.studio.changes import History, Moves
from pnp.studio.files import TEXTS, ProjectFiles, version
from pnp.studio.gallery import Gallery
from pnp.studio.live import Live

UNREADABLE = "The deck cannot be read. Mend it first."


class Studio(Live):
    def __init__(self, path: Path, lang: str | None = None) -> None:
        """`path` is a folder, which may be empty, or a deck's file."""
        self.files = ProjectFiles(path if path.is_dir() else path.parent)
        super().__init__(
            str(self.files.folder / ("" if path.is_dir() else path.name)),
            None,
            lang=lang and language_code(lang),
        )
        self.history = History(self.files)
        self.views: list[dict[str, Any]] = []
        self.is_empty = False
        # Those that the deck had files for, when it was last read.
        self.languages: list[str] = []
        self._followed: set[str] = set()
        self._versions: dict[str, str | None] = {}
        self._revision = 0
        # By the name of a deck's file, what was open before a write made it.
        self._replaced: dict[str, tuple[str | None, str | None, DeckOptions]] = {}

    def loaded(self) -> Project:
        if self.project is None:
            raise UsageError("There are no cards yet." if self.is_empty else UNREADABLE)
        return self.project

    def with_decks(self) -> Project:
        if not (project := self.loaded()).decks:
            raise Refused(UNREADABLE)
        return project

    def deck(self, name: str | None) -> Deck:
        """The one of that name, or else the first."""
        decks = self.with_decks().decks
        return next((deck for deck in decks if deck.name == name), decks[0])

    @property
    def language(self) -> str | None:
        """The one that shows. A deck that lacks the chosen one is shown as it was written."""
        return self.lang if self.lang and not {*fallbacks(self.lang)}.isdisjoint(self.languages) else None

    def in_language(self, deck: Deck) -> Deck:
        """As it shows. While its translation cannot be read, that is as it was written."""
        shown = self.printed.decks if self.printed else ()
        return next((each for each in shown if each.name == deck.name), deck)

    def show_in(self, lang: str | None) -> None:
        self.lang = lang and language_code(lang)
        self.read()

    def open(self, file: str | None, game: str | None = None, **options: Unpack[DeckOptions]) -> None:
        """Shows another deck: a file of the folder, a built-in `game`, or with neither the folder's own."""
        self.file = str(self.files.path(file)) if file else None if game else str(self.files.folder)
        self.game, self.options, self.gallery, self._had_default = game, options, Gallery(), False
        self.read()

    def open_once_made(self, name: str) -> None:
        """Opens this deck's file when a write makes it, and the present deck again when an undo deletes it."""
        self._replaced[name] = self.file, self.game, self.options

    def follow(self, name: str) -> bytes | None:
        """Reads a file that the deck may not, such as a deck list. From now on, pages get its version too."""
        data = self.files.read(name)
        self._followed.add(name)
        if name not in self._versions:
            self.read()
        return data

    def write(self, writing: Callable[[], Moves]) -> dict[str, Any]:
        """Returns what a page needs to know its own write from another's."""
        moves = writing()
        self._gone.forget(self.files.folder / name for name in moves)
        self._followed.update(name for name in moves if _is_text(name))
        for name in moves.keys() & self._replaced.keys():
            before, after = moves[name]
            if None in (before, after):
                made = str(self.files.path(name)), None, DeckOptions()
                self.file, self.game, self.options = made if after else self._replaced[name]
                self.gallery = Gallery()
        if moves:
            self.read()
        else:
            self.publish()
        return {"moves": moves, "revision": self._revision}

    def read(self) -> None:
        # Taken first: a version that is older than the cards asks a needless question, but a newer one loses an edit.
        self._versions = self._versions_of(self._versions.keys() | self._followed)
        # By the clock, so that it still grows when the studio is started again.
        self._revision = max(self._revision + 1, time.time_ns() // 1_000_000)
        super().read()

    def state(self) -> dict[str, Any]:
        names = {name for path in self.watch.paths if _is_text(path) and (name := self.files.name_of(path))}
        self._versions |= self._versions_of(names - self._versions.keys())
        studio = {
            "folder": str(self.files.folder),
            "empty": self.is_empty,
            "views": self.views,
            "files": self._versions,
            "revision": self._revision,
            "languages": self.languages,
            "language": self.language,
            **self.history.labels,
        }
        state = super().state() | {"studio": studio}
        if self.lang and not self.language and self.project and self.project.decks:
            remark = f"This deck has no translation into `{self.lang}`, so it shows as written. “Translate…” starts one."
            state["remarks"] = [*state["remarks"], remark]
        return state

    def _show(self) -> None:
        for name in self._followed:
            # Whatever is looked for is watched.
            is_file(self.files.folder / name)
        own = self.file == str(self.files.folder)
        self.is_empty = own and not any(is_file(self.files.folder / name) for name in DECK_FILES)
        if self.is_empty:
            self.gallery, self.languages = Gallery(), []
        else:
            super()._show()

    def _translated(self, project: Project) -> Project:
        if project.decks:
            self.languages = sorted({code for deck in project.decks for code in languages(deck)})
        return load(project, lang=self.language)

    def _refused(self, error: UsageError) -> None:
        self.gallery.fail(str(error))

    def _versions_of(self, names: Iterable[str]) -> dict[str, str | None]:
        versions = {}
        for name in sorted(names):
            # What the studio may not write needs no version.
            with suppress(UsageError, OSError):
                versions[name] = version(self.files.read(name))
        return versions


def _is_text(name: str | Path) -> bool:
    return Path(name).suffix.lower() in TEXTS

"""A deck as its files now stand, and its images. It belongs to one thread, since PDFium is not safe across threads."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Unpack

from pnp.api import DECK_FILES, DeckOptions, load
from pnp.model.deck import Project
from pnp.model.findings import DeckError, Finding, UsageError, has_errors
from pnp.studio.gallery import Gallery
from pnp.studio.gone import GoneFiles
from pnp.studio.news import News
from pnp.studio.sides import Images, Side
from pnp.studio.state import gallery_state
from pnp.studio.watch import Watch

OFFERED_SIDES = 2000


class Live:
    def __init__(self, file: str | None, game: str | None, **options: Unpack[DeckOptions]) -> None:
        self.lang = options.pop("lang", None)
        self.file, self.game, self.options = file, game, options
        self.news, self.watch, self.gallery, self.images = News(), Watch(), Gallery(), Images()
        # None while the files cannot be read at all.
        self.project: Project | None = None
        # The same in the language that is shown. Edits are made on the other, whatever is wrong with a translation.
        self.printed: Project | None = None
        self._had_default = Path(DECK_FILES[0]).is_file()
        self._gone = GoneFiles()
        self._remarks: list[str] = []
        self._undrawn: dict[str, list[Finding]] = {}
        self._offered: dict[str, Side] = {}
        self._has_read = False

    def refresh(self) -> bool:
        """Reads the deck if that is due, and says whether it was."""
        if due := not self._has_read or self.watch.changed():
            self.read()
        return due

    def read(self) -> None:
        with self.watch.reading():
            self._attempt(self._show)
        self._has_read, self._remarks = True, []
        if self.project and self.project.decks and not has_errors(self.project.findings):
            self._remarks = self._gone.remarks(self.watch.paths, self.project.decks[0].place.source.name)
        self._undrawn = {key: found for key, found in self._undrawn.items() if key in self.gallery.sides}
        self.publish()

    def offer(self, side: Side) -> str:
        """Serves a side that is no part of the deck, such as a page or a trial of a look. Returns its key."""
        self._offered.pop(side.key, None)
        self._offered[side.key] = side
        if len(self._offered) > OFFERED_SIDES:
            del self._offered[next(iter(self._offered))]
        return side.key

    def png(self, key: str, dpi: int) -> bytes | None:
        side = self.gallery.sides.get(key) or self._offered.get(key)
        try:
            return self.images.png(side, dpi) if side else None
        except DeckError as error:
            self._undrawn[key] = error.findings
            self.publish()
            return None

    def state(self) -> dict[str, Any]:
        default = self.game or (DECK_FILES[0] if self._had_default else "Built-in games")
        title = Path(self.file).resolve().name if self.file else default
        return {"title": title, "remarks": self._remarks, **gallery_state(self.gallery, self._undrawn)}

    def publish(self) -> None:
        self.news.publish("message", self.state())

    def _show(self) -> None:
        # The built-in games must not take the place of a ./cards.yaml that goes missing.
        gone = self.file is None and self._had_default and not Path(DECK_FILES[0]).is_file()
        self.project = load(DECK_FILES[0] if gone else self.file, self.game, **self.options)
        self.printed = self._translated(self.project)
        self._show_early(self.printed)
        self.gallery.show(self.printed)

    def _translated(self, project: Project) -> Project:
        return load(project, lang=self.lang)

    def _show_early(self, project: Project) -> None:
        """Checking a large deck takes longer than anyone should wait to see the card that they are editing."""
        dpis = self.images.latest()
        changed = self.gallery.show_early(project, list(dpis)) if dpis else []
        if watched := [(new.key, dpis[old.key]) for old, new in changed if old.key in dpis]:
            # The most recent goes last, and so stays the most recent.
            for key, dpi in reversed(watched):
                self.png(key, dpi)
            self.news.publish("message", self.state() | {"early": True})

    def _attempt(self, show: Callable[[], None]) -> None:
        self.project = self.printed = None
        try:
            show()
        except DeckError as error:
            self.gallery.fail(findings=error.findings)
        except OSError as error:
            self.gallery.fail(f"{error.filename}: {error.strerror}.")
        except UsageError as error:
            self._refused(error)

    def _refused(self, error: UsageError) -> None:
        # At the start, it is the command that needs mending.
        if not self._has_read:
            raise error
        self.gallery.fail(str(error))

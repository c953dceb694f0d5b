"""The files of a new project. `init_project` writes them in a passing folder, so that the studio can undo them."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pnp import api
from pnp.decks.bare.columns import HEADINGS, PLAIN
from pnp.decks.sheet_decks import open_sheet
from pnp.decks.sheet_options import sheet_options
from pnp.games.starters.offers import LOOKS, sample_sheet
from pnp.model.file_names import portable
from pnp.model.findings import UsageError
from pnp.model.words import quote
from pnp.pipeline.listing import sound_decks
from pnp.pipeline.loading import option
from pnp.sources.sheet_reader import card_tabs
from pnp.studio.files import ProjectFiles
from pnp.studio.session import Studio
from pnp.studio.views.start.sheets import named_pictures, placed_pictures


def require_no_project(studio: Studio, apart_from: str = "") -> None:
    """A new deck file would hide the old one."""
    for name in api.DECK_FILES:
        if (studio.files.folder / name).exists() and name != apart_from:
            raise UsageError(
                f"This folder has a project already, in {name}. Start the studio on a new folder."
            )


def of_look(look: str, title: str, size: str) -> dict[str, bytes]:
    title = " ".join(title.split()) or "My game"
    sheet = portable("-".join(re.findall(r"[^\W_]+", title.casefold()))[:50].strip("-") or "my-game") + ".csv"
    with _staged() as stage:
        stage.replace({sheet: sample_sheet(option("look", look, LOOKS)).read_bytes()})
        api.init_project(stage.folder, stage.folder / sheet, PLAIN, look=look, size=size, markup=True)
        files = _contents(stage)
    line = f"title: {json.dumps(title, ensure_ascii=False)}".encode()
    return files | {"cards.yaml": re.sub(rb"(?m)^title: .*$", lambda _: line, files["cards.yaml"], count=1)}


def of_sheet(
    studio: Studio, name: str, dropped: Mapping[str, bytes], tabs: Sequence[str] | None, encoding: str | None
) -> tuple[dict[str, bytes], list[str]]:
    """The files, or else the tabs to choose from."""
    if (data := dropped.get(name, studio.files.read(name))) is None:
        raise UsageError(f"There is no file {quote(name)} any more.")
    pictures = {each: content for each, content in dropped.items() if each != name}
    with _staged() as stage:
        # A sheet may be read with templates of its folder, and the project must print the same.
        own = (
            path.relative_to(studio.files.folder)
            for path in studio.files.folder.glob("templates/*/[!.]*.y*ml")
        )
        stage.replace({name: data} | {each.as_posix(): studio.files.read(each.as_posix()) for each in own})
        path = stage.path(name)
        deck = sound_decks(api.load(path, tabs=tabs, encoding=encoding))[0]
        if deck.game.name != PLAIN or deck.base:
            return _of_known_game(name, data, deck.game.title, encoding) | pictures, []
        if (
            tabs is None
            and (found := card_tabs(open_sheet(path, sheet_options(encoding=encoding)), HEADINGS))[1:]
        ):
            return {}, found
        there = {each: studio.files.read(each) for each in named_pictures(deck)}
        stage.replace(there | placed_pictures(deck, pictures)[0])
        api.init_project(stage.folder, path, tabs=tabs, encoding=encoding)
        return _contents(stage), []


def _of_known_game(name: str, data: bytes, title: str, encoding: str | None) -> dict[str, bytes]:
    """Such a sheet needs no project, only a name under which it is found."""
    deck_file = f"cards{Path(name).suffix.lower()}"
    if deck_file not in api.DECK_FILES or encoding:
        raise UsageError(
            f"{quote(name)} holds cards for {title}. Save it as XLSX or CSV UTF-8, and drop that."
        )
    return {deck_file: data}


@contextmanager
def _staged() -> Iterator[ProjectFiles]:
    with TemporaryDirectory() as name:
        # A sheet called `cards` takes its title from its folder.
        (folder := Path(name, "cards")).mkdir()
        yield ProjectFiles(folder)


def _contents(stage: ProjectFiles) -> dict[str, bytes]:
    paths = (path for path in sorted(stage.folder.rglob("*")) if path.is_file())
    return {path.relative_to(stage.folder).as_posix(): path.read_bytes() for path in paths}

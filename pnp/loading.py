"""Finding the deck that a command means, and reading it."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from pnp.games import GAMES
from pnp.model.deck import Project, rule_name
from pnp.model.findings import UsageError
from pnp.model.words import series, suggest
from pnp.resources import DATABASE
from pnp.stages.load.documents import Loader
from pnp.stages.load.files import inside

if TYPE_CHECKING:
    pass

File: TypeAlias = str | PathLike[str] | None

DECK_FILES = ("cards.yaml", "cards.yml", "cards.xlsx", "cards.csv")


def load(file: File = None, game: str | None = None) -> Project:
    """Reads a deck file or a project folder; by default ./cards.yaml, else the built-in database."""
    if game is not None:
        game = option("game", rule_name(game), tuple(GAMES))
    return Loader(GAMES, DATABASE).project(_deck_file(file), game)


def option(what: str, given: str, options: tuple[str, ...]) -> str:
    if given not in options:
        raise UsageError(
            f"There is no {what} `{given}`: {suggest(given, options, 'use ' + series(options, 'or') + '.')}"
        )
    return given


def _deck_file(file: File) -> Path:
    if file is None:
        return Path(DECK_FILES[0]) if Path(DECK_FILES[0]).is_file() else DATABASE
    path = Path(file)
    candidates = [path / name for name in DECK_FILES] if path.is_dir() else [path]
    if found := next((candidate for candidate in candidates if candidate.is_file()), None):
        if path.is_dir() and not inside(path, found.name):
            raise UsageError(f"{found} links outside its folder. Copy the file into the folder.")
        return found
    raise UsageError(
        f"{path} holds no {series(DECK_FILES, 'or')}." if path.is_dir() else f"There is no file {path}."
    )

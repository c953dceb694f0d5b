"""Reading a deck's files, within the limits and within its folder."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fnmatch import fnmatchcase
from functools import reduce
from pathlib import Path

import webencodings

from pnp.model import limits
from pnp.model.file_names import composed, is_hidden
from pnp.model.findings import DeckError, UsageError
from pnp.model.places import Place, Source
from pnp.model.words import quote
from pnp.sources.rules import encoding, limit
from pnp.workers import only_in_parent

# These are the line breaks that YAML counts.
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
ZIP_SIGNATURE, XLS_SIGNATURE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_RECORD: ContextVar[set[Path] | None] = ContextVar("record", default=None)


def inside(folder: Path, name: str) -> Path | None:
    """The path that a deck names, unless it leads out of the deck's folder, by a link or otherwise."""
    name = name.replace("\\", "/")
    path = folder / name
    # To follow `//server/share`, Windows would log in to that server.
    if name.startswith("//") and not path.is_relative_to(folder.absolute()):
        return None
    if not name.isascii():
        path = reduce(_as_stored, Path(name).parts, folder)
    return path if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)) else None


def _as_stored(folder: Path, name: str) -> Path:
    """Only a Mac finds a file whichever way the accents in its name are stored."""
    spellings = (folder / each for each in (name, composed(name), unicodedata.normalize("NFD", name)))
    return next(filter(os.path.lexists, spellings), folder / name)


def folder_name(path: Path) -> str:
    # A file called `...yaml` must not name the folder above.
    return path.stem.strip(". ") or "deck"


@contextmanager
def recording() -> Iterator[set[Path]]:
    """Gathers every file that is read or looked for, so that a change to any can be noticed."""
    paths: set[Path] = set()
    token = _RECORD.set(paths)
    try:
        yield paths
    finally:
        _RECORD.reset(token)


def _note(path: Path) -> None:
    if (paths := _RECORD.get()) is not None:
        only_in_parent()
        paths.add(path)


def is_file(path: Path) -> bool:
    _note(path)
    # Unlike Path.is_file, this takes a name that is too long for the system as no file.
    return os.path.isfile(path)  # noqa: PTH113


def matching(pattern: Path) -> list[Path]:
    """The files whose names fit, in any case, but not hidden ones or an open workbook's lock."""
    _note(pattern.parent)
    if not os.path.isdir(pattern.parent):  # noqa: PTH112
        return []
    wanted = composed(pattern.name).lower().replace("[", "[[]")
    paths = (path for path in pattern.parent.iterdir() if not is_hidden(path.name))
    return sorted(
        (path for path in paths if fnmatchcase(composed(path.name).lower(), wanted) and is_file(path)),
        key=_by_name,
    )


def _by_name(path: Path) -> tuple[str, str]:
    return path.name.casefold(), path.name


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    _note(path)
    with path.open("rb") as file:
        data = file.read(most + 1)
    if len(data) > most:
        place = Place(Source(str(path), path.parent))
        raise DeckError(limit.exceeded(place, "the file is too large", most, "bytes"))
    return data


def read_text(path: Path, label: str | None = None, option: str = "") -> str:
    """A byte-order mark decides the encoding. Without one it is that of the `label`, or UTF-8.

    `option` is how a user gives the label, for a hint.
    """
    given = webencodings.lookup(label or "utf-8")
    if given is None:
        raise UsageError(f"There is no encoding {quote(label or '')}: {encoding.nearest(label or '')}")
    data = read_bytes(path)
    if data.startswith((ZIP_SIGNATURE, XLS_SIGNATURE)):
        raise DeckError(encoding.not_text(path))
    start, read_as = webencodings.decode(data[:8], given)
    if "\0" in start[:2]:
        raise DeckError(encoding.wide_letters(path, option))
    try:
        return str(webencodings.decode(data, given, errors="strict")[0])
    except UnicodeDecodeError as error:
        raise DeckError(encoding.undecodable(path, error, read_as.name, option)) from None


def skim_text(path: Path) -> str:
    """Good enough to tell what sort of file it is, whatever its encoding."""
    return str(webencodings.decode(read_bytes(path), "utf-8")[0])

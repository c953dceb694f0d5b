"""From a picture's name to its file."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from pnp.model import limits
from pnp.model.cells import Pasted
from pnp.model.findings import DeckError, Finding
from pnp.model.places import Place
from pnp.model.words import closest
from pnp.pictures.rules import picture as mistakes
from pnp.sources import files
from pnp.sources.rules import limit

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".heic", ".heif", ".gif", ".tif", ".tiff")


class Unusable(Exception):
    """What is wrong with a picture's bytes, told before it is known where the picture was named."""

    def __init__(self, finding: Callable[..., Finding], *details: str) -> None:
        self.finding, self.details = finding, details


@dataclass(frozen=True)
class PictureFile:
    """Files with the same bytes are equal. `place` is where the `name` was written."""

    digest: str
    path: Path = field(compare=False, repr=False)
    name: str = field(compare=False, repr=False)
    place: Place = field(compare=False, repr=False)

    @property
    def is_svg(self) -> bool:
        return self.path.suffix.lower() == ".svg"

    @contextmanager
    def read(self) -> Iterator[bytes]:
        """The bytes that were checked. What is found wrong with them becomes a finding at the name."""
        try:
            data = self.name.data if isinstance(self.name, Pasted) else self._on_disk()
        except OSError:
            data = b""
        if hashlib.sha256(data).hexdigest() != self.digest:
            raise DeckError(mistakes.changed(self.place, self.name))
        try:
            yield data
        except Unusable as error:
            raise DeckError(error.finding(self.place, self.name, *error.details)) from None

    def _on_disk(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(min(self.path.stat().st_size, limits.PICTURE_BYTES))


def find(name: str, folder: Path, place: Place) -> PictureFile:
    if isinstance(name, Pasted):
        _enforce_size(len(name.data), name, place)
        return PictureFile(hashlib.sha256(name.data).hexdigest(), Path(name), name, place)
    path = files.inside(folder, name)
    if path is None:
        raise DeckError(mistakes.outside(place, name))
    if not files.is_file(path):
        raise DeckError(mistakes.not_found(place, name, _near(name, folder)))
    _enforce_size(path.stat().st_size, path.name, place)
    try:
        digest = digest_of(path)
    except OSError as error:
        raise DeckError(mistakes.closed(place, name, str(error.strerror))) from None
    return PictureFile(digest, path, name, place)


def _enforce_size(size: int, name: str, place: Place) -> None:
    most = limits.SVG_BYTES if name.lower().endswith(".svg") else limits.PICTURE_BYTES
    limit.enforce(size, place, "the picture's file is too large", most, "bytes")


def digest_of(path: Path) -> str:
    status = path.stat()
    return _digest(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=limits.CARDS)
def _digest(path: Path, version: object) -> str:
    """`version` is part of the cache's key, so that a picture saved anew is read again."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _near(name: str, folder: Path) -> str | None:
    """A picture whose path differs only in case or, failing that, by a slip."""
    steps, found = [step for step in name.replace("\\", "/").split("/") if step not in ("", ".")], list[str]()
    for number, step in enumerate(steps, 1):
        parent = files.inside(folder, "/".join(found))
        try:
            names = sorted(path.name for path in parent.iterdir()) if parent else []
        except OSError:
            return None
        if number == len(steps):
            names = [each for each in names if each.lower().endswith(SUFFIXES)]
        alike = [each for each in names if each.casefold() == step.casefold()]
        if not (match := step if step in alike else next(iter(alike), None) or closest(step, names)):
            return None
        found.append(match)
    return "/".join(found) if found != steps else None

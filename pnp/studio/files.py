"""The project's folder: which of its files the studio may touch, and their versions."""

import base64
import hashlib
import os
import re
import stat
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from pnp.model import limits
from pnp.model.findings import UsageError
from pnp.model.words import quote
from pnp.pictures.files import SUFFIXES as PICTURES
from pnp.pipeline.folder import replace_files
from pnp.sources.sheet_reader import SUFFIXES

TEXTS = frozenset({".yaml", ".yml", ".txt", ".md", ".json", *SUFFIXES})
LARGEST = {
    **dict.fromkeys(TEXTS, limits.FILE_BYTES),
    **dict.fromkeys((".xlsx", ".xlsm", ".ods"), limits.FILE_BYTES + limits.PASTED_BYTES),
    **dict.fromkeys(PICTURES, limits.PICTURE_BYTES),
    **dict.fromkeys((".ttf", ".otf", ".ttc", ".woff", ".woff2"), limits.FONT_BYTES),
    ".svg": limits.SVG_BYTES,
}
# No step is hidden, leads up, or means something else on Windows.
STEP = re.compile(r'(?!\.)[^\\:*?"<>|\x00-\x1f\ud800-\udfff]{1,200}(?<![. ])')


def version(data: bytes | None) -> str | None:
    """None stands for no file."""
    return None if data is None else hashlib.sha256(data).hexdigest()[:16]


def decoded(text: str) -> bytes:
    """A file that the page sent with `encoded`."""
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        raise UsageError("The file did not arrive whole. Drop it again.") from None


class ProjectFiles:
    """A file's name is its path from the folder, with `/`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()

    def name_of(self, path: str | Path) -> str | None:
        """None for a file outside the folder, such as a built-in one."""
        whole = Path(os.path.abspath(path))  # noqa: PTH100
        return whole.relative_to(self.folder).as_posix() if whole.is_relative_to(self.folder) else None

    def named(self, files: Mapping[Path, bytes], refusal: str = "") -> dict[str, bytes]:
        """An edit's files by their names. It is refused if one lies outside the folder."""
        named = {}
        for path, data in files.items():
            if (name := self.name_of(path)) is None:
                raise UsageError(
                    refusal
                    or f"{path.name} is outside the project's folder, so the studio does not write to it."
                )
            named[name] = data
        return named

    def path(self, name: str) -> Path:
        if not all(map(STEP.fullmatch, name.split("/"))):
            raise UsageError(f"{quote(name)} is not the name of a file in the project's folder.")
        if PurePosixPath(name).suffix.lower() not in LARGEST:
            raise UsageError(f"{quote(name)} is not a deck, a sheet, a list, a picture or a font.")
        if (path := self.folder / name).resolve() != path:
            raise UsageError(f"{quote(name)} is reached through a link. Put the file itself in the folder.")
        return path

    def read(self, name: str) -> bytes | None:
        if not (path := self.path(name)).is_file():
            return None
        _check_size(name, path.stat().st_size)
        return path.read_bytes()

    def replace(self, files: Mapping[str, bytes | None]) -> None:
        """All together or not at all. None deletes a file."""
        modes = {}
        for name, data in files.items():
            path = self.path(name)
            _check_size(name, len(data or b""))
            if path.exists():
                modes[path] = stat.S_IMODE(path.stat().st_mode)
                if not path.is_file() or not modes[path] & stat.S_IWUSR:
                    raise UsageError(f"{quote(name)} is {'read-only' if path.is_file() else 'not a file'}.")
        replace_files(self.folder, files)
        for path in filter(Path.exists, modes):
            path.chmod(modes[path])


def _check_size(name: str, size: int) -> None:
    if size > (most := LARGEST[PurePosixPath(name).suffix.lower()]):
        raise UsageError(f"{quote(name)} is too large: {size:,} bytes, and the limit is {most:,}.")

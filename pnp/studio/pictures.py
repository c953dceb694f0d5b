"""Where a dropped picture goes."""

import re
from itertools import count
from pathlib import Path, PurePosixPath

from pnp.editing.change import Refused
from pnp.model.file_names import composed, portable
from pnp.model.words import quote
from pnp.pictures.files import SUFFIXES

LONGEST_STEM = 80


def picture_path(folder: Path, name: str, data: bytes, subfolder: str = "art") -> Path:
    """It never takes the place of another picture, and is not copied if the folder has it already."""
    given = PurePosixPath(name)
    if (suffix := given.suffix.lower()) not in SUFFIXES:
        raise Refused(f"{quote(name)} is no picture. Use a PNG, JPEG, SVG, WebP, HEIC, GIF or TIFF file.")
    stem = portable(re.sub(r"[^\w-]+", "-", composed(given.stem)).strip("-")[:LONGEST_STEM] or "picture")
    paths = (folder / subfolder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
    beside = folder / f"{stem}{suffix}"
    return beside if _holds(beside, data) else next(p for p in paths if not p.exists() or _holds(p, data))


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data

"""One side of a piece, named by what it shows, and its pixels."""

import hashlib
import io
import secrets
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pnp.graphics.pages import Page
from pnp.graphics.shapes import Group, Shape, Text
from pnp.model.sizes import INCH, Size
from pnp.render.raster import render_images

LONGEST_SIDE_PIXELS = 3000
CACHE_BYTES = 64_000_000
# Browsers keep images for good, and the next run may be of a pnp that draws otherwise.
_RUN = secrets.token_bytes(16)


class Side(NamedTuple):
    key: str
    size: Size
    shapes: tuple[Shape, ...]

    @classmethod
    def of(cls, size: Size, shapes: tuple[Shape, ...], face_hash: str) -> "Side":
        return cls(hashlib.sha256(_RUN + f"{size} {face_hash}".encode()).hexdigest()[:20], size, shapes)


def printed_words(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from printed_words(shape.shapes)
        elif isinstance(shape, Text):
            yield shape.text


class Images:
    """PNGs, drawn when first asked for. Those unused for longest make room."""

    def __init__(self, room: int = CACHE_BYTES) -> None:
        self.room = room
        self._kept: dict[tuple[str, int], bytes] = {}

    def ready(self, key: str, dpi: int) -> bytes | None:
        """For any thread."""
        return self._kept.get((key, dpi))

    def latest(self) -> dict[str, int]:
        """Each side's key with the resolution that it was last drawn at, the most recent first."""
        latest: dict[str, int] = {}
        for key, dpi in reversed(self._kept):
            latest.setdefault(key, dpi)
        return latest

    def png(self, side: Side, dpi: int) -> bytes:
        data = self._kept.pop((side.key, dpi), None) or _drawn(side, dpi)
        self._kept[side.key, dpi] = data
        while sum(map(len, self._kept.values())) > self.room:
            del self._kept[next(iter(self._kept))]
        return data


def _drawn(side: Side, dpi: int) -> bytes:
    finest = LONGEST_SIDE_PIXELS / max(side.size) * INCH
    (image,) = render_images([Page(*side.size, side.shapes)], min(dpi, finest))
    output = io.BytesIO()
    image.save(output, "PNG", compress_level=1)
    return output.getvalue()

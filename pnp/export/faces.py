"""A PNG for each face, as both `png` and `print-shop` write them."""

import pathlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pnp.cores import cores
from pnp.export.images import ImagePlan, covering, page_of
from pnp.graphics.outlines import Outline
from pnp.graphics.pages import Piece
from pnp.graphics.shapes import Path, Shape
from pnp.model.sizes import INCH
from pnp.progress import tracked
from pnp.render.pdf import write_pdf
from pnp.render.png_pool import PngPool

# So many faces share one PDF. The first is small, so that drawing starts soon, and each next is twice as long.
FIRST_BATCH, LONGEST_BATCH = 4, 32
# Two batches are in hand at once, so this bounds the memory that an export takes.
PIXELS_IN_A_BATCH = 40_000_000

# A face, and for a circle or a hexagon its outline in black.
Layers = tuple[ImagePlan, ...]


class FaceFile(NamedTuple):
    name: str
    piece: Piece
    shapes: tuple[Shape, ...]


def face_files(
    faces: Sequence[FaceFile], plan_of: Callable[[Piece, tuple[Shape, ...]], ImagePlan], label: str
) -> Iterator[tuple[str, bytes]]:
    """A face that several files show, such as a shared back, is drawn once."""
    names: dict[tuple[object, ...], list[FaceFile]] = {}
    for face in faces:
        names.setdefault((face.shapes, face.piece.size, face.piece.outline), []).append(face)
    alike = list(names.values())
    layers = (_layers(first.piece, plan_of(first.piece, first.shapes)) for first, *_ in alike)
    processes = cores() if len(alike) > FIRST_BATCH else 1
    with TemporaryDirectory(prefix="pnp-") as folder, closing(PngPool(processes)) as pool:
        pngs = _pngs(layers, pathlib.Path(folder), pool)
        for group, data in zip(tracked(alike, label), pngs, strict=True):
            yield from ((face.name, data) for face in group)


def _layers(piece: Piece, plan: ImagePlan) -> Layers:
    if piece.outline == "rectangle":
        return (plan,)
    shape = Path(Outline(piece.outline, piece.size).path(), "#000000")
    return plan, covering((shape,), piece.size, plan.dpi)


def _batches(faces: Iterable[Layers]) -> Iterator[list[Layers]]:
    batch, pixels, length = [], 0, FIRST_BATCH
    for layers in faces:
        batch.append(layers)
        pixels += sum(across * down for _, (across, down), _ in layers)
        if len(batch) == length or pixels >= PIXELS_IN_A_BATCH:
            yield batch
            batch, pixels, length = [], 0, min(2 * length, LONGEST_BATCH)
    if batch:
        yield batch


def _pngs(faces: Iterable[Layers], folder: pathlib.Path, pool: PngPool) -> Iterator[bytes]:
    """The pool draws one batch while the PDF of the next is made. So two files serve in turn."""
    waiting: deque[Callable[[], bytes]] = deque()
    for number, batch in enumerate(_batches(faces)):
        path, page = folder / f"{number % 2}.pdf", 0
        with path.open("wb") as file:
            write_pdf((page_of(plan) for layers in batch for plan in layers), "", file, is_temporary=True)
        for layers in batch:
            waiting.append(pool.start((str(path), page, INCH / 72, layers[0].dpi, len(layers) > 1)))
            page += len(layers)
        while len(waiting) > len(batch):
            yield waiting.popleft()()
    while waiting:
        yield waiting.popleft()()

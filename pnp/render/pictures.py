"""Pictures as PDF operators."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any

from pnp.cores import cores
from pnp.graphics.pictures import Edge, Source, Vectors
from pnp.graphics.shapes import POINT, Picture
from pnp.render.images import ImageStream, encoded, passed_through
from pnp.render.resources import Resources
from pnp.render.vectors import VectorImporter
from pnp.workers import only_in_parent

# So many pictures are in hand at once. It decides the order of a file's objects, so it is the same on any machine.
IN_HAND = 8


class PictureWriter:
    """A file holds each picture once. Pictures are scaled on every core, and written in the order of their use."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._vectors = VectorImporter(resources.file)
        self._names: dict[Source, str] = {}
        self._forms: dict[Vectors, str] = {}
        self._predictors: dict[str, Any] = {}
        # Pillow lets go of the interpreter's lock while it works. No thread starts until there is a picture.
        self._pool = ThreadPoolExecutor(min(cores(), IN_HAND))
        # A picture and the edges that bleed from it, each with its reference. They are made from one reading.
        self._batch: dict[Source, Any] = {}
        self._in_hand: deque[tuple[list[Any], Future[list[ImageStream]]]] = deque()

    def placed(self, picture: Picture) -> str:
        source = picture.source
        if source not in self._names:
            only_in_parent()
            self._names[source] = self._form(source) if isinstance(source, Vectors) else self._image(source)
        box = (picture.x, -picture.y - picture.height, picture.width, picture.height)
        x, y, width, height = (f"{length / POINT:.4f}" for length in box)
        crop = _cropping(source) if isinstance(source, Vectors) else ""
        return f"q {width} 0 0 {height} {x} {y} cm {crop}{self._names[source]} Do Q"

    def finish(self) -> None:
        self._start_batch()
        while self._in_hand:
            self._write_oldest()

    def close(self) -> None:
        """After Ctrl-C, it waits only for the pictures that have been started."""
        self._pool.shutdown(cancel_futures=True)

    def _form(self, source: Vectors) -> str:
        if (whole := source.uncropped()) not in self._forms:
            self._forms[whole] = self._resources.name("XObject", self._vectors.form(whole.pdf_objects()))
        return self._forms[whole]

    def _image(self, source: Source) -> str:
        if any(_whole(other) != _whole(source) for other in self._batch):
            self._start_batch()
        self._batch[source] = self._resources.file.reserve()
        return self._resources.name("XObject", self._batch[source])

    def _start_batch(self) -> None:
        batch, self._batch = self._batch, {}
        if batch:
            self._in_hand.append((list(batch.values()), self._pool.submit(_streams, list(batch))))
        if len(self._in_hand) > IN_HAND:
            self._write_oldest()

    def _write_oldest(self) -> None:
        references, streams = self._in_hand.popleft()
        for reference, stream in zip(references, streams.result(), strict=True):
            self._write(stream, reference)

    def _write(self, stream: ImageStream, reference: Any = None) -> Any:
        entries, file = stream.entries.copy(), self._resources.file
        if stream.alpha:
            entries["SMask"] = self._write(stream.alpha)
        if predictor := entries.get("DecodeParms"):
            if predictor not in self._predictors:
                self._predictors[predictor] = file.put(predictor)
            entries["DecodeParms"] = self._predictors[predictor]
        return file.put_stream(entries, stream.data, reference)


def _whole(source: Source) -> Source:
    return source.whole if isinstance(source, Edge) else source


def _streams(sources: list[Source]) -> list[ImageStream]:
    pixels = cache(_whole(sources[0]).pixels)
    return [
        encoded(source.cut_from(pixels()), lossy=False)
        if isinstance(source, Edge)
        else passed_through(source) or encoded(pixels(), source.is_photo)
        for source in sources
    ]


def _cropping(source: Vectors) -> str:
    """Operators that bring the part that shows over the unit square. A form clips to the whole by itself."""
    left, top, right, bottom = source.crop
    across, down = 1 / (right - left), 1 / (bottom - top)
    if max(across, down) < 1.00001:
        return ""
    return f"0 0 1 1 re W n {across:.5f} 0 0 {down:.5f} {-left * across:.5f} {(bottom - 1) * down:.5f} cm "

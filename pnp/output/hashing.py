"""A face's hash. Manifests that users keep hold these, so what goes into one must never change."""

import hashlib
from collections.abc import Iterable

from pnp.model.memory import Recent
from pnp.model.shapes import Art, Group, Shape

LONGEST_REMEMBERED = 2_000


class Hasher:
    """Layout gives the very same object for what recurs, so that is spelt out once."""

    def __init__(self) -> None:
        # Each shape is held beside its text, so that no other can get its id.
        self._spelt: Recent[int, tuple[str, Shape]] = Recent(16_384)

    def __call__(self, shapes: Iterable[Shape]) -> str:
        """Depends on what is printed, and not on where."""
        return hashlib.sha256(self._flattened(shapes).encode()).hexdigest()[:16]

    def _flattened(self, shapes: Iterable[Shape]) -> str:
        texts = []
        for shape in shapes:
            if known := self._spelt.get(id(shape)):
                texts.append(known[0])
                continue
            if isinstance(shape, Group):
                text = f"{shape[1:]!r}{self._flattened(shape.shapes)}end"
            else:
                text = self._flattened(shape.make()) if isinstance(shape, Art) else repr(shape)
            if len(text) < LONGEST_REMEMBERED:
                self._spelt.keep(id(shape), (text, shape))
            texts.append(text)
        return "".join(texts)

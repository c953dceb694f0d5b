"""A face's hash. Manifests that users keep hold these, so what goes into one must never change."""

import hashlib
from collections.abc import Iterable

from pnp.model.memory import Recent
from pnp.model.shapes import Art, Group, Shape, Text

LONGEST_REMEMBERED = 2_000
# Layout gives the very same object for what recurs. Each is held beside its text, so that no other gets its id.
_SPELT: Recent[int, tuple[str, Shape]] = Recent(8192)


def face_hash(shapes: Iterable[Shape]) -> str:
    """Depends on what is printed, and not on where."""
    return hashlib.sha256(_flattened(shapes).encode()).hexdigest()[:16]


def _flattened(shapes: Iterable[Shape]) -> str:
    texts = []
    for shape in shapes:
        if type(shape) is Text:
            texts.append(repr(shape))
        elif known := _SPELT.get(id(shape)):
            texts.append(known[0])
        else:
            if isinstance(shape, Group):
                text = f"{shape[1:]!r}{_flattened(shape.shapes)}end"
            else:
                text = _flattened(shape.make()) if isinstance(shape, Art) else repr(shape)
            if len(text) < LONGEST_REMEMBERED:
                _SPELT.keep(id(shape), (text, shape))
            texts.append(text)
    return "".join(texts)

"""Values as the text that is hashed. Users keep the hashes, so this spelling must not change."""

import hashlib
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from pnp.expressions.evaluator import BUDGET, Scope
from pnp.expressions.values import GRADIENT_KEYS
from pnp.model import limits
from pnp.model.cells import Pasted
from pnp.model.deck import Link
from pnp.pictures.files import digest_of
from pnp.sources import files


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]


def file_digest(folder: Path, name: str) -> str:
    if isinstance(name, Pasted):
        return hashlib.sha256(name.data).hexdigest()
    path = files.inside(folder, name)
    if not path or not files.is_file(path) or path.stat().st_size > limits.PICTURE_BYTES:
        return "no file"
    return digest_of(path)


def spelt(value: Any, scope: Scope, keys: Collection[str] | None = (), seen: set[int] | None = None) -> str:
    """The same for 1 and 1.0. Of cards and records it spells the fields among `keys`, or with None all."""
    if isinstance(value, str):
        own = f"{len(value)}:{value}"
        return own + spelt(value.view, scope, keys, seen) if type(value) is Link and keys != () else own
    if isinstance(value, float):
        return _decimal(value)
    if value is None or isinstance(value, (int, slice)):
        return str(value)
    scope[BUDGET].spend(len(value) / 20)
    seen = set() if seen is None else seen
    if type(value) is tuple or not isinstance(value, (dict, Mapping)):
        return f"[{','.join([spelt(item, scope, keys, seen) for item in value])}]"
    if not GRADIENT_KEYS.keys().isdisjoint(value.keys()) and _is_gradient(value):
        fields = [f"{key}={spelt(value[key], scope)}" for key in sorted(value)]
    elif "kind" not in value or "count" not in value:
        fields = [
            f"{key}={spelt(value[key], scope, keys, seen) if keys is None or key in keys else ''}"
            for key in value
        ]
    elif id(value) in seen:
        # Cards may name each other in a circle.
        fields = [spelt(value["name"], scope)]
    else:
        seen.add(id(value))
        # Without the empty ones, so that a field which a game gains changes no hash.
        filled = (
            key for key in sorted(value) if (keys is None or key in keys) and value[key] not in (None, ())
        )
        fields = [f"{key}={spelt(value[key], scope, keys, seen)}" for key in filled]
    return f"{{{','.join(fields)}}}"


@lru_cache(maxsize=1024)
def _decimal(number: float) -> str:
    return f"{round(number, 6) + 0.0:.12g}"


def _is_gradient(record: Mapping[str, Any]) -> bool:
    """Layout reads all of one, though no expression names its fields."""
    return any(
        sort in record and isinstance(record[sort], tuple | list) and record.keys() <= {sort, *others}
        for sort, others in GRADIENT_KEYS.items()
    )

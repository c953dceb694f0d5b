"""Every field must be one that this kind of card has. Anything else would be left off the card.

Passes:

    extends: $game
    change:
      $card: {count: 2}

Fails:

    extends: $game
    change:
      $card: {counts: 2}
"""

from collections.abc import Collection

from pnp.model.findings import Finding
from pnp.model.words import quote
from pnp.sources.nodes import Node, Scalar


def is_bare(key: Scalar, value: Node) -> bool:
    """Between braces, words after a comma read as a field without a colon."""
    after = key.place.column - 1 + key.place.length
    return isinstance(value, Scalar) and not value.text and not key.place.excerpt.startswith(":", after)


def unknown(key: Scalar, value: Node, owner: str, meant: str | None, names: Collection[str]) -> Finding:
    if meant:
        hint = f"did you mean `{meant}`?"
    elif key.place.source.renamed is not None:
        how = f"`columns: {{{key.text}: FIELD}}` beside the sheet's name"
        hint = f"change the heading, or write {how}; FIELD is `hide`, or one of: {', '.join(names)}"
    elif key.place.source.rows is not None:
        hint = f"empty it, or use one of: {', '.join(names)}"
    elif is_bare(key, value):
        hint = "between braces, put quotes around text that holds a comma"
    else:
        hint = f"check its indentation, or use one of: {', '.join(names)}"
    return Finding(key.place, f"{quote(key.text)} is not a field of {owner}", hint, rule="unknown-field")

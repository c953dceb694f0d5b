"""File names that are safe and distinct on every system, whatever a card is called."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

# At four bytes a letter, a name stays within the 255 bytes that file systems allow.
LONGEST_STEM = 48


def stem(name: str) -> str:
    """Lower-case letters and digits, joined by hyphens. Add to it, since Windows reserves names such as `con`."""
    # Upper case first, because Windows compares names so, and takes a dotless i for an i.
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).upper().casefold())
    bare = "".join(
        letter for letter in decomposed if not unicodedata.combining(letter) and letter not in "'’"
    )
    return "-".join(re.findall(r"[^\W_]+", bare))[:LONGEST_STEM].strip("-") or "card"


def distinct_stems(names: Iterable[str]) -> list[str]:
    """A repeat ends in `_2`, `_3` and so on, which no other stem can."""
    seen: Counter[str] = Counter()
    stems = []
    for each in map(stem, names):
        seen[each] += 1
        stems.append(each if seen[each] == 1 else f"{each}_{seen[each]}")
    return stems

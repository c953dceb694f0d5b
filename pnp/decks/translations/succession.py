"""Which translation was made for a text before that text was changed."""

from collections.abc import Collection, Iterable, Mapping

import polib
from rapidfuzz import fuzz, process

ALIKE_ENOUGH = 75
# The search takes the one number times the other.
MOST_COMPARISONS = 1_000_000


def predecessors(
    new: Mapping[str, Collection[str]], unused: Iterable[polib.POEntry], in_cards: Collection[str]
) -> dict[str, polib.POEntry]:
    """`new` are the texts with no entry, each with its spots. Those `in_cards` name one field of one card.

    A card's field is known by its spot however much it changes, and any other text by its likeness.
    """
    left = {entry.msgid: entry for entry in unused if entry.msgstr and not entry.msgctxt}
    at_spot: dict[str, list[str]] = {}
    for text, entry in left.items():
        for spot in filter(in_cards.__contains__, entry.comment.splitlines()):
            at_spot.setdefault(spot, []).append(text)
    found: dict[str, polib.POEntry] = {}
    for text, spots in new.items():
        if former := [each for spot in spots for each in at_spot.get(spot, ())]:
            # Of several, the one that was in use last.
            found[text] = left[
                max(former, key=lambda each: (not left[each].obsolete, fuzz.ratio(text, each)))
            ]
    others = [*left.keys() - {entry.msgid for entry in found.values()}]
    others.sort()
    for text in new if len(new) * len(others) <= MOST_COMPARISONS else ():
        if text not in found and (
            match := process.extractOne(text, others, scorer=fuzz.ratio, score_cutoff=ALIKE_ENOUGH)
        ):
            found[text] = left[match[0]]
    return found

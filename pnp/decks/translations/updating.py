"""A translator's file, brought up to date with its deck. No translation is ever taken out of it."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from typing import NamedTuple

import polib

from pnp.decks.translations.catalogue import OUT_OF_DATE_FLAG, PATTERN_FLAG, Catalogue
from pnp.decks.translations.succession import predecessors
from pnp.text import conventions

MOST_SPOTS = 8
INTRODUCTION = """Write each translation between the quotes of its msgstr, or open this file in a tool such as Poedit.
Keep what stands in {braces} and [[brackets]], and any **stars**. You may move them.
A text that stays the same takes itself as its translation."""
OPTIONAL = "Optional: `pnp check` does not ask for this."

BySpot = dict[str | None, polib.POEntry]


class Wanted(NamedTuple):
    """A text to translate. Its `spots` say where it is printed, and its `lines` where it was written."""

    is_pattern: bool
    spots: dict[str, None]
    lines: dict[tuple[str, str], None]
    is_needed: bool = True


def updated(
    title: str,
    code: str,
    wanted: Mapping[str, Wanted],
    own: Catalogue | None,
    beneath: Sequence[Catalogue],
    in_cards: Collection[str],
    is_shared: bool,
) -> polib.POFile:
    """A text that it has no translation of takes one from the catalogues `beneath`.

    If it `is_shared` with a game whose texts are not among the `wanted`, its other entries stay in use.
    """
    file = polib.POFile(wrapwidth=0)
    file.header = own.stored.header if own else INTRODUCTION
    file.metadata = {"Project-Id-Version": " ".join(title.split()), "Language": code.replace("-", "_")}
    file.metadata |= own.stored.metadata if own else {}
    file.metadata |= {"MIME-Version": "1.0", "Content-Type": "text/plain; charset=UTF-8"}
    file.metadata |= {"Content-Transfer-Encoding": "8bit"}
    current = {
        text: {spot: each.stored for spot, each in entries.items() if not each.stored.msgid_plural}
        for text, entries in (own.entries if own else {}).items()
        if text in wanted
    }
    # By identity, since a text may stand both in use and at the file's end.
    rest = [
        each
        for each in (own.stored if own else ())
        if current.get(each.msgid, {}).get(each.msgctxt) is not each
    ]
    spared = [each for each in rest if is_shared and not each.obsolete and each.msgid not in wanted]
    unused = [each for each in rest if not is_shared or each.obsolete or each.msgid in wanted]
    new = {text: wanted[text].spots for text in wanted if text not in current}
    formers = predecessors(new, unused, in_cards)
    for text, about in wanted.items():
        stored = {None: polib.POEntry(msgid=text), **current.get(text, {})}
        if not stored[None].msgstr:
            stored = _begun(stored, beneath, formers.get(text))
        file.extend(_described(each, about, code) for each in stored.values())
    file.extend(spared)
    for entry in (each for each in unused if each.msgstr or each.msgstr_plural or each.tcomment):
        file.append(retired := copy(entry))
        retired.obsolete = True
    return file


def _begun(stored: BySpot, beneath: Sequence[Catalogue], former: polib.POEntry | None) -> BySpot:
    """A copy hides all that lies beneath it, so the text's translations for single spots come along."""
    text, begun = stored[None].msgid, dict(stored)
    for catalogue in beneath:
        for spot, known in catalogue.entries.get(text, {}).items():
            if known.translation and not (spot in begun and begun[spot].msgstr):
                entry = begun[spot] = copy(begun.get(spot) or polib.POEntry(msgid=text, msgctxt=spot))
                entry.msgstr, entry.flags = known.translation, []
                entry.tcomment = entry.tcomment or catalogue.header("X-Credit")[0]
        if begun[None].msgstr:
            return begun
    if former:
        entry = begun[None] = copy(begun[None])
        entry.msgstr, entry.tcomment, entry.flags = former.msgstr, former.tcomment, [OUT_OF_DATE_FLAG]
        entry.previous_msgid = former.fuzzy and former.previous_msgid or former.msgid
    return begun


def _described(entry: polib.POEntry, about: Wanted, code: str) -> polib.POEntry:
    described = copy(entry)
    notes = [" ".join(spot.split()) for spot in about.spots][:MOST_SPOTS]
    notes += [_on_plurals(code)] if about.is_pattern and ", plural, " in entry.msgid else []
    notes += [] if about.is_needed or entry.msgstr else [OPTIONAL]
    described.comment, described.occurrences = "\n".join(notes), [*about.lines][:MOST_SPOTS]
    described.flags = [flag for flag in entry.flags if flag != PATTERN_FLAG]
    described.flags += [PATTERN_FLAG] if about.is_pattern else []
    described.obsolete = False
    return described


def _on_plurals(code: str) -> str:
    forms = conventions.plural_forms(code)
    examples = (
        f"{form} ({', '.join(map(str, counts[:3]))})" if counts else form for form, counts in forms.items()
    )
    return f"# is the number. The forms of this language are: {'; '.join(examples)}"

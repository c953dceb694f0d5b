"""The words of each study note, as the HTML of its fields."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from pnp.games.evidence.verdicts import Verdicts, own_source, partner
from pnp.games.evidence.views import lines
from pnp.games.medical.subjects import drug_of, looks, organism_of
from pnp.games.study.syllabus import Cure, Syllabus
from pnp.model.cards import Card
from pnp.model.language import Language, capitalized, joined, phrase, reworded
from pnp.model.words import fold
from pnp.pipeline.field_words import as_plain_text

PRINTED_ON = "the Anki notes"
STAINS = {
    "positive": phrase("Gram-positive"),
    "negative": phrase("Gram-negative"),
    "acid-fast": phrase("Acid-fast"),
}
SHAPES = {
    "curved": phrase("curved rod"),
    "club": phrase("club-shaped rod"),
    "fusiform": phrase("fusiform rod"),
    "naked-virus": phrase("virus"),
}
DRUG_HEADINGS = {
    "preferred": phrase("Preferred"),
    "active": phrase("Active"),
    "combined": phrase("Only as part of a combination"),
}
BUG_HEADINGS = {
    "preferred": phrase("Preferred for"),
    "active": phrase("Active against"),
    "combined": phrase("Only as part of a combination, against"),
}


# A heading, which may be empty, and its text.
Line: TypeAlias = tuple[str, str]
Partners: TypeAlias = Sequence[tuple[Card, str]]


class Note(NamedTuple):
    card: Card
    topic: str
    detail: str
    question: str
    answer: str
    memory_aid: str


def as_html(text: str, language: Language) -> str:
    """Anki also acts on `[sound:...]`, `[latex]` and `{{...}}`, and MathJax on what follows a backslash."""
    inert = re.sub(
        r"[\[\]{}]", lambda match: f"&#{ord(match[0])};", html.escape(as_plain_text(text, language))
    )
    return inert.replace("\\", "\\&#8288;").replace("\n", "<br>")


def notes(
    syllabus: Syllabus, origins: Mapping[tuple[Card, ...], str], verdicts: Verdicts, language: Language
) -> Iterator[Note]:
    """`origins` says where each pairing that is not built in came from."""
    cures: dict[Card, list[Cure]] = defaultdict(list)
    for cure in syllabus.cures:
        cures[cure.bug].append(cure)
        cures[cure.drug].append(cure)

    def note(
        card: Card, topic: str, proper_name: str, question: str, answer: list[Line], partners: Partners
    ) -> Note:
        sources = as_html(_sources(card, partners, syllabus.pairs.get(card, ()), verdicts), language)
        text = "".join(_line(*line, language) for line in (*answer, *_unchecked(card)))
        if sources:
            text += f'<p style="font-size: .65em"><b>{as_html(phrase("Sources"), language)}</b> {sources}</p>'
        is_same = any(fold(words(proper_name)) == fold(words(card.name)) for words in (str, language.unnoted))
        detail = "" if is_same else proper_name
        detail, question, aid = (as_html(each, language) for each in (detail, question, _aid(card, partners)))
        return Note(card, topic, detail, question, text, aid)

    for bug in syllabus.bugs:
        partners = [(cure.drug, cure.standing) for cure in cures[bug]]
        named = [(_named([card], origins.get((bug, card))), standing) for card, standing in partners]
        answer = _lists(named, DRUG_HEADINGS, language) or [
            ("", phrase("This deck lists no drug in current use."))
        ]
        if pair := syllabus.pairs.get(bug):
            answer.append((phrase("A combination"), _named(pair, origins.get((bug, *pair)))))
        species = joined(
            filter(None, [bug["organism"], bug["strain"] and joined(["(", bug["strain"], ")"])]), " "
        )
        yield note(
            bug, "bug", species, phrase("Which drugs treat it?"), [("", _appearance(bug)), *answer], partners
        )
    for drug in syllabus.drugs:
        partners, known = [(cure.bug, cure.standing) for cure in cures[drug]], drug_of(drug)
        named = [(_named([card], origins.get((card, drug))), standing) for card, standing in partners]
        answer = ([(phrase("Class"), known.drug_class)] if known else []) + _lists(
            named, BUG_HEADINGS, language
        )
        question = (
            phrase("Which class is it, and what does it treat?") if known else phrase("What does it treat?")
        )
        answer = answer or [("", phrase("This deck lists no bug for it."))]
        yield note(drug, "drug", drug["drug"] or "", question, answer, partners)


def tags(note: Note) -> list[str]:
    """Anki shows `stain::gram-positive` under `stain`. What is not known gets no tag."""
    if note.topic == "drug":
        drug = drug_of(note.card)
        return [f"class::{drug.drug_class.replace(' ', '-')}"] if drug else []
    look = looks(note.card)
    return [f"stain::{STAINS.get(look['stain'], 'none').lower()}"] if look["stain_known"] else []


def _line(heading: str, text: str, language: Language) -> str:
    label = f"<b>{as_html(heading, language)}</b> " if heading else ""
    return f"<p>{label}{as_html(text, language)}</p>" if text else ""


def _lists(partners: Sequence[tuple[str, str]], headings: dict[str, str], language: Language) -> list[Line]:
    ordered = sorted(partners, key=lambda pair: language.order(reworded(fold, pair[0])))
    return [
        (heading, joined(names, ", "))
        for standing, heading in headings.items()
        if (names := [name for name, own in ordered if own == standing])
    ]


def _sources(card: Card, partners: Partners, pair: Iterable[Card], verdicts: Verdicts) -> str:
    """Of the cures that the note names."""
    named = {*pair, *(other for other, standing in partners if standing in DRUG_HEADINGS)}
    texts = []
    for says, citation, cures in lines(each for each in verdicts.of(card) if partner(card, each) in named):
        names = joined((partner(card, cure).name for cure in cures), ", ")
        texts.append(joined([names, ": ", says, ".", *([" ", citation.source, "."] if citation else [])]))
    return joined(filter(None, [*texts, own_source(card)]), "\n")


def _is_known(card: Card) -> bool:
    return bool(organism_of(card) or drug_of(card))


def _named(cards: Sequence[Card], origin: str | None) -> str:
    names = joined((card.name for card in cards), " + ")
    if origin:
        return phrase("{names} (unchecked: {origin})", names=names, origin=origin)
    return names if all(map(_is_known, cards)) else phrase("{names} (unchecked)", names=names)


def _unchecked(card: Card) -> list[Line]:
    return (
        []
        if _is_known(card)
        else [(phrase("Unchecked"), phrase("The medical check does not know this one."))]
    )


def _appearance(bug: Card) -> str:
    look = looks(bug)
    stain = look["stain"] if look["stain_known"] else None
    if not look["shape_known"]:
        return STAINS.get(stain or "", "")
    shape: str = SHAPES.get(look["shape"]) or look["shape"]
    stained = {
        "positive": phrase("Gram-positive {shape}", shape=shape),
        "negative": phrase("Gram-negative {shape}", shape=shape),
        "acid-fast": phrase("Acid-fast {shape}", shape=shape),
    }
    return capitalized(stained.get(stain or "", shape))


def _aid(card: Card, partners: Partners) -> str:
    """The card's flavor, unless it speaks of a cure that was left out."""
    flavor = card["flavor"] or ""
    dropped = (other for other, standing in partners if standing not in DRUG_HEADINGS)
    names = (name for other in dropped for name in (other.name, other["drug"], *other["aliases"]) if name)
    spoken_of = any(re.search(rf"\b{re.escape(fold(name))}(?!\w)", fold(flavor)) for name in names)
    return "" if spoken_of else flavor

"""`pnp export anki`: a study deck with a note for each bug and each drug."""

import hashlib
import time
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from html import unescape

import genanki

from pnp.export.job import Job, Plan, Unsuited
from pnp.games.evidence.verdicts import Verdicts
from pnp.games.library import LIBRARY
from pnp.games.study.anki_dates import dated, latest
from pnp.games.study.anki_notes import as_html, notes, tags
from pnp.games.study.anki_package import Stored, read_package, write_package
from pnp.games.study.syllabus import Syllabus, added, author_of, syllabus
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.language import joined, phrase, verbatim
from pnp.model.words import fold, plural, some
from pnp.pipeline.field_words import as_plain_text
from pnp.pipeline.loading import load
from pnp.resources import DATABASE

PRINTED_ON = "the Anki notes"
CAUTION = phrase(
    "It lists good choices for a susceptible strain, not every drug that works. No clinician has checked it."
)
# Anki updates a note only if its note type is the same, so neither this id nor these fields may change.
NOTE_TYPE = 1_734_920_611
FIELDS = ("Name", "Detail", "Question", "Answer", "Memory aid", "Notice")
FRONT = '<h1>{{Name}}</h1><p class="detail">{{Detail}}</p><p>{{Question}}</p>'
BACK = (
    '{{FrontSide}}<hr id="answer">{{Answer}}<p class="detail">{{Memory aid}}</p><footer>{{Notice}}</footer>'
)
STYLE = """\
.card { font: 20px/1.4 sans-serif; text-align: center; max-width: 34em; margin: 1.5em auto; padding: 0 1em }
h1 { font-size: 1.5em; margin: 0 }
h1 + p { margin-top: 0 }
b { display: block; font-size: .7em; letter-spacing: .06em; text-transform: uppercase; opacity: .7 }
.detail { font-style: italic; opacity: .8 }
footer { margin-top: 2.5em; font-size: .6em; opacity: .7 }
"""


def plan(job: Job) -> Plan:
    """A lesson or list picks notes and changes none, since a student's notes are shared by all of them."""
    deck, game = job.deck.whole, job.deck.game
    taught = deck.analysed(syllabus)
    if not taught or not (taught.bugs or taught.drugs):
        raise Unsuited(
            f"{job.deck.name} has no bugs and drugs to study. "
            "The Anki export is for soma and card-battle, and for overlays on them."
        )
    picked = (piece.card for pieces in job.pieces.values() for piece in pieces)
    chosen = {card.id for card in (picked if job.is_partial else job.deck.cards) if card}
    if chosen.isdisjoint(card.id for card in (*taught.bugs, *taught.drugs)):
        raise Unsuited(f"None of those cards of {deck.name} is a bug or a drug to study.")
    language = deck.language
    # Anki knows a note by its guid, and a deck by its name. Each language has its own, so that they stand side by side.
    code = [language.code] if language.code else []
    title = " ".join([as_plain_text(game.title, language), *(f"({each})" for each in code)])
    notice = as_html(joined([game.notice, CAUTION], " "), language)
    template = {"name": "Study", "qfmt": FRONT, "afmt": BACK}
    model = genanki.Model(
        NOTE_TYPE, "pnp bugs and drugs", [{"name": name} for name in FIELDS], [template], STYLE
    )
    study = genanki.Deck(_deck_id(" ".join([game.name, *code])), title, notice)
    seen: Counter[tuple[str, str]] = Counter()
    own, written = added(deck, load(LIBRARY, DATABASE, game.name).decks[0]), {}
    origin = phrase("added by {author}", author=verbatim(author_of(deck)))
    for note in notes(taught, dict.fromkeys(own, origin), deck.analysed(Verdicts), language):
        identity = (note.topic, _lasting_name(note.card, deck))
        seen[identity] += 1
        fields = (
            as_html(note.card.name, language),
            note.detail,
            note.question,
            note.answer,
            note.memory_aid,
            notice,
        )
        guid = genanki.guid_for("pnp", game.name, *identity, seen[identity], *code)
        if note.card.id in chosen:
            written[guid] = Stored(fields, (game.name, note.topic, *tags(note)))
    packages = {path: read_package(path) for path in sorted(job.out.glob("*/anki/**/*.apkg"))}
    last, now = latest(filter(None, packages.values())), time.time()
    remarks = [
        *_on_contents(deck, taught, chosen, own),
        *(
            f"{path} cannot be read, so its notes' dates are lost."
            for path in packages
            if packages[path] is None
        ),
        *_on_changes(written, last),
    ]
    return Plan(
        [(f"{job.deck.folder_name}.apkg", write_package(study, model, dated(written, last, int(now)), now))],
        remarks,
    )


def _on_contents(
    deck: Deck, taught: Syllabus, ids: Collection[str], own: Collection[tuple[Card, ...]]
) -> Iterator[str]:
    def chosen(*cards: Card) -> int:
        return sum(card.id in ids for card in cards)

    yield f"{plural(chosen(*taught.bugs), 'bug')} and {plural(chosen(*taught.drugs), 'drug')}. {deck.game.notice}"
    if unchecked := [cards for cards in own if chosen(*cards)]:
        yield f"Marked as unchecked: {plural(len(unchecked), 'pairing')} added by {author_of(deck)}."
    cures = [cure for cure in taught.cures if chosen(cure.bug, cure.drug)]
    if outdated := sum(cure.standing == "dated" for cure in cures):
        yield f"Left out: {plural(outdated, 'dated cure')}."
    for bug, drug, standing in cures:
        if standing == "false":
            yield f"Left out: {drug.name} for {bug.name}, since it cannot work."


def _on_changes(written: Mapping[str, Stored], last: Mapping[str, Stored]) -> list[str]:
    known = [guid for guid in written if guid in last]
    changed = [
        unescape(written[guid].fields[0]) for guid in known if written[guid].fields != last[guid].fields
    ]
    if not changed:
        return ["No note has changed since the last export."] if known else []
    return [f"An import replaces {plural(len(changed), 'changed note')}: {some(changed)}."]


def _lasting_name(card: Card, deck: Deck) -> str:
    """A card that an overlay renamed stays its old note, unless another card has taken its old name."""
    former = deck.former(card)
    return fold(former.name if former and deck.find(former.name) is card else card.name)


def _deck_id(game: str) -> int:
    return int(hashlib.sha256(f"pnp {game}".encode()).hexdigest()[:10], 16)

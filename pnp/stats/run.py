"""`pnp stats`: each deck's figures, and stats.pdf, drawn by templates/common/stats.yaml."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pnp.model.deck import Deck, Project, View
from pnp.model.findings import Finding, UsageError
from pnp.model.language import Language, phrase, reworded, verbatim
from pnp.model.sizes import Size
from pnp.pipeline.checking import translation_gaps
from pnp.pipeline.handouts import Destination, laid_out
from pnp.pipeline.listing import sound_decks
from pnp.render.pdf import render_pdf
from pnp.stats.figures import fields_named, figures
from pnp.stats.plots import plots
from pnp.text.labels import Lettering
from pnp.text.measuring import unprintable

PRINTED_ON = "stats.pdf"
ACROSS = 3
STAND_IN = "□"


class _Stats(NamedTuple):
    figures: View
    pdf: Path | None


class Stats(_Stats):
    """`figures` are what `pnp stats --format json` gives for one deck. It unpacks as those and the `pdf`.

    `findings` say what the PDF has untranslated.
    """

    findings: Sequence[Finding] = ()


def stats_of(
    project: Project, hand: int | None, by: Sequence[str], destination: Destination | None
) -> list[Stats]:
    """A deck need not keep its game's rules to be counted, as long as it can be read."""
    if hand is not None and (not isinstance(hand, int) or hand < 1):
        raise UsageError(f"A hand has one card or more, and {hand!r} is not.")
    decks = sound_decks(project)
    fields = fields_named(by, decks)
    found = {deck: figures(deck, hand, fields) for deck in decks}
    if destination is None:
        return [Stats(each, None) for each in found.values()]
    pdfs = {deck: _pdf(deck, each, destination.paper(deck)) for deck, each in found.items()}
    written = [Stats(found[deck], *destination.write(deck, {"stats.pdf": pdf})) for deck, pdf in pdfs.items()]
    for deck, stats in zip(pdfs, written, strict=True):
        stats.findings = translation_gaps(deck)
    return written


def _pdf(deck: Deck, figures: View, paper: Size) -> bytes:
    shown: View = plots(figures) | {
        "deck": verbatim(deck.name),
        "title": figures["title"],
        "notice": deck.game.notice,
        "is_part": bool(deck.base or deck.choice),
    }
    # Plots of about one height stand side by side. Lists and flags say least, so they come last.
    spreads = sorted(shown["spreads"], key=lambda plot: (plot["is_minor"], len(plot["bars"])))
    rows = (tuple(spreads[start : start + ACROSS]) for start in range(0, len(spreads), ACROSS))
    shown["spread_rows"] = tuple(
        {"plots": row, "bars": max(len(plot["bars"]) for plot in row)} for row in rows
    )
    lacking = dict.fromkeys(map(ord, _lacking(shown, deck.language)), STAND_IN)
    if lacking:
        note = phrase("{sign} stands for a letter that this page's fonts lack.", sign=STAND_IN)
        lacking |= dict.fromkeys(map(ord, _lacking(note, deck.language)), STAND_IN)
        shown = _with_stand_ins(shown | {"notes": (*shown["notes"], note)}, lacking)
    (pages,) = laid_out(deck, "common/stats", paper, [{"stats": shown}])
    return render_pdf(pages, deck.language.printed(phrase("{title}: statistics", title=deck.game.title)))


def _lacking(value: Any, language: Language) -> list[str]:
    """The cards may have fonts of their own, which is no reason to refuse their plots."""
    if isinstance(value, dict | tuple):
        parts = value.values() if isinstance(value, dict) else value
        return [letter for each in parts for letter in _lacking(each, language)]
    if not isinstance(value, str):
        return []
    lacking = unprintable(str(language.unnoted(value)))
    return [
        each for each in lacking if not language.fonts or Lettering(1, stand_ins=language.fonts).missing(each)
    ]


def _with_stand_ins(value: Any, table: dict[int, str]) -> Any:
    if isinstance(value, dict):
        return {key: _with_stand_ins(each, table) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(_with_stand_ins(each, table) for each in value)
    return reworded(lambda text: text.translate(table), value) if isinstance(value, str) else value

"""A report as a PDF with plots, drawn by templates/soma/simulation.yaml."""

from pnp.games.soma.referee.box import APOTHECARY, PESTILENCE
from pnp.games.soma.simulation import wording
from pnp.layout.deck_layout import DeckLayout
from pnp.model.deck import Deck, View
from pnp.model.language import if_known, phrase, verbatim
from pnp.model.sizes import PAPERS
from pnp.render.pdf import render_pdf

PRINTED_ON = "simulation.pdf"
# An attacker's rate is plotted only if it fought so often, and only so many at each end.
FEWEST_FIGHTS, EXTREMES = 20, 10


def as_pdf(deck: Deck, report: View, paper: str) -> bytes:
    layout = DeckLayout(deck)
    pages = layout.document(
        deck.game.handouts["simulation.pdf"], PAPERS[paper], report=_view(_with_names(report, deck))
    )
    layout.require_sound()
    return render_pdf(pages, deck.language.printed(phrase("{title}: simulation", title=deck.game.title)))


def _with_names(report: View, deck: Deck) -> View:
    """The referee knows cards by plain names. What the deck no longer has is in no translator's file."""

    def printed(name: str) -> str:
        return card.name if (card := deck.find(name)) and card.name == name else if_known(name)

    named = {
        key: [row | {field: printed(row[field])} for row in report[key]]
        for key, field in (
            ("cards", "name"),
            ("resistance", "name"),
            ("edits", "name"),
            ("not_simulated", "card"),
        )
        if key in report
    }
    named["cards"].sort(key=lambda row: deck.language.order(row["name"]))
    return report | named | {"enchantments": [*map(printed, report["enchantments"])]}


def _view(report: View) -> View:
    rates = [(verbatim(report["deck"]), report["apothecary_win_rate"], report["interval"])]
    if "shift" in report:
        rates.append((phrase("base deck"), report["base_apothecary_win_rate"], report["base_interval"]))
    endings = [
        {**row, **{side: row[side] / report["games"] for side in (APOTHECARY, PESTILENCE)}}
        for row in report["endings"]
    ]
    edits = [
        row | {"verdict": wording.edit_verdict(report, row), "points": wording.points(row["change"])}
        for row in report.get("edits", ())
    ]
    widest = max((abs(end) for row in edits for end in row["interval"]), default=0)
    return {
        "conditions": wording.conditions(report),
        "result": wording.result(report),
        "comparison": tuple(wording.comparison(report)),
        "length": wording.length(report),
        "caveat": report["caveat"],
        "unplayed": tuple(wording.unplayed(report)),
        "rates": tuple(
            {"name": name, "rate": rate, "low": low, "high": high, "label": wording.percent(rate)}
            for name, rate, (low, high) in rates
        ),
        "endings": tuple(endings),
        "tallest": max(row[APOTHECARY] + row[PESTILENCE] for row in endings),
        "resistance": tuple(
            row | {"by_turn": tuple(row["by_turn"][1:]), "mean": cells[2]}
            for row, cells in zip(report["resistance"], wording.unlocking(report).rows, strict=True)
        ),
        "edits": tuple(row | {"interval": tuple(row["interval"])} for row in edits),
        "edit_reach": next(reach for reach in (2, 4, 10, 20, 40, 60, 100) if 100 * widest <= reach),
        "edit_note": wording.EDIT_NOTE,
        "attackers": _attackers(report),
        "records": tuple(listing._asdict() for listing in wording.records(report)),
        "record_note": wording.RECORD_NOTE,
    }


def _attackers(report: View) -> tuple[View, ...]:
    """The most and the least dangerous, by the share of their fights in which they harmed the villager."""
    rows = [
        {"name": card["name"], "wounds": card["wounds"] / fights, "kills": card["kills"] / fights}
        for card in report["cards"]
        if card["kind"] == "attacker"
        and (fights := card["wounds"] + card["kills"] + card["died"]) >= FEWEST_FIGHTS
    ]
    rows.sort(key=lambda row: -row["wounds"] - row["kills"])
    most, least = rows[:EXTREMES], rows[EXTREMES:][-EXTREMES:]
    return tuple(
        {"title": title, "rows": tuple(each)}
        for title, each in ((phrase("Most often"), most), (phrase("Least often"), least))
        if each
    )

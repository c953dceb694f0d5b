"""A report's sentences and tables, which the terminal and the PDF share."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.games.soma.referee.box import APOTHECARY, PESTILENCE
from pnp.games.soma.simulation.figures import RECORDS
from pnp.games.soma.simulation.report import MOST_EDITS
from pnp.model.deck import View
from pnp.model.language import figure, joined, listing, phrase, verbatim

PRINTED_ON = "simulation.pdf"
RECORD_NOTE = phrase(
    "“Games” are those in which the card was played, and “won” is the Apothecary’s share of them. It does not "
    "measure strength: long games show more cards, and the Apothecary wins the long ones."
)
EDIT_NOTE = phrase(
    "Each line compares the overlay with the same overlay less that one edit, on the same seeds. The intervals "
    "are widened so that all hold together. Edits act on each other, so the lines need not add up to the whole."
)


class Listing(NamedTuple):
    title: str
    heads: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


def percent(share: float | None) -> str:
    return "-" if share is None else figure(f"{share:.1%}")


def points(change: float) -> str:
    return figure(f"{100 * change:+.1f}" if change else "0.0")


def _rate(rate: float, interval: list[float]) -> str:
    low, high = map(percent, interval)
    return phrase("{rate} (95% interval {low} to {high})", rate=percent(rate), low=low, high=high)


def conditions(report: View) -> str:
    apothecaries = {"competent": phrase("a competent Apothecary"), "random": phrase("a random Apothecary")}
    opponents = {
        "competent": phrase("a competent Pestilence"),
        "random": phrase("a random Pestilence"),
        "solitaire": phrase("the solitaire rules"),
    }
    apothecary, pestilence = report["players"].values()
    players = phrase(
        "{apothecary} against {opponent}", apothecary=apothecaries[apothecary], opponent=opponents[pestilence]
    )
    if extras := report["enchantments"] + [phrase("random enchantments")] * report["crazy"]:
        players = phrase("{players}, with {enchantments}", players=players, enchantments=listing(extras))
    played = phrase(
        "{games} game of {deck} from seed {seed}: {players}.",
        "{games} games of {deck} from seed {seed}: {players}.",
        count=report["games"],
        games=figure(f"{report['games']:,}"),
        deck=verbatim(report["deck"]),
        seed=report["seed"],
        players=players,
    )
    if not report.get("borrowed"):
        return played
    return joined([played, phrase("Taken from the game: {cards}.", cards=listing(report["borrowed"]))], " ")


def result(report: View) -> str:
    return phrase(
        "The Apothecary wins {rate}.", rate=_rate(report["apothecary_win_rate"], report["interval"])
    )


def length(report: View) -> str:
    return phrase(
        "A game lasts {turns} turns on average, and {killed} villagers are killed.",
        turns=figure(f"{report['mean_turns']:.1f}"),
        killed=figure(f"{report['mean_villagers_killed']:.1f}"),
    )


def comparison(report: View) -> list[str]:
    if "shift" not in report:
        return []
    shift, before = report["shift"], _rate(report["base_apothecary_win_rate"], report["base_interval"])
    lines = [phrase("With the base deck, on the same seeds: {rate}.", rate=before)]
    if report["plays_like_base"] and not report["games_with_another_winner"]:
        return [
            *lines,
            phrase("The overlay changes nothing that was simulated: every game has the same winner."),
        ]
    low, high = map(points, shift["interval"])
    moved = phrase(
        "The overlay moves the win rate by {change} points ({low} to {high}).",
        change=points(shift["change"]),
        low=low,
        high=high,
    )
    verdicts = {
        APOTHECARY: phrase("That is more than noise: it favours the Apothecary."),
        PESTILENCE: phrase("That is more than noise: it favours Pestilence."),
        None: phrase("That is within the noise; more games would narrow it."),
    }
    return [*lines, joined([moved, verdicts[shift["favours"]]], " "), *_on_edits(report)]


def _on_edits(report: View) -> Iterator[str]:
    if culprits := [
        joined([row["name"], " (", points(row["change"]), ")"])
        for row in report["edits"]
        if row["beyond_noise"]
    ]:
        yield phrase(
            "Beyond noise on its own: {edits}.",
            "Beyond noise on their own: {edits}.",
            count=len(culprits),
            edits=listing(culprits),
        )
    elif report["too_many_edits"]:
        yield phrase("It has more than {most} edits, so they were not tried one by one.", most=MOST_EDITS)
    elif report["edits"] and report["shift"]["beyond_noise"]:
        yield phrase("No single edit stands out from the noise; several may do it together.")
    elif report["edits"]:
        yield phrase("No single edit stands out from the noise.")


def verdict(report: View) -> list[str]:
    return [result(report), *comparison(report), length(report)]


def unplayed(report: View) -> list[str]:
    return [
        phrase("Not simulated: {card}: {reason}.", card=entry["card"], reason=entry["reason"])
        for entry in report["not_simulated"]
    ]


def edit_verdict(report: View, row: View) -> str:
    if not row["games"]:
        is_left_out = any(entry["card"] == row["name"] for entry in report["not_simulated"])
        return phrase("not simulated") if is_left_out else phrase("no effect on play")
    if not row["beyond_noise"]:
        return phrase("within noise")
    return phrase("favours the Apothecary") if row["favours"] == APOTHECARY else phrase("favours Pestilence")


def edits(report: View) -> Listing:
    rows = (
        (
            row["name"],
            row["edit"],
            f"{row['games']:,}",
            points(row["change"]),
            " to ".join(map(points, row["interval"])) if row["games"] else "-",
            edit_verdict(report, row),
        )
        for row in report.get("edits", ())
    )
    return Listing("Each edit", ("edit", "games", "points", "interval", "verdict"), tuple(rows))


def endings(report: View) -> Listing:
    rows = (
        (f"turn {row['turn']}", *(percent(row[side] / report["games"]) for side in (PESTILENCE, APOTHECARY)))
        for row in report["endings"]
        if row[APOTHECARY] or row[PESTILENCE]
    )
    return Listing("Games that end in", ("Pestilence wins", "Apothecary wins"), tuple(rows))


def unlocking(report: View) -> Listing:
    rows = (
        (
            row["name"],
            percent(row["unlocked"]),
            "-" if row["mean_turn"] is None else figure(f"{row['mean_turn']:.1f}"),
        )
        for row in report["resistance"]
    )
    return Listing("Resistance", ("unlocks in", "mean turn"), tuple(rows))


def records(report: View) -> list[Listing]:
    listings = []
    for kind, (title, columns) in RECORDS.items():
        rows = tuple(
            (
                card["name"],
                figure(f"{card['games']:,}"),
                percent(card["apothecary_win_rate"]),
                *(figure(f"{card[column]:,}") for column in ("played", *columns)),
            )
            for card in report["cards"]
            if card["kind"] == kind
        )
        listings += (
            [Listing(title, (phrase("games"), phrase("won"), phrase("played"), *columns.values()), rows)]
            if rows
            else []
        )
    return listings

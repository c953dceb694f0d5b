"""The whole Soma deck as the reminders, the chart and the reference sheets see it."""

from collections.abc import Mapping
from itertools import groupby

from pnp.games.medical.quiz import reference_quiz
from pnp.games.soma.cures import FIGHTING_FIELDS, Roster
from pnp.games.soma.mutations import cycles, lineages
from pnp.games.soma.sigils import FAMILIES
from pnp.games.soma.terms import ABILITIES, CLASSES, official_resistance
from pnp.model.cards import Card
from pnp.model.deck import Deck, View
from pnp.model.language import joined


def marks(roster: Roster, attacker: Card) -> dict[Card, list[str]]:
    """The attacker's cells in the chart. Empty ones are left out."""
    rewarded = roster.admitted(attacker, "rewards")
    cells = {healer: ["reward" if healer in rewarded else "cure"] for healer in roster.cured_by(attacker)}
    for healer in cells.keys() & roster.admitted(attacker, "dated"):
        cells[healer].append("dated")
    for healer in roster.admitted(attacker, "duo"):
        cells.setdefault(healer, []).append("duo")
    return cells


def chart_rows(deck: Deck) -> list[list[str]]:
    roster, printed = deck.analysed(Roster), deck.language.printed
    healers = sorted(roster.healers, key=deck.alphabetical)
    rows = [["attacker", *(printed(healer.name) for healer in healers)]]
    for attacker in sorted(roster.attackers, key=deck.alphabetical):
        cells = marks(roster, attacker)
        rows.append([printed(attacker.name), *("+".join(cells.get(healer, ())) for healer in healers)])
    return rows


def overview(deck: Deck, views: Mapping[Card, View]) -> View:
    roster = deck.analysed(Roster)
    healers = sorted(roster.sigils, key=lambda healer: roster.sigils[healer].order)
    columns = {healer: column for column, healer in enumerate(healers)}
    covers: dict[Card, list[View]] = {healer: [] for healer in healers}
    attackers = []
    for attacker in sorted(roster.attackers, key=deck.alphabetical):
        cells = sorted(marks(roster, attacker).items(), key=lambda cell: columns[cell[0]])
        for healer, kinds in cells:
            covers[healer].append(_mark(attacker, kinds))
        attackers.append(
            views[attacker]
            | {"marks": tuple(_mark(healer, kinds) | {"column": columns[healer]} for healer, kinds in cells)}
        )
    resistance = tuple(_resistance(card, views[card]) for card in deck.of_kind("resistance"))
    return {
        "healers": tuple(views[healer] | {"marks": tuple(covers[healer])} for healer in healers),
        "classes": tuple(
            {"name": group, "attackers": members}
            for group in CLASSES
            if (members := tuple(attacker for attacker in attackers if attacker["class"] == group))
        ),
        "attackers": tuple(attackers),
        "families": _families(healers, views, resistance),
        "resistance": resistance,
        "cubes": sum(card["cubes"] for card in resistance),
        "abilities": tuple({"name": name, **ability._asdict()} for name, ability in ABILITIES.items()),
        "cards": tuple(views[card] for card in sorted(deck.cards, key=deck.alphabetical)),
        "lineages": _lineages(deck, views),
        "quiz": _quiz(deck, roster),
    }


def _mark(card: Card, kinds: list[str]) -> View:
    return {"name": card.name} | {kind: kind in kinds for kind in ("cure", "reward", "duo", "dated")}


def _resistance(card: Card, view: View) -> View:
    official = official_resistance(card)
    return view | {"house_rule": not official or official.cubes != card["cubes"]}


def _families(
    healers: list[Card], views: Mapping[Card, View], resistance: tuple[View, ...]
) -> tuple[View, ...]:
    """`first` is the chart's column for the family's first healer."""
    families = []
    for colour, run in groupby(enumerate(healers), key=lambda entry: views[entry[1]]["colour"]):
        columns, members = zip(*run, strict=True)
        blocking = (
            card for card in resistance if any(banner["colour"] == colour for banner in card["banners"])
        )
        families.append(
            {
                "colour": colour,
                "family": FAMILIES[colour],
                "first": columns[0],
                "healers": tuple(
                    joined([str(views[healer]["number"]), healer.name], "\u00a0") for healer in members
                ),
                "resistance": tuple(joined([card["name"], f"({card['cubes']})"], " ") for card in blocking),
            }
        )
    return tuple(families)


def _lineages(deck: Deck, views: Mapping[Card, View]) -> tuple[View, ...]:
    return tuple(
        {
            "columns": 1 + max(column for column, _ in cells.values()),
            "rows": 1 + max(row for _, row in cells.values()),
            "nodes": tuple(
                {"card": views[card], "column": column, "row": row} for card, (column, row) in cells.items()
            ),
            "arrows": tuple({"start": cells[start], "end": cells[end]} for start, end in arrows),
        }
        for cells, arrows in ([] if cycles(deck) else lineages(deck))
    )


def _quiz(deck: Deck, roster: Roster) -> tuple[View, ...]:
    """Asks only for drugs of choice, which are the rewards, and never for a dated one."""
    answers = {
        attacker: [
            healer
            for healer in roster.admitted(attacker, "rewards")
            if healer not in roster.admitted(attacker, "dated")
        ]
        for attacker in roster.attackers
    }
    listed = {attacker: roster.admitted(attacker, *FIGHTING_FIELDS) for attacker in answers}
    return reference_quiz(deck, answers, listed, roster.healers)

"""A simulation from end to end, as the plain values that the JSON, the text and the PDF all show."""

from collections.abc import Sequence
from itertools import islice

from pnp.games.soma.referee.box import APOTHECARY, PESTILENCE
from pnp.games.soma.simulation.edits import Edit, edits_of
from pnp.games.soma.simulation.figures import figures, rounded, win_rate
from pnp.games.soma.simulation.intervals import CONFIDENCE, Shift, paired_shift
from pnp.games.soma.simulation.runs import Match, play_runs
from pnp.games.soma.simulation.scope import Scope
from pnp.model.deck import Deck, View
from pnp.model.language import phrase

PRINTED_ON = "simulation.pdf"
MOST_EDITS = 100
# Unless told otherwise, the edits share this many times the games of the main run.
EDIT_BUDGET = 4
CAVEAT = phrase(
    "These figures hold for these automatic players. People play differently, and may get other results."
)
NO_SHIFT = Shift(0.0, 0.0, 0.0)


def simulate(
    deck: Deck,
    games: int,
    match: Match,
    edit_games: int | None = None,
    jobs: int | None = None,
    borrowed: Sequence[str] = (),
) -> View:
    scope = Scope(deck, match.variant)
    box = scope.box
    report: View = {
        "deck": deck.name,
        "games": games,
        "seed": match.seed,
        "players": {
            APOTHECARY: match.apothecary,
            PESTILENCE: "solitaire" if match.variant.solitaire else match.pestilence,
        },
        "enchantments": [card.name for card in scope.named],
        "crazy": match.variant.crazy,
        "caveat": CAVEAT,
        "confidence": CONFIDENCE,
    }
    unplayed = {"not_simulated": [{"card": name, "reason": reason} for name, reason in scope.left_out()]}
    report |= {"borrowed": [*borrowed]} if deck.choice else {}
    if deck.base is None or deck.choice:
        (tally,) = play_runs([(box, games)], match, jobs)
        return report | win_rate(tally) | unplayed | figures(box, tally)

    base = scope.packed(deck.base)
    is_same = box.plays_like(base)
    edits = [] if edit_games == 0 else list(islice(edits_of(deck), MOST_EDITS + 1))
    too_many = len(edits) > MOST_EDITS
    undone = {edit: scope.packed(edit.undone()) for edit in ([] if too_many else edits)}
    active = {edit: other for edit, other in undone.items() if not other.plays_like(box)}
    # An overlay's only edit that matters needs no games of its own.
    own_runs = [edit for edit, other in active.items() if not other.plays_like(base)]
    each = min(games, edit_games or max(1, EDIT_BUDGET * games // max(1, len(own_runs))))
    tally, before, *others = play_runs(
        [(box, games), (base, games), *((active[edit], each) for edit in own_runs)], match, jobs
    )
    wins = dict.fromkeys(active, before.wins) | {
        edit: run.wins for edit, run in zip(own_runs, others, strict=True)
    }
    rows = [
        _edit_row(edit, paired_shift(wins[edit], tally.wins, len(active)), len(wins[edit]))
        if edit in active
        else _edit_row(edit, NO_SHIFT, 0)
        for edit in undone
    ]
    shift = NO_SHIFT if is_same and before.wins == tally.wins else paired_shift(before.wins, tally.wins)
    comparison = {f"base_{key}": value for key, value in win_rate(before).items()} | {
        "plays_like_base": is_same,
        "games_with_another_winner": sum(a != b for a, b in zip(before.wins, tally.wins, strict=True)),
        "shift": _shift(shift),
        "edits": sorted(
            rows, key=lambda row: (not row["beyond_noise"], not row["games"], -abs(row["change"]))
        ),
        "too_many_edits": too_many,
    }
    return report | win_rate(tally) | comparison | unplayed | figures(box, tally)


def _shift(shift: Shift) -> View:
    favours = APOTHECARY if shift.change > 0 else PESTILENCE
    return {
        "change": rounded(shift.change),
        "interval": [rounded(shift.low), rounded(shift.high)],
        "beyond_noise": shift.beyond_noise,
        "favours": favours if shift.beyond_noise else None,
    }


def _edit_row(edit: Edit, shift: Shift, games: int) -> View:
    return {"name": edit.name, "edit": edit.action, "games": games} | _shift(shift)

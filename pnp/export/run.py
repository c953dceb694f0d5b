"""Checking a deck, then writing one export of it."""

from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pnp.export.job import Job, Plan, Unsuited
from pnp.graphics.pages import Piece
from pnp.impose.options import PrintOptions
from pnp.model.deck import Project
from pnp.model.findings import Finding, UsageError
from pnp.model.words import some
from pnp.pipeline.building import checked_for
from pnp.pipeline.checking import CheckedDeck, all_findings
from pnp.pipeline.files import PICKED
from pnp.pipeline.folder import RECORD, replace_trees
from pnp.pipeline.picking import BuildSelection, picked
from pnp.pipeline.remarks import on_statistics
from pnp.pipeline.reprint import selected
from pnp.rules.runner import relocated
from pnp.sources.files import is_file

# An empty file, in a folder that holds only some of a deck's cards.
PARTIAL = ".pnp-partial"


class Exported(NamedTuple):
    """What was written for one deck. `findings` are its warnings and notes."""

    folder: Path
    files: list[Path]
    remarks: list[str]
    findings: list[Finding]


def export(
    project: Project,
    name: str,
    plan_of: Callable[[Job], Plan],
    out: Path,
    wanted: BuildSelection,
    settings_in: Path | None,
) -> list[Exported]:
    checked_decks, wanted, on_manifest = checked_for(project, wanted)
    plans: dict[Path, tuple[CheckedDeck, Plan]] = {}
    trees, refusals = {}, []
    for checked in checked_decks:
        deck, (pieces, remarks) = checked.deck, _wanted(checked, wanted)
        folder = _folder_for(wanted, out / deck.folder_name / name)
        if wanted.is_partial and not pieces:
            if wanted.since:
                plans[folder] = checked, Plan((), ["Nothing has changed, so no file was touched.", *remarks])
            continue
        job = Job(deck, pieces, folder, out, settings_in or deck.place.source.folder, wanted.is_partial)
        try:
            plan = plan_of(job)
        except Unsuited as reason:
            refusals.append(str(reason))
            plan = Plan((), [str(reason)])
        trees[folder] = (
            chain(plan.files, [(PARTIAL, b"")]) if wanted.is_partial and plan.files else plan.files
        )
        plans[folder] = checked, plan._replace(remarks=[*plan.remarks, *remarks])
    if len(refusals) == len(plans):
        raise UsageError(
            "\n".join(refusals) or "This deck changes no card of that kind. To export the others, add --all."
        )
    written = replace_trees(out, trees)
    return [
        Exported(
            folder,
            [path for path in written.get(folder, []) if path.name != PARTIAL],
            [*plan.remarks, *on_manifest],
            _findings(project, checked, plan),
        )
        for folder, (checked, plan) in plans.items()
    ]


def _folder_for(wanted: BuildSelection, folder: Path) -> Path:
    """Some cards never take the place of a whole export, whose images a saved table may still need."""
    holds_whole = is_file(folder / RECORD) and not is_file(folder / PARTIAL)
    return folder / PICKED if wanted.is_partial and holds_whole else folder


def _findings(project: Project, checked: CheckedDeck, plan: Plan) -> list[Finding]:
    """An export's own finding takes the place of the general one of its rule at the same spot."""
    own = [relocated(finding, checked.deck) for finding in plan.findings]
    spots = {(finding.rule, finding.place) for finding in own}
    general = [finding for finding in checked.findings if (finding.rule, finding.place) not in spots]
    return all_findings(project, [checked._replace(findings=general + own)])


def _wanted(checked: CheckedDeck, wanted: BuildSelection) -> tuple[dict[str, list[Piece]], list[str]]:
    """The pieces by output, and what their user must know. Of an overlay, only what is new or changed."""
    remarks = []
    if wanted.since:
        # An export has the backs, as a duplex build has.
        pieces, _, _, reprint, stale = selected(checked, wanted, PrintOptions(layout="duplex"), wanted.since)
        if reprint and reprint.take_out:
            remarks.append(
                f"Take out of your deck: {some([*dict.fromkeys(line.card for line in reprint.take_out)])}."
            )
        remarks += [on_statistics(stale)] if stale else []
    elif wanted.picks:
        pieces = picked(checked, wanted)
    else:
        whole, changed = wanted.all_cards or checked.deck.base is None, checked.changes.reasons
        pieces = {
            output: [piece for piece in each if whole or piece.card in changed]
            for output, each in checked.pieces.items()
        }
    due = {output: [piece for piece in each if piece.copies] for output, each in pieces.items()}
    return {output: each for output, each in due.items() if each}, remarks

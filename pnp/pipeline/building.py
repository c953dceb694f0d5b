"""Building: from a loaded project to the files in its folders."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from pnp.model.deck import Deck, Project
from pnp.model.findings import Finding, UsageError
from pnp.pipeline.changes import Changes
from pnp.pipeline.checking import CheckedDeck, all_findings, printable
from pnp.pipeline.files import files_of, folder_for
from pnp.pipeline.folder import claimed, refuse_links, replace_files
from pnp.pipeline.pdfs import Pdfs
from pnp.pipeline.picking import BuildSelection, deck_of, require_known
from pnp.pipeline.remarks import on_ignored_flags
from pnp.pipeline.reprint import Reprint
from pnp.pipeline.settings import Settings, settings_for


class _Built(NamedTuple):
    deck: Deck
    folder: Path
    files: list[Path]
    changes: Changes
    findings: list[Finding]


class Built(_Built):
    """What was written for one deck. `findings` are its warnings and notes.

    It unpacks to five fields. `settings` are those used, and `reprint` is what a partial build found.
    `remarks` are whatever else its user should know.
    """

    settings: Settings | None = None
    reprint: Reprint | None = None
    remarks: Sequence[str] = ()


def checked_for(
    project: Project, wanted: BuildSelection
) -> tuple[list[CheckedDeck], BuildSelection, list[str]]:
    """The decks that are wanted, the selection with its manifest in today's format, and remarks on that."""
    decks = [deck_of(wanted.since, project.decks)] if wanted.since and project.decks else project.decks
    checked_decks, remarks = printable(project, decks, wanted.all_cards or wanted.is_partial), list[str]()
    if wanted.picks:
        require_known(wanted, checked_decks)
    if wanted.since:
        from pnp.pipeline.format_1 import upgraded

        since, remarks = upgraded(wanted.since, checked_decks[0])
        wanted = wanted._replace(since=since)
    return checked_decks, wanted, remarks


def build(
    project: Project, out: Path, wanted: BuildSelection, given: Mapping[str, Any], settings_in: Path | None
) -> list[Built]:
    """`given` are the ways of printing that were asked for. The others are saved in `settings_in`, or by the deck."""
    checked_decks, wanted, remarks = checked_for(project, wanted)
    with ExitStack() as stack:
        # A build may add to the manifest that it finds, so no other may come between the reading and the writing.
        for folder in sorted(out / checked.deck.folder_name for checked in checked_decks):
            refuse_links(out, folder)
            stack.enter_context(claimed(folder))
        jobs = []
        for checked in checked_decks:
            deck = checked.deck
            folder = folder_for(wanted, out / deck.folder_name)
            refuse_links(out, folder)
            settings = settings_for(settings_in or deck.place.source.folder, given)
            pdfs = Pdfs(deck, folder, stack)
            if made := files_of(checked, wanted, settings.press, folder, pdfs.begin):
                files = {**pdfs.finished(made.documents), **made.others}
                written = [folder / name for name, data in files.items() if data is not None]
                built = Built(deck, folder, written, checked.changes, all_findings(project, [checked]))
                built.settings, built.reprint = settings, made.reprint
                built.remarks = [*made.remarks, *remarks, *on_ignored_flags(given, settings.press)]
                jobs.append((built, files))
        if wanted.picks and not jobs:
            raise UsageError(
                f"None of those cards is in {wanted.outputs[0]}.pdf. Leave out --only."
                if len(wanted.outputs) == 1
                else "This deck changes no card of that kind. To print the others, add --all."
            )
        for built, files in jobs:
            replace_files(built.folder, files)
    return [built for built, _ in jobs]

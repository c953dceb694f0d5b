"""Building: the pipeline from end to end."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnp.loading import File, load, option
from pnp.model.deck import Deck, Project
from pnp.model.findings import DeckError, Finding, UsageError, has_errors
from pnp.model.pages import PAPERS
from pnp.proofing import all_findings, check, proof_of
from pnp.stages.derive.changes import Changes, changes

if TYPE_CHECKING:
    pass


__all__ = ["Built", "build", "check", "load"]

OUTPUTS = ("cards", "reminders", "chart", "reference", "pieces", "board")
LAYOUTS = ("fronts", "duplex")


class Built(NamedTuple):
    """What was written for one deck. `findings` are its warnings and notes."""

    deck: Deck
    folder: Path
    files: list[Path]
    changes: Changes
    findings: list[Finding]


def build(
    file: File | Project = None,
    game: str | None = None,
    *,
    out: str | PathLike[str] = "build",
    only: str | None = None,
    paper: str = "a4",
    layout: str = "fronts",
    all_cards: bool = False,
) -> list[Built]:
    """Checks, then writes each deck into its folder under `out`. On any error it raises DeckError instead."""
    from pnp.output.box import Order, box_files
    from pnp.output.folder import replace_files

    outputs = OUTPUTS if only is None else (option("output", only, OUTPUTS),)
    order = Order(outputs, option("paper", paper, tuple(PAPERS)), option("layout", layout, LAYOUTS))
    project = file if isinstance(file, Project) else load(file, game)
    proofs = [proof_of(deck, project, whole_box=True, all_cards=all_cards) for deck in project.decks]
    findings = all_findings(project, proofs)
    if has_errors(findings):
        raise DeckError(*findings)
    folders = [Path(out, deck.name) for deck in project.decks]
    if linked := [folder for folder in folders if folder.is_symlink()]:
        raise UsageError(
            f"{linked[0]} is a link, and pnp writes only inside {out}. Remove it, or give another --out."
        )
    boxes = [
        box_files(proof.layout, proof.pieces, proof.cards, order, folder)
        for proof, folder in zip(proofs, folders, strict=True)
    ]
    built = []
    for deck, folder, files, proof in zip(project.decks, folders, boxes, proofs, strict=True):
        replace_files(folder, files)
        written = [folder / name for name, data in files.items() if data is not None]
        built.append(Built(deck, folder, written, deck.analysed(changes), all_findings(project, [proof])))
    return built

"""What an export is given, and what it hands back."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.graphics.pages import Piece
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.pipeline.outputs import CARD_OUTPUTS

LEAST_DPI, USUAL_DPI, MOST_DPI = 10, 300, 1200


class Job(NamedTuple):
    """`pieces` has the cards, reminders, pieces and board to export. `folder` is where the files will be.

    A job `is_partial` if its user chose some of the pieces.
    """

    deck: Deck
    pieces: dict[str, list[Piece]]
    folder: Path
    out: Path
    settings_in: Path
    is_partial: bool

    @property
    def cards(self) -> list[Piece]:
        return [piece for output in CARD_OUTPUTS for piece in self.pieces.get(output, ())]

    @property
    def other_outputs(self) -> list[str]:
        return [output for output in self.pieces if output not in CARD_OUTPUTS]


class Plan(NamedTuple):
    """`files` are paths and their bytes, each made only when it is asked for. `remarks` are for the user.

    `findings` are warnings that only this export has.
    """

    files: Iterable[tuple[str, bytes]]
    remarks: Sequence[str] = ()
    findings: Sequence[Finding] = ()


class Unsuited(Exception):
    """The deck has nothing that this export can hold."""


NOTHING_NEW = Plan((), ("No card is new or changed. To export the others, add --all.",))

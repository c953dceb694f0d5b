"""What an edit gives, and why it may be refused."""

from pathlib import Path
from typing import TypeAlias

from pnp.model.findings import UsageError

# The new bytes of each file that differs or is new, by its absolute path.
Change: TypeAlias = dict[Path, bytes]


class Refused(UsageError):
    """The edit cannot be made. The message says why, and what to do."""


class ReadOnly(Refused):
    """The cards are in a workbook or a list of records, of which a copy can be converted."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"pnp does not write to {path.name}. Edit it there, or convert a copy to CSV.")


class BuiltIn(Refused):
    def __init__(self) -> None:
        super().__init__("This game comes with pnp. Start an overlay on it to keep your changes in.")


class Stale(Refused):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} has changed since it was read. Make the edit again.")

"""What a check reports."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pnp.model.places import Place

Severity: TypeAlias = Literal["error", "warning", "note"]
Remedy: TypeAlias = Literal["add-cards", "hide-column", "name-columns", "update-translation", "use-markup"]


@dataclass(frozen=True)
class Finding:
    """`involves` names cards whose edit may be the cause, so an overlay's finding can point at that edit.

    `flags` are those of the command that would serve as well as following the hint. `remedy` says what the
    hint asks for, so that the studio can name a control of its own for that.
    """

    place: Place
    message: str
    hint: str
    card: str | None = None
    severity: Severity = "error"
    rule: str = ""
    involves: tuple[str, ...] = ()
    flags: str = ""
    remedy: Remedy | None = None

    @property
    def file(self) -> str:
        return self.place.source.name

    @property
    def line(self) -> int:
        return self.place.written.line

    @property
    def column(self) -> int:
        return self.place.written.column

    def as_json(self) -> dict[str, object]:
        keys = ("rule", "severity", "file", "line", "column", "card", "message", "hint")
        further = {"tab": self.place.source.tab, "flags": self.flags}
        return {key: getattr(self, key) for key in keys} | {
            key: text for key, text in further.items() if text
        }


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


class DeckError(Exception):
    """Mistakes in a deck or template that stop the work at hand."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__("\n".join(f"{found.place}: {found.message}" for found in findings))
        self.findings = list(findings)

    @property
    def is_limit(self) -> bool:
        """After a limit, nothing more is tried."""
        return any(finding.rule == "limit" for finding in self.findings)


class UsageError(Exception):
    """The request cannot be carried out, whatever the deck says."""

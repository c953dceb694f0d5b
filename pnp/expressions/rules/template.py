"""A template must keep to the template language, which docs/reference/templates.md describes.

It holds values and expressions. It cannot call into Python, read files or loop without end. A mistake in an entry
that no card draws is only a warning.

Passes:

    - text: "{{ card.name }}"
      box: [4, 4, 55, 8]

Fails:

    - text: "{{ card.name.__class__ }}"
      box: [4, 4, 55, 8]
"""

from dataclasses import replace

from pnp.model.findings import DeckError, Finding
from pnp.model.places import Place
from pnp.model.words import quote


def mistake(place: Place, message: str, hint: str = "see docs/reference/templates.md") -> DeckError:
    return DeckError(Finding(place, message, hint, rule="template"))


class NoSuchName(DeckError):
    """A value reads a name, or asks for a part, style or the like, that nothing defines."""

    def __init__(self, name: str, *findings: Finding) -> None:
        super().__init__(*findings)
        self.name = name


class MissingKey(DeckError):
    def __init__(
        self, key: str, place: Place, owner: str, hint: str = "see docs/reference/templates.md"
    ) -> None:
        super().__init__(*mistake(place, f"{owner} needs `{key}`", hint).findings)
        self.key = key


def identity(finding: Finding) -> tuple[object, ...]:
    """The same for one mistake, wherever it is met. What is suggested after a semicolon may differ."""
    return finding.file, finding.line, finding.column, finding.message.partition(";")[0]


def doubt(place: Place, message: str, hint: str) -> Finding:
    """A mistake that does not keep the deck from being printed."""
    return Finding(place, message, hint, severity="warning", rule="template")


def met_on(finding: Finding, card: str) -> Finding:
    """A mistake that may come up only on some cards names the first."""
    return replace(finding, hint=f"{finding.hint} (met on the card {quote(card)})")

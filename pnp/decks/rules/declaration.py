"""A game's kinds, fields, constraints, reminders and charts must keep to the project format.

docs/reference/projects.md describes it. Cards are not read until the kinds and their fields are sound.

Passes:

    kinds:
      animal:
        fields: {colour: {type: choice, choices: [red, green]}}

Fails:

    kinds:
      animal:
        fields: {colour: {type: choice}}
"""

from pnp.model.findings import DeckError, Finding
from pnp.model.places import Place


def mistake(place: Place, message: str, hint: str = "see docs/reference/projects.md") -> DeckError:
    return DeckError(Finding(place, message, hint, rule="declaration"))

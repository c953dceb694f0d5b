"""A deck must stay within pnp's limits, which are far above what a real game needs.

They keep a stranger's file from using up your time and memory. docs/reference/limits.md lists them.

Passes:

    extends: $game
    change:
      $card: {aliases: [Old Foe]}

Fails:

    extends: $game
    change:
      $card: {aliases: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[ ]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}
"""

from dataclasses import replace

from pnp.model import limits
from pnp.model.findings import DeckError, Finding
from pnp.model.places import Place


def exceeded(place: Place, message: str, most: int, unit: str) -> Finding:
    return Finding(
        place, f"{message}: the limit is {most:,} {unit}", f"keep to {most:,} {unit} or fewer", rule="limit"
    )


def enforce(amount: int, place: Place, message: str, most: int, unit: str) -> None:
    if amount > most:
        raise DeckError(exceeded(place, message, most, unit))


def too_many_cards(place: Place) -> Finding:
    return exceeded(place, "the deck has too many cards", limits.CARDS, "cards")


def enforce_copies(copies: int, place: Place) -> None:
    enforce(copies, place, "the deck has too many copies", limits.TOTAL_COPIES, "copies")


def too_deep(place: Place) -> Finding:
    return exceeded(place, "this is nested too deeply", limits.NESTING, "levels")


def enforce_depth(depth: int, place: Place) -> None:
    if depth > limits.NESTING:
        raise DeckError(too_deep(place))


def distinct(findings: list[Finding]) -> list[Finding]:
    """Each mistake once, though an alias or a missing column repeats it, and no more than the limit."""
    first: dict[tuple[Place, str], Finding] = {}
    for finding in findings:
        first.setdefault((finding.place, finding.message), finding)
        if len(first) > limits.MISTAKES:
            stop = exceeded(finding.place, "reading stops here", limits.MISTAKES, "mistakes")
            return [*list(first.values())[:-1], replace(stop, hint="mend the others, and check again")]
    return list(first.values())


def stop_if_hopeless(findings: list[Finding]) -> None:
    if len(findings) > limits.MISTAKES:
        findings[:] = distinct(findings)
    if len(findings) > limits.MISTAKES:
        raise DeckError(findings.pop())

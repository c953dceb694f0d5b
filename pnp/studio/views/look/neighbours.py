"""Where a new part goes."""

from pnp.editing.template_files import EntryId, entry_id, templates_of
from pnp.layout.tracing import trace
from pnp.studio.views.look.places import is_wrapper
from pnp.studio.views.look.samples import Sample


def neighbour(shown: Sample) -> EntryId | None:
    """An entry of the list that holds the face's parts, so that a new one can be restacked among them.

    A look wraps that list in groups, and may share the outer ones with its other side.
    """
    deck, firsts = shown.deck, list[EntryId]()
    drawn = trace(deck, shown.card, shown.template)
    while drawn:
        first = drawn[0]
        firsts.insert(0, entry_id(first.element.place))
        drawn = first.inside if len(drawn) == 1 and is_wrapper(first) and "clip" not in first.values else ()
    if own := [entry for entry in firsts if entry.template == shown.template]:
        return own[0]
    other = shown.kind.template if shown.side == "back" else shown.kind.back
    shared = templates_of(deck).get(other, deck.place).sources if other else {}
    return next((entry for entry in firsts if entry.template not in shared), None)

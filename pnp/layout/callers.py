"""A mistake inside one of pnp's own parts or snippets, put at the entry of the user's that asked for it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from pnp.model.findings import DeckError
from pnp.resources import is_built_in
from pnp.templating.elements import Element

Result = TypeVar("Result")


def called_by(element: Element, work: Callable[..., Result], *arguments: Any) -> Result:
    """`element` is a `part` or an `include`, and `work` lays out what it names."""
    try:
        return work(*arguments)
    except DeckError as error:
        found = error.findings[0]
        is_inside = is_built_in(found.place.source.folder) and not is_built_in(element.place.source.folder)
        if found.rule == "template" and is_inside:
            # Advice on spelling a name is for whoever wrote that template.
            lack = found.message.partition(" here;")[0]
            message = f"this `{element.type}` does not give what pnp's own template needs: {lack}"
            hint = f"see what it takes under `with`, in docs/reference/templates.md or pnp's {Path(found.file).name}"
            error.findings = [replace(found, place=element.place, message=message, hint=hint)]
        raise

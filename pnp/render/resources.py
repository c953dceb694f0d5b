"""The fonts, forms and other objects that operators call by name."""

import re
from collections.abc import Mapping
from typing import Any

from pnp.render.reportlab_internals import PdfFile

NAME = re.compile(r"/(R[0-9]+) ")
# A form clips to its box, so the box is larger than any drawing.
FORM_BOX = (-32_000, -32_000, 32_000, 32_000)


class Resources:
    def __init__(self, file: PdfFile) -> None:
        self.file = file
        self._named: dict[str, tuple[str, Any]] = {}

    def name(self, category: str, reference: Any) -> str:
        """`category` is PDF's own, such as Font or XObject. In operators, a space must follow the name."""
        name = f"R{len(self._named)}"
        self._named[name] = category, reference
        return f"/{name}"

    def names_in(self, operators: str) -> list[str]:
        return sorted(self._named.keys() & NAME.findall(operators))

    def listed(self, names: list[str]) -> dict[str, dict[str, Any]]:
        used: dict[str, dict[str, Any]] = {}
        for name in names:
            category, reference = self._named[name]
            used.setdefault(category, {})[name] = reference
        return used

    def form(self, operators: str, entries: Mapping[str, Any] | None = None) -> Any:
        """Writes a form, and gives its reference."""
        used = self.listed(self.names_in(operators))
        form = {"Subtype": "/Form", "BBox": FORM_BOX, "Resources": used, **(entries or {})}
        return self.file.put_stream(form, operators.encode("latin-1"))

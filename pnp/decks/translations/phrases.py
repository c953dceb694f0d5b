"""The words that pnp's own code prints, read from its source as gettext's tools would."""

import ast
from collections.abc import Iterator
from pathlib import Path

from pnp.model.language import with_plural
from pnp.resources import PACKAGE

CALL, WHERE = "phrase", "PRINTED_ON"


def phrases_in(package: str) -> Iterator[tuple[str, bool, str]]:
    """Of a package or a module: each text, whether it is a pattern, and where its module says that it is printed."""
    folder = PACKAGE.joinpath(*package.split(".")[1:])
    for path in sorted(folder.rglob("*.py")) or [folder.with_suffix(".py")]:
        yield from _phrases(path)


def _phrases(path: Path) -> Iterator[tuple[str, bool, str]]:
    source = path.read_text(encoding="utf-8")
    if f"\n{WHERE} = " not in source:
        return
    found = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=str(text))) if (
                name == WHERE
            ):
                where = text
            case ast.Call(func=ast.Name(id=name)) if name == CALL:
                found.append(
                    (node.lineno, with_plural(*map(ast.literal_eval, node.args)), bool(node.keywords))
                )
    yield from ((text, is_pattern, where) for _, text, is_pattern in sorted(found))

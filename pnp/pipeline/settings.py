"""How to print: what was asked for, else what the project or the user has saved."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import click

from pnp.impose.options import FLIPS, INKS, LAYOUTS, PrintOptions
from pnp.model.findings import DeckError, Finding, UsageError
from pnp.model.papers import read_paper
from pnp.model.sizes import INCH
from pnp.model.words import fold, quote
from pnp.pipeline.folder import replace_files
from pnp.pipeline.loading import option
from pnp.sources import files
from pnp.sources.nodes import Entries, Items, Node, Scalar, is_blank
from pnp.sources.values import keyed
from pnp.sources.yaml_reader import read_yaml

NAME = "printer.yaml"
HEADING = "# How pnp prints, unless a flag says otherwise. Lengths are millimetres.\n"
WIDEST_BLEED, WIDEST_MARGIN, FURTHEST_OFFSET = 10, 20, 10
LENGTH = re.compile(r"([+-]?(?:[0-9]{1,9}(?:[.,][0-9]*)?|[.,][0-9]+)(?:e-[0-9]+)?) ?(mm|in)?")
UNITS = {None: 1, "mm": 1, "in": INCH}


class Settings(NamedTuple):
    """`sources` has the file of each value that was remembered."""

    press: PrintOptions
    sources: dict[str, Path]


def _length(what: str, given: object, least: float, most: float) -> float:
    match = LENGTH.fullmatch(fold(str(given)).replace("−", "-"))
    if match and least <= (length := float(match[1].replace(",", ".")) * UNITS[match[2]]) <= most:
        return round(length, 3)
    raise UsageError(f"{what} is from {least} to {most} millimetres, and {quote(str(given))} is not.")


def _halves(text: str) -> list[str]:
    """A comma is a decimal sign where something else parts the two lengths."""
    for between in (r"\s*;\s*", r"\s*,\s+|\s+,", r"\s+(?![\smi])"):
        if len(parts := re.split(between, text)) > 1:
            return parts
    return text.split(",")


def _offset(given: object) -> tuple[float, ...]:
    parts = given if isinstance(given, tuple | list) else _halves(str(given).strip())
    if len(parts) != 2:
        raise UsageError(f"A back offset is two lengths, such as `1.5,-0.5`, and {quote(str(given))} is not.")
    return tuple(_length("A back offset", part, -FURTHEST_OFFSET, FURTHEST_OFFSET) for part in parts)


READERS: dict[str, Callable[[Any], Any]] = {
    "paper": read_paper,
    "layout": lambda given: option("layout", fold(str(given)), LAYOUTS),
    "flip": lambda given: option("flip", fold(str(given)), FLIPS),
    "bleed": lambda given: _length("A bleed", given, 0, WIDEST_BLEED),
    "margin": lambda given: _length("A margin", given, 0, WIDEST_MARGIN),
    "back_offset": _offset,
    "ink": lambda given: option("ink", fold(str(given)), INKS),
}


def user_file() -> Path:
    return Path(click.get_app_dir("pnp"), NAME)


def project_file(folder: Path) -> Path:
    if not files.inside(folder, NAME):
        raise UsageError(f"{folder / NAME} links outside its folder. Copy the file into the folder.")
    return folder / NAME


def validated(given: Mapping[str, object]) -> dict[str, Any]:
    return {name: READERS[name](value) for name, value in given.items() if value is not None}


def settings_for(folder: Path, given: Mapping[str, object]) -> Settings:
    values, sources = validated(given), {}
    for path in (project_file(folder), user_file()):
        for name, value in _saved(path).items():
            if name not in values:
                values[name], sources[name] = value, path
    return Settings(PrintOptions(**values), sources)


def spelt(value: object) -> str:
    """As a flag takes it."""
    if isinstance(value, tuple):
        return ",".join(map(spelt, value))
    return value if isinstance(value, str) else f"{value:g}"


def save(path: Path, values: Mapping[str, Any]) -> None:
    """The file's other settings are kept."""
    lines = [f"{name}: {spelt(value)}\n" for name, value in (_saved(path) | dict(values)).items()]
    replace_files(path.parent, {path.name: "".join([HEADING, *lines]).encode()})


def _saved(path: Path) -> dict[str, Any]:
    if not files.is_file(path):
        return {}
    findings: list[Finding] = []
    try:
        documents = [node for node in read_yaml(path, findings)[0] if not is_blank(node)]
    except DeckError as error:
        documents, findings = [], error.findings
    if odd := [node for node in documents if not isinstance(node, Entries)] + documents[1:]:
        raise UsageError(f"{path}:{odd[0].place.line}: Write one setting to a line, such as `paper: letter`.")
    entries = keyed(documents[0], findings) if documents and isinstance(documents[0], Entries) else {}
    if findings:
        raise UsageError(f"{path}:{findings[0].line}: {findings[0].message}; {findings[0].hint}.")
    values: dict[str, Any] = {}
    for name, (key, node) in entries.items():
        try:
            reader = READERS[option("setting", name, READERS)]
            values |= {} if is_blank(node) else {name: reader(_text(node))}
        except UsageError as error:
            raise UsageError(f"{path}:{key.place.line}: {error}") from None
    return values


def _text(node: Node) -> str:
    if isinstance(node, Items):
        return ", ".join(item.text if isinstance(item, Scalar) else "…" for item in node.items)
    return node.text if isinstance(node, Scalar) else "{…}"

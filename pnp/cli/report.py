"""Findings and builds, worded for a terminal, a program or GitHub."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence

import click

from pnp.model.findings import Finding
from pnp.model.places import Place
from pnp.model.words import column_letters, plural, quote, series
from pnp.pipeline.building import Built
from pnp.pipeline.remarks import on_statistics
from pnp.pipeline.reprint import Reprint
from pnp.pipeline.settings import Settings, spelt

COLOURS = {"error": "red", "warning": "yellow", "note": "blue"}
WIDEST_EXCERPT = 120
CONTROL = "[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]"


def printable(text: str) -> str:
    """A stranger's file must not send commands to the terminal."""
    return text if text.isprintable() else re.sub(CONTROL, " ", text)


def _excerpt(finding: Finding) -> list[str]:
    place = finding.place.written
    if place.source.rows:
        heading = Place(place.source, place.source.header, place.column).excerpt
        column = column_letters(place.column) + (f" ({heading})" if heading else "")
        tab = f"tab {quote(place.source.tab)}, " if place.source.tab else ""
        return [
            f"  {tab}row {place.line}, column {column}: {quote(place.excerpt) if place.excerpt else 'empty'}"
        ]
    if not place.excerpt:
        return []
    start = 0 if place.column < WIDEST_EXCERPT - 10 else place.column - WIDEST_EXCERPT // 2
    shown, offset = place.excerpt[start : start + WIDEST_EXCERPT], place.column - 1 - start
    carets = "^" * max(1, min(place.length, len(shown) - offset))
    return [f"{place.line:5} | {shown}", f"{'':5} | {' ' * offset}{carets}"]


def finding_text(finding: Finding) -> str:
    severity = click.style(finding.severity, fg=COLOURS[finding.severity], bold=True)
    where = printable(f"{finding.file}:{finding.line}:{finding.column}")
    advice = [f"  hint: {finding.hint}", *([f"  or add: {finding.flags}"] if finding.flags else [])]
    details = printable("\n".join([f"{finding.message} [{finding.rule}]", *_excerpt(finding), *advice]))
    return f"{where}: {severity}: {details}\n"


def as_text(findings: Sequence[Finding]) -> str:
    if not findings:
        return "No mistakes found."
    counts = Counter[str](finding.severity for finding in findings)
    found = series(plural(counts[severity], severity) for severity in COLOURS if counts[severity])
    tally = f"{found}. For more on a rule: pnp explain {findings[0].rule}"
    return "\n".join([*map(finding_text, findings), tally])


def warn(findings: Sequence[Finding]) -> None:
    """Shows them, if there are any, apart from a command's own output."""
    if findings:
        click.echo(as_text(findings), err=True)


def as_json(findings: Sequence[Finding]) -> str:
    return json.dumps({"findings": [finding.as_json() for finding in findings]}, indent=2)


def _escaped(text: str, reserved: str = "") -> str:
    return re.sub(f"[%\n{reserved}]", lambda match: f"%{ord(match[0]):02X}", printable(text))


def _position(finding: Finding) -> str:
    """GitHub counts a file's lines, and a CSV's row may take several."""
    return f"line={finding.place.source.first_lines.get(finding.line, finding.line)},col={finding.column}"


def as_github(findings: Sequence[Finding]) -> str:
    commands = (
        f"::{'notice' if found.severity == 'note' else found.severity} file={_escaped(found.file, ':,')},"
        f"{_position(found)},title={found.rule}::{_escaped(f'{found.message} ({found.hint})')}"
        for found in findings
    )
    return "\n".join(commands)


FORMATS = {"text": as_text, "json": as_json, "github": as_github}


def flags(values: Mapping[str, object]) -> str:
    return " ".join(f"--{name.replace('_', '-')} {spelt(value)}" for name, value in values.items())


def remembered(settings: Settings) -> list[str]:
    """A saved setting changes what is printed, so it is never used in silence."""
    by_file: dict[object, dict[str, object]] = {}
    for name, path in settings.sources.items():
        by_file.setdefault(path, {})[name] = getattr(settings.press, name)
    return [f"From {path}: {flags(values)}" for path, values in by_file.items()]


def _reprint(reprint: Reprint) -> list[str]:
    lines = [] if reprint.printed else ["Nothing needs to be printed again."]
    for heading, entries in (("To print:", reprint.printed), ("Take out of your deck:", reprint.take_out)):
        lines += [heading] if entries else []
        lines += [
            f"  {card}{f' × {copies}' if copies > 1 else ''}{reason and f': {reason}'}"
            for card, copies, reason in entries
        ]
    return lines


def summary(built: Built, all_cards: bool) -> str:
    lines = [f"{built.folder}: {', '.join(path.name for path in built.files)}"]
    lines += remembered(built.settings) if built.settings else []
    if built.reprint:
        lines += _reprint(built.reprint)
    elif built.deck.choice:
        lines.append(f"Chosen: {plural(sum(card.count for card in built.deck.cards), 'card')}.")
    elif built.deck.base:
        reasons, removed, stale = built.changes
        if reasons:
            lines.append(f"{plural(len(reasons), 'card')} new or changed:")
        else:
            hint = "" if all_cards else " To print the others, add --all."
            lines.append(f"No card is new or changed.{hint}")
        lines += [f"  {card.name}: {reason}" for card, reason in reasons.items()]
        lines += [f"Take out of your deck: {', '.join(removed)}"] if removed else []
        if stale and not all_cards:
            lines.append(on_statistics(stale))
    return printable("\n".join([*lines, *built.remarks]))

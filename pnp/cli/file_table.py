"""The findings of several files, with a line for each file."""

import json
from collections.abc import Callable, Sequence

from pnp.cli import report
from pnp.model.findings import Finding
from pnp.model.words import plural, some
from pnp.pipeline.many_files import CheckedFile

KEYS = ("file", "cards", "errors", "warnings")


def as_text(files: Sequence[CheckedFile], findings: Sequence[Finding]) -> str:
    rows = [
        [key.capitalize() for key in KEYS],
        *([str(getattr(each, key)) for key in KEYS] for each in files),
    ]
    authors = [
        "Author" if any(each.authors for each in files) else "",
        *(some(each.authors) for each in files),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:]), names]).rstrip()
        for row, names in zip(rows, authors, strict=True)
    ]
    clean = sum(not each.errors and not each.warnings for each in files)
    tally = f"{plural(len(files), 'file')}, {clean} with no mistakes."
    return "\n".join([report.as_text(findings), "", tally, *map(report.printable, lines)])


def as_json(files: Sequence[CheckedFile], findings: Sequence[Finding]) -> str:
    summary = [{key: getattr(each, key) for key in KEYS} for each in files]
    return json.dumps({"findings": [finding.as_json() for finding in findings], "files": summary}, indent=2)


FORMATS: dict[str, Callable[[Sequence[CheckedFile], Sequence[Finding]], str]] = {
    "text": as_text,
    "json": as_json,
    "github": lambda files, findings: report.as_github(findings),
}

"""Small games of one's own, whose comments announce their findings."""

from textwrap import dedent

from game_support import marked

import pnp

POND = """\
game: pond
numbers: {hand: 4}
kinds:
  place: {output: none, fields: {wet: flag, tint: colour}}
  animal:
    fields:
      size: {type: number, minimum: 1, maximum: 5}
      group: {type: choice, choices: [fish, bird, frog]}
      home: {type: reference, to: place, reverse: dwellers}
      eats: {type: list, of: {type: reference, to: animal, reverse: eaten_by}}
"""
CARDS = """\
cards:
  - {name: Reeds, kind: place, wet: yes, tint: "#2f8a4c"}
  - {name: Tadpole, kind: animal, size: 1, group: frog, home: Reeds, count: 6}
  - {name: Roach, kind: animal, size: 2, group: fish, home: reeds, count: 2, aliases: [Redfin]}
  - {name: Pike, kind: animal, size: 4, group: fish, eats: [Tadpole, Tadpole, redfin]}
"""


def project(folder, *parts, name="cards.yaml", **templates):
    """Writes the parts as one file, and each template under its name."""
    path = folder / name
    path.write_text("".join(dedent(part).lstrip("\n") for part in parts), encoding="utf-8")
    for template, text in templates.items():
        (folder / "templates").mkdir(exist_ok=True)
        (folder / "templates" / f"{template}.yaml").write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def as_marked(path, *others):
    """The findings, which must be just those that the files' comments announce."""
    findings = pnp.check(path)
    wanted = sorted(
        (str(file), *mark) for file in (path, *others) for mark in marked(file.read_text("utf-8"))
    )
    got = sorted((found.file, found.rule, found.severity, found.line) for found in findings)
    assert got == wanted, [found.message for found in findings]
    assert all(found.hint for found in findings)
    return findings


def messages(path, *others):
    return [found.message for found in as_marked(path, *others)]

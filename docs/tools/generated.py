"""The pages that follow from the code."""

import json
from collections.abc import Iterator
from itertools import groupby

import click

import pnp
from pnp.cli import main
from pnp.cli.explain import rule_groups
from pnp.games.evidence.citations import SPECIES_ONLY, STRONGEST_FIRST, facts
from pnp.games.evidence.verdicts import Verdicts
from pnp.games.library import GAMES
from pnp.games.starters.json_schema import json_schema
from pnp.model.schema import COMMON_FIELDS, YIELDING_FIELDS, Field
from pnp.resources import DATABASE

GENERATED = "<!-- Written by `make docs`. -->"
# A flag that so many commands take, with the same words, is explained once.
SHARED_BY = 4


def commands(command: click.Command = main, name: str = "pnp") -> Iterator[tuple[str, click.Command]]:
    yield name, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            yield from commands(command.get_command(context, word), f"{name} {word}")


def flag_rows(command: click.Command) -> dict[str, str]:
    """Each flag's row of a table, in the words of `--help`."""
    rows, context = {}, click.Context(command, show_default=True)
    for option in command.params:
        if isinstance(option, click.Option) and (record := option.get_help_record(context)):
            usage, meaning = (each.replace("|", "\\|") for each in record)
            meaning = meaning.replace("  [", " [").replace("<", "\\<").replace("*", "\\*")
            rows[option.opts[0]] = f"| `{usage}` | {meaning.strip()} |"
    return rows


def commands_page() -> str:
    every = [row for _, command in commands() for row in flag_rows(command).values()]
    shared = [row for row in dict.fromkeys(every) if every.count(row) >= SHARED_BY]
    head = ["| flag | meaning |", "|---|---|"]
    parts = ["# Commands", GENERATED, "`pnp COMMAND --help` prints the same."]
    for name, command in commands():
        rows = flag_rows(command)
        own = [row for row in rows.values() if row not in shared]
        common = ", ".join(f"`{flag}`" for flag, row in rows.items() if row in shared)
        # A command keeps the help option of its first context, which would otherwise lack `-h`.
        usage = " ".join(
            [name, *command.collect_usage_pieces(click.Context(command, **main.context_settings))]
        )
        parts += [
            f"## {name}",
            f"`{usage}`",
            *(" ".join(each.split()) for each in command.help.split("\n\n")),
        ]
        parts += ["\n".join([*head, *own])] if own else []
        parts += [f"[Shared flags](#shared-flags): {common}."] if common else []
    return "\n\n".join([*parts, "## Shared flags", "\n".join([*head, *shared])]) + "\n"


def rules_page() -> str:
    parts = ["# Rules", GENERATED]
    parts += [
        "Every finding ends with the name of its rule. `pnp explain RULE` says more, with an example that passes\n"
        "and one that fails. A rule with a † cannot be silenced."
    ]
    for title, rules in rule_groups().items():
        rows = ["| rule | asks |", "|---|---|"]
        for rule in rules:
            summary = " ".join(rule.explanation.strip().split("\n\n")[0].split())
            rows.append(f"| `{rule.name}`{' †' * rule.essential} | {summary} |")
        parts += [f"## {title}", "\n".join(rows)]
    return "\n\n".join(parts) + "\n"


def table(fields: dict[str, Field]) -> str:
    rows = ["| field | takes | meaning |", "|---|---|---|"]
    for name, field in fields.items():
        words = {
            "line": "text",
            "flag": "yes or no",
            "record": "an effect",
            "choice": ", ".join(field.choices),
        }
        takes = words.get(field.type, field.type) + (f" (default {field.default})" if field.default else "")
        rows.append(f"| `{name}`{' (required)' if field.required else ''} | {takes} | {field.about} |")
    return "\n".join(rows)


def fields_page() -> str:
    parts = ["# Fields", GENERATED, "## Every card", table(COMMON_FIELDS | YIELDING_FIELDS)]
    for game in GAMES.values():
        parts.append(f"## {game.title}")
        effect = {}
        for kind in game.kinds.values():
            own = {
                name: field
                for name, field in kind.fields.items()
                if name not in COMMON_FIELDS | YIELDING_FIELDS
            }
            parts += [
                f"### kind: {kind.name}" + (f" ({kind.about})" if kind.about else ""),
                table(own) if own else "It has no fields of its own.",
            ]
            effect |= {name: inner for field in own.values() for name, inner in field.fields.items()}
        parts += ["### An effect", table(effect)] if effect else []
        parts += ["### numbers", table(dict(game.numbers))]
    return "\n\n".join(parts) + "\n"


def sources_page() -> str:
    lines = [
        "# Sources and gaps",
        "",
        GENERATED,
        "",
        "[Evidence](evidence.md) says how these were found.",
        "",
    ]
    lines += [
        "| game | cures | with a source | "
        + " | ".join(STRONGEST_FIRST)
        + " | of those, for the species only |",
        "|---" * 7 + "|",
    ]
    gaps = []
    for deck in pnp.load(DATABASE).decks:
        cures = [each for each in deck.analysed(Verdicts).every if not each.claim.combined]
        best = [each.citations[0] for each in cures if each.citations]
        counts = [sum(each.says == says for each in best) for says in STRONGEST_FIRST]
        counts.append(sum(SPECIES_ONLY in each.limits for each in best))
        sourced = f"{len(best)} ({len(best) / len(cures):.1%})"
        lines.append("| " + " | ".join(map(str, (deck.name, len(cures), sourced, *counts))) + " |")
        gaps += ["", f"## No source known in {deck.name}", "", "| bug | cures († dated) |", "|---|---|"]
        for bug, claims in groupby(
            (each.claim for each in cures if not each.citations), lambda each: each.bug
        ):
            gaps.append(
                f"| {bug.name} | {', '.join(each.drug.name + ' †' * each.dated for each in claims)} |"
            )
    lines += ["", "Each cure counts under its strongest source. Half of a DUO is not counted.", *gaps]
    works = sorted({(fact.citation.work, fact.citation.says) for fact in facts()})
    lines += ["", "## Works cited", "", "| cited as | the work | says that a cure |", "|---|---|---|"]
    lines += [f"| {work.name} | [{work.title}]({work.address}) | {says} |" for work, says in works]
    return "\n".join(lines) + "\n"


def pages() -> dict[str, str]:
    schema = json.dumps(json_schema(), indent=1) + "\n"
    return {
        "reference/commands.md": commands_page(),
        "reference/rules.md": rules_page(),
        "reference/fields.md": fields_page(),
        "reference/sources.md": sources_page(),
        "pnp.schema.json": schema,
    }

"""The `pnp` command. Exit status: 0 fine, 1 the deck has errors, 2 the command could not run."""

import io
import pkgutil
import re
import sys
from importlib import import_module
from typing import Any

import click

from pnp.cli import commands
from pnp.model.findings import DeckError, UsageError

SEVERAL_SHEETS = re.compile(r"Got unexpected extra arguments? \(.*\.(csv|tsv|xls[xm]?|ods)\)", re.IGNORECASE)


class _CouldNotRun(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        """Imports only the one that is asked for, unless click must suggest another."""
        names = self.list_commands(context)
        for each in [name] if name in names else names:
            self.add_command(import_module(f"{commands.__name__}.{each}").command)
        return self.commands.get(name)

    def invoke(self, context: click.Context) -> Any:
        # Not before click has started, or Ctrl-C would end these imports with a traceback.
        from pnp.cli import report

        if isinstance(sys.stdout, io.TextIOWrapper):
            # A card's name may hold letters that the terminal's encoding lacks.
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().invoke(context)
        except DeckError as error:
            click.echo(report.as_text(error.findings), err=True)
            context.exit(1)
        except click.UsageError as error:
            if SEVERAL_SHEETS.match(error.message):
                advice = "To merge sheets, list them under `cards` in a cards.yaml: see docs/spreadsheets.md."
                raise click.UsageError(f"{error.message}. {advice}", error.ctx) from None
            raise
        except UsageError as error:
            raise _CouldNotRun(report.printable(str(error))) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise _CouldNotRun(
                f"{error.filename2 or error.filename or 'The output'}: {error.strerror}."
            ) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="pnp-cards")
def main() -> None:
    """Check a card game's cards against its rules, and print them.

    FILE is a YAML file, a spreadsheet, or a folder that holds one called `cards`. Without it, pnp takes
    ./cards.yaml if there is one, else the built-in games.
    """

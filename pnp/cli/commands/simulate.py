"""`pnp simulate`."""

import json
import os
from pathlib import Path
from typing import Any

import click

import pnp
from pnp.cli import options, report
from pnp.decks.choosing.choose import ChoiceOptions
from pnp.decks.sheet_options import sheet_options
from pnp.model.cards import Card
from pnp.model.deck import Deck, Project
from pnp.model.findings import UsageError
from pnp.model.papers import document_paper
from pnp.model.sizes import PAPERS
from pnp.model.words import quote, suggest
from pnp.pipeline.checking import translation_gaps
from pnp.pipeline.folder import refuse_links, replace_files
from pnp.pipeline.listing import sound_decks

MOST_GAMES = 1_000_000
MOST_JOBS = 61  # What Windows allows.
LARGE_PAPERS = [name for name in PAPERS if document_paper(name) == name]
PDF = "simulation.pdf"
PLAYERS = options.choice("competent", "random")


@click.command("simulate")
@options.file
@click.option("--game", type=options.choice("soma"), help="The one game that has a referee.")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=2000, help="How many to play.")
@click.option("--seed", type=int, default=0, help="The same seed gives the same games.")
@options.form("text", "json", help="How to report.")
@options.out
@click.option("--pdf/--no-pdf", default=True, help="Write simulation.pdf, with plots.")
@click.option("--paper", type=options.choice(*LARGE_PAPERS), default="a4", help="The paper of the PDF.")
@click.option("--solitaire", is_flag=True, help="Pestilence follows the solitaire rules.")
@click.option(
    "--enchantment", "names", metavar="NAME", multiple=True, help="Put this in play. May be repeated."
)
@click.option("--crazy", is_flag=True, help="Each side that has no enchantment gets a random one.")
@click.option("--apothecary", type=PLAYERS, default="competent", help="Who plays the Apothecary.")
@click.option("--pestilence", type=PLAYERS, default="competent", help="Who plays Pestilence.")
@click.option(
    "--edit-games",
    type=click.IntRange(0, MOST_GAMES),
    help="Games for each edit of an overlay; 0 skips them.",
)
@click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), help="Processes to use. Left out: one for each core."
)
@options.choosing
@options.lang
@click.option("--tab", metavar="NAME", help="The tab of a workbook to read.")
@options.encoding
def command(
    file: str | None,
    game: str | None,
    games: int,
    seed: int,
    form: str,
    out: str,
    pdf: bool,
    paper: str,
    solitaire: bool,
    names: tuple[str, ...],
    crazy: bool,
    apothecary: str,
    pestilence: str,
    edit_games: int | None,
    jobs: int | None,
    lang: str | None,
    tab: str | None,
    encoding: str | None,
    **choice: Any,
) -> None:
    """Play many games of Soma between automatic players, and report how the deck does."""
    from pnp.games.soma.playable import checked_deck
    from pnp.games.soma.referee.game import Variant
    from pnp.games.soma.referee.packing import key_of
    from pnp.games.soma.simulation.borrowing import completed
    from pnp.games.soma.simulation.report import simulate
    from pnp.games.soma.simulation.runs import Match
    from pnp.games.soma.simulation.text import as_text

    sheet = sheet_options(tabs=tab, encoding=encoding)._replace(has_list=choice["list"] is not None)
    chosen, findings = checked_deck(file, ChoiceOptions(**choice), sheet)
    deck, borrowed = completed(chosen)
    # The referee plays the deck as it was written.
    (printed,) = sound_decks(pnp.load(Project((deck,), ()), lang=lang))
    folder = Path(out, printed.folder_name)
    if chosen.choice:
        report.warn(findings)
    keys = [key_of(deck, _enchantment(deck, name)) for name in names]
    if pdf:
        _check_folder(folder)
    match = Match(seed, Variant(solitaire, tuple(keys), crazy), apothecary, pestilence)
    figures = simulate(deck, games, match, edit_games, jobs, borrowed)
    click.echo(json.dumps(figures, indent=2) if form == "json" else report.printable(as_text(figures)))
    if pdf:
        from pnp.games.soma.simulation.pdf import as_pdf

        replace_files(folder, {PDF: as_pdf(printed, figures, paper)})
        report.warn(translation_gaps(printed))
        if form == "text":
            click.echo(report.printable(f"{folder}: {PDF}"), err=True)


def _enchantment(deck: Deck, name: str) -> Card:
    enchantments = deck.of_kind("enchantment")
    if (card := deck.find(name)) is None or card not in enchantments:
        hint = suggest(name, (each.name for each in enchantments), "`pnp list` shows the cards.")
        raise UsageError(f"There is no enchantment {quote(name)}: {hint}")
    return card


def _check_folder(folder: Path) -> None:
    """Before the games, which may take minutes."""
    refuse_links(folder.parent, folder)
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise UsageError(f"{nearest} is not a folder. Move it, or give another --out.")
    if (folder / PDF).is_dir():
        raise UsageError(f"{folder / PDF} is a folder. Move it, or give another --out.")
    if not os.access(nearest, os.W_OK):
        raise UsageError(f"{nearest} cannot be written to. Give another --out, or --no-pdf.")

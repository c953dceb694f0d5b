"""A spreadsheet on its own, as overlays on the games that it names."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.model.deck import Deck, rule_name
from pnp.model.findings import DeckError, UsageError
from pnp.model.places import Place
from pnp.model.words import series
from pnp.stages.load import sheet_edits, sheet_reader
from pnp.stages.load.files import folder_name
from pnp.stages.load.overlay import apply
from pnp.stages.load.rules import deck_header, missing_field

if TYPE_CHECKING:
    from pnp.stages.load.documents import Loader


def sheet_decks(loader: Loader, path: Path, game: str | None) -> list[Deck]:
    games_at_hand = (
        [loader.built_in(game).game] if game and game in loader.projects else loader.games.values()
    )
    columns = {name for each in games_at_hand for name in sheet_edits.sheet_columns(each)}
    sheet = sheet_reader.read_sheet(path, columns, loader.findings, loader.allowance)
    named = sheet_edits.games_named(sheet)
    if unknown := [name for name in named.values() if name not in loader.names]:
        raise DeckError(deck_header.unknown_game(unknown[0], loader.names))
    held = [name for name in loader.names if name in named.values()]
    held = held or [name for name in loader.names if name == rule_name(sheet.tab)]
    if game and held and game not in held:
        raise UsageError(
            f"{path} holds no rows for {game}. Leave out --game, or mend the game that it names."
        )
    games = [game] if game else held
    if not games:
        options = series((f"--game {name}" for name in loader.games), "or")
        raise UsageError(f"{path} does not say which game it is for. Add {options}.")
    numbers: dict[str, list[int]] = {name: [] for name in (*held, *games)}
    for number in sheet_edits.body(sheet):
        if number in named or len(games) == 1:
            numbers[named.get(number, games[0])].append(number)
        else:
            loader.findings.append(missing_field.no_game(Place(sheet, number), games))
    decks = []
    for name in games:
        parent = loader.built_in(name)
        folder = folder_name(path) if len(games) == 1 else f"{folder_name(path)}-{name}"
        deck = replace(parent, name=folder, place=Place(sheet, sheet.header), base=parent)
        edits = sheet_edits.read_edits(sheet, numbers[name], parent, loader.findings)
        decks.append(apply(deck, parent, edits, loader.findings))
    return decks

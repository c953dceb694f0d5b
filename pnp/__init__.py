"""Check a card game's cards against its rules, and print them."""

from pnp.api import (
    build,
    check,
    check_files,
    deck_stats,
    export_deck,
    init_project,
    list_cards,
    load,
    make_quiz,
    translate_deck,
)
from pnp.model.findings import DeckError, Finding, UsageError
from pnp.pipeline.building import Built

__all__ = [
    "Built",
    "DeckError",
    "Finding",
    "UsageError",
    "build",
    "check",
    "check_files",
    "deck_stats",
    "export_deck",
    "init_project",
    "list_cards",
    "load",
    "make_quiz",
    "translate_deck",
]

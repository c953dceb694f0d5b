"""Check a card game's cards against its rules, and print them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

if not TYPE_CHECKING:
    # They are imported on first use, so that the command starts with only what it needs.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'pnp' has no attribute {name!r}")
        is_mistake = name in ("DeckError", "Finding", "UsageError")
        return getattr(import_module("pnp.model.findings" if is_mistake else "pnp.api"), name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]

"""The public functions. They hand the games to the pipeline."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack, cast

from pnp.decks.choosing.choose import ChoiceOptions, Where, chosen
from pnp.decks.sheet_options import sheet_options
from pnp.export.run import Exported, export
from pnp.games.library import LIBRARY
from pnp.impose.options import LAYOUTS
from pnp.model.deck import Project
from pnp.model.findings import Finding, UsageError
from pnp.model.words import series
from pnp.pipeline import building, checking, listing, loading
from pnp.pipeline.building import Built
from pnp.pipeline.handouts import Destination
from pnp.pipeline.loading import DECK_FILES, File, option
from pnp.pipeline.manifest_reader import read_manifest
from pnp.pipeline.many_files import CheckedFile, check_each
from pnp.pipeline.outputs import PIECES
from pnp.pipeline.picking import BuildSelection
from pnp.pipeline.planning import PlannedBuild, plan
from pnp.pipeline.sets import read_sets
from pnp.pipeline.settings import validated
from pnp.sources.files import recording

if TYPE_CHECKING:
    from pnp.games.starters.projects import Started
    from pnp.games.study.quiz_files import Quiz
    from pnp.pipeline.translating import Translation
    from pnp.stats.run import Stats

__all__ = ["DECK_FILES", "LAYOUTS", "OUTPUTS", "Built", "build", "check", "export_deck", "load"]

OUTPUTS = ("cards", "reminders", "chart", "reference", "pieces", "board")
# Each is a module with a `plan`.
EXPORTS = {name: f"pnp.export.{name.replace('-', '_')}" for name in ("png", "print-shop", "tts", "box")}
EXPORTS["anki"] = "pnp.games.study.anki"


class SheetChoices(TypedDict, total=False):
    """For a sheet with no project. `columns` has a role or several for each heading, or is a list of `HEADING=ROLE`."""

    columns: Mapping[str, str | Iterable[str]] | Iterable[str] | None
    tabs: Iterable[str] | str | None
    look: str | None
    size: Sequence[float] | str | None
    markup: bool
    fonts: Iterable[str | PathLike[str]] | File
    encoding: str | None


class DeckOptions(SheetChoices, total=False):
    """How to read a deck. Every function that takes a file takes these too."""

    list: File
    where: Where
    deck_format: str | None
    lang: str | None


def load(file: File | Project = None, game: str | None = None, **options: Unpack[DeckOptions]) -> Project:
    """Reads a deck file or a project folder; by default ./cards.yaml, else the built-in database."""
    return _loaded(file, game, options)


def check(
    file: File | Project = None, game: str | None = None, **options: Unpack[DeckOptions]
) -> list[Finding]:
    """Every finding, in the order of the files."""
    return checking.check(_loaded(file, game, options))


def check_files(
    files: Iterable[str | PathLike[str]], game: str | None = None, **options: Unpack[DeckOptions]
) -> list[CheckedFile]:
    """Checks each file alone. One that cannot be used has that for its finding."""
    paths = [files] if isinstance(files, str | PathLike) else files
    return check_each(paths, lambda path: _loaded(path, game, options))


def build(
    file: File | Project = None,
    game: str | None = None,
    *,
    out: str | PathLike[str] = "build",
    only: str | None = None,
    paper: str | None = None,
    layout: str | None = None,
    all_cards: bool = False,
    flip: str | None = None,
    bleed: float | str | None = None,
    margin: float | str | None = None,
    back_offset: Sequence[float] | str | None = None,
    ink: str | None = None,
    changed_since: str | PathLike[str] | None = None,
    cards: Iterable[str] | str = (),
    kinds: Iterable[str] | str = (),
    sets: int | str | None = None,
    **options: Unpack[DeckOptions],
) -> list[Built]:
    """Checks, then writes each deck into its folder under `out`. On any error it raises DeckError instead.

    A way of printing that is left out is as saved for the project or the user, else the default.
    """
    outputs = OUTPUTS if only is None else (option("output", only, OUTPUTS),)
    ways = {"paper": paper, "layout": layout, "flip": flip, "bleed": bleed, "margin": margin, "ink": ink}
    given = validated(ways | {"back_offset": back_offset})
    wanted = _selection(outputs, cards, kinds, all_cards, changed_since, sets)
    return building.build(_loaded(file, game, options), Path(out), wanted, given, _settings_folder(file))


def plan_build(
    file: File | Project = None,
    game: str | None = None,
    *,
    press: Mapping[str, object] | None = None,
    all_cards: bool = False,
    changed_since: str | PathLike[str] | None = None,
    cards: Iterable[str] | str = (),
    sets: int | str | None = None,
    **options: Unpack[DeckOptions],
) -> list[PlannedBuild]:
    """The pages that `build` would write into a new folder. `press` has its ways of printing, such as `paper`."""
    wanted = _selection(OUTPUTS, cards, (), all_cards, changed_since, sets)
    return plan(_loaded(file, game, options), wanted, validated(press or {}), _settings_folder(file))


def export_deck(
    target: str,
    file: File | Project = None,
    game: str | None = None,
    *,
    out: str | PathLike[str] = "build",
    all_cards: bool = False,
    changed_since: str | PathLike[str] | None = None,
    cards: Iterable[str] | str = (),
    kinds: Iterable[str] | str = (),
    **settings: Any,
) -> list[Exported]:
    """Checks, then writes `out/<deck>/<target>/` for each deck. `settings` are the flags of that export."""
    options = cast(
        DeckOptions, {key: settings.pop(key) for key in DeckOptions.__annotations__ if key in settings}
    )
    plan_of = import_module(EXPORTS[option("export", target, tuple(EXPORTS))]).plan
    # A box is for the whole deck, of which an overlay changes only a part.
    all_cards = all_cards or target == "box" and changed_since is None
    wanted = _selection(PIECES, cards, kinds, all_cards, changed_since, None)
    project = _loaded(file, game, options)
    return export(project, target, partial(plan_of, **settings), Path(out), wanted, _settings_folder(file))


def make_quiz(
    file: File | Project = None,
    game: str | None = None,
    *,
    questions: int | None = None,
    versions: int = 2,
    seed: int | str = 0,
    out: str | PathLike[str] = "build",
    paper: str | None = None,
    **options: Unpack[DeckOptions],
) -> "list[Quiz]":
    """Checks the cards, then writes quiz.pdf and key.pdf into the folder of each deck with bugs and drugs."""
    destination = Destination(Path(out), validated({"paper": paper}), _settings_folder(file))
    write = import_module("pnp.games.study.quiz_files").write_quizzes
    return cast("list[Quiz]", write(_loaded(file, game, options), questions, versions, seed, destination))


def translate_deck(
    file: File | Project = None, game: str | None = None, *, lang: str, **choices: Unpack[SheetChoices]
) -> "Translation":
    """Writes or updates the deck's file for a translator, under `translations/`. No translation is lost."""
    from pnp.pipeline.translating import translate

    return translate(_loaded(file, game, cast(DeckOptions, choices)), lang)


def list_cards(
    file: File | Project = None,
    game: str | None = None,
    *,
    out: File = None,
    **options: Unpack[DeckOptions],
) -> list[dict[str, Any]]:
    """What `pnp list --format json` shows. If the cards cannot be read, it raises DeckError.

    With `out`, it also saves them in that .csv, .json or .txt file.
    """
    with recording() if out is not None else nullcontext(()) as read:
        decks = listing.sound_decks(_loaded(file, game, options))
    if out is not None:
        import_module("pnp.pipeline.list_formats").save_list(decks, Path(out), None, read)
    return listing.records(decks)


def init_project(
    folder: str | PathLike[str],
    source: File = None,
    game: str | None = None,
    *,
    sheet: bool = False,
    **choices: Unpack[SheetChoices],
) -> "Started":
    """Starts a project from a `source`: a spreadsheet, a game that comes with pnp, or by default a small game.

    With `sheet`, a game's cards are kept in a workbook. `game` and the `choices` say how a spreadsheet is read.
    """
    start = import_module("pnp.games.starters.starting").start
    return cast("Started", start(Path(folder), source, game, sheet, sheet_options(**choices)))


def deck_stats(
    file: File | Project = None,
    game: str | None = None,
    *,
    hand: int | None = None,
    by: Iterable[str] | str = (),
    pdf: bool = True,
    out: str | PathLike[str] = "build",
    paper: str | None = None,
    **options: Unpack[DeckOptions],
) -> "list[Stats]":
    """Each deck's counts, costs, fields and opening hands. With `pdf`, it also writes `out/<deck>/stats.pdf`."""
    destination = Destination(Path(out), validated({"paper": paper}), _settings_folder(file))
    count = import_module("pnp.stats.run").stats_of
    return cast(
        "list[Stats]", count(_loaded(file, game, options), hand, _listed(by), destination if pdf else None)
    )


def _loaded(file: File | Project, game: str | None, options: DeckOptions) -> Project:
    given: dict[str, Any] = dict(options)
    lang = given.pop("lang", None)
    choice = ChoiceOptions(**{key: given.pop(key) for key in ChoiceOptions._fields if key in given})
    sheet = sheet_options(**given)._replace(has_list=choice.list is not None)
    if isinstance(file, Project) and (flags := sheet.given()):
        raise UsageError(
            f"This deck is read already, so it is too late for {series(flags)}. Give that to `load`."
        )
    project = file if isinstance(file, Project) else loading.load(LIBRARY, file, game, sheet)
    project = chosen(project, choice, sheet.encoding)
    if lang is None:
        return project
    from pnp.decks.translations.files import translated

    return translated(project, lang)


def _settings_folder(file: File | Project) -> Path | None:
    """With no file, the saved ways of printing are this folder's. None stands for each deck's own."""
    return Path() if file is None else None


def _selection(
    outputs: Sequence[str],
    cards: Iterable[str] | str,
    kinds: Iterable[str] | str,
    all_cards: bool,
    changed_since: str | PathLike[str] | None,
    sets: int | str | None,
) -> BuildSelection:
    since = None if changed_since is None else read_manifest(Path(changed_since))
    numbers = None if sets is None else read_sets(sets)
    return BuildSelection(outputs, _listed(cards), _listed(kinds), all_cards, since, numbers)


def _listed(names: Iterable[str] | str) -> list[str]:
    return [names] if isinstance(names, str) else list(names)

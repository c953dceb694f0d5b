"""The games that come with pnp. One with a package here has a game.yaml, a `settle`, a `derive` and `rules`."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from pnp.decks.field_reader import read_numbers
from pnp.decks.kind_reader import read_kinds, read_outputs
from pnp.decks.loader import Library
from pnp.decks.settings import LIST, Settings, named
from pnp.games.art import DRAWINGS
from pnp.model.deck import Game, Pile
from pnp.model.schema import LINE
from pnp.resources import DATABASE, DATABASE_NAME, GAME_FOLDERS
from pnp.sources.nodes import Node
from pnp.sources.values import convert
from pnp.sources.yaml_reader import read_yaml_text

FOLDER = Path(__file__).parent
STUDY_HANDOUTS = {"quiz.pdf": "study/quiz", "key.pdf": "study/key"}
PACKAGES = {"soma": "pnp.games.soma", "card-battle": "pnp.games.card_battle"}
# Those of a project, and then what only a game with code of its own can use.
KEYS = ("title", "notice", "kinds", "numbers", "outputs", "shared")
KEYS_FOR_CODE = ("medical", "listed", "statistics", "unprinted", "sections", "retired", "piles")


@cache
def _game(name: str) -> Game:
    package = PACKAGES[name]
    path = FOLDER / package.rpartition(".")[2] / "game.yaml"
    text = "".join(part.read_text("utf-8") for part in (FOLDER / "medical" / "fields.yaml", path))
    (document,), _ = read_yaml_text(path, text, [])
    settings = Settings(document, (*KEYS, *KEYS_FOR_CODE), "a game")
    listed, statistics, unprinted, sections = (
        tuple(map(str, settings.get(key, LIST))) for key in ("listed", "statistics", "unprinted", "sections")
    )
    return Game(
        name=name,
        title=str(settings.get("title")),
        notice=str(settings.get("notice")),
        kinds=read_kinds(settings.node("kinds")),
        numbers=read_numbers(settings.node("numbers")),
        outputs=read_outputs(settings.node("outputs")),
        listed=listed,
        statistics=statistics,
        unprinted=unprinted,
        rules=(f"{package}.rules", "pnp.games.medical.rules", "pnp.games.evidence.rules"),
        retired={
            card.text: str(convert(why, LINE, "retired", []))
            for card, why in named(settings.nodes.get("retired"), "retired")
        },
        settle=import_module(f"{package}.settle").settle,
        derive=import_module(f"{package}.derive").derive,
        has_proven_templates=True,
        piles=[_pile(name.text, node) for name, node in named(settings.node("piles"), "piles")],
        choice_rules=("pnp.games.choice_rules",),
        sections=sections,
        recorded=("evidence",),
        translations=DATABASE_NAME,
        worded_by=(package, "pnp.games.evidence", "pnp.games.study"),
        words=lambda: import_module("pnp.games.vocabulary").words(name),
        handouts=STUDY_HANDOUTS | ({"simulation.pdf": "soma/simulation"} if name == "soma" else {}),
    )


def _pile(name: str, node: Node) -> Pile:
    settings = Settings(node, ("where", "hand", "by"), "a pile")
    where = {
        key.text: convert(values, LIST, "where", []) for key, values in named(settings.node("where"), "where")
    }
    return Pile(str(name), where, settings.get("hand"), settings.get("by", LIST))


class _Games(Mapping[str, Game]):
    """Reads a game only when it is asked for."""

    def __getitem__(self, name: str) -> Game:
        return _game(name)

    def __iter__(self) -> Iterator[str]:
        return iter(PACKAGES)

    def __len__(self) -> int:
        return len(PACKAGES)

    def __contains__(self, name: object) -> bool:
        return name in PACKAGES


GAMES = _Games()
PROJECTS = {folder.name: folder / "cards.yaml" for folder in GAME_FOLDERS}
LIBRARY = Library(GAMES, DATABASE, PROJECTS, DRAWINGS)

"""A file's documents to decks: whole games, and overlays on them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pnp.decks import yaml_edits
from pnp.decks.card_sources import read_cards
from pnp.decks.cards import scalar_at
from pnp.decks.declared.game import read_game
from pnp.decks.kind_reader import read_kinds
from pnp.decks.overlay import Edits, apply
from pnp.decks.rules import deck_header
from pnp.decks.sheet_options import NO_OPTIONS, SheetOptions
from pnp.model import limits
from pnp.model.deck import Deck, Format, Game, Project, Rule, rule_name
from pnp.model.drawings import Drawing
from pnp.model.findings import DeckError, Finding, UsageError, has_errors
from pnp.model.places import LocatedStr, Place
from pnp.model.schema import HOUSE_RULES, LINE, SILENCE, Field, field_name
from pnp.model.words import series
from pnp.resources import comes_with_pnp
from pnp.sources import files, sheet_reader
from pnp.sources.allowance import Allowance
from pnp.sources.nodes import Entries, Node, is_blank
from pnp.sources.rules import limit, yaml_syntax
from pnp.sources.values import convert, known_entries
from pnp.sources.yaml_reader import read_yaml

FORMAT = 1
OWN_GAME_KEYS = ("kinds", "title", "notice", "outputs", "reminders", "reference", "chart", "sheet")
KEYS: tuple[str, ...] = ("format", "game", "extends", "numbers", "house_rules", "silence", "cards", "change")
KEYS += ("remove", "constraints", "formats", "shared", *OWN_GAME_KEYS)
# A file with none of these is no deck, and may be a list of cards under a key.
DECK_KEYS = {*KEYS} - {"cards", "title", "notice", "formats", "sheet"}
GAME_NAME = re.compile(r"\w[\w-]{0,59}")


class OtherGame(UsageError):
    """The file is sound, but not of the game that was asked for."""


class Library(NamedTuple):
    """What comes with pnp. `games` have code, and their cards are in the `database`. `projects` are data alone."""

    games: Mapping[str, Game]
    database: Path
    projects: Mapping[str, Path]
    drawings: Mapping[str, Drawing]


class RuleReaders(NamedTuple):
    """What a deck declares as rules is read by a later stage."""

    constraints: Callable[[Node, Deck], tuple[Rule, ...]]
    formats: Callable[[Node, Deck], Mapping[str, Format]]


class Loader:
    def __init__(self, library: Library, readers: RuleReaders) -> None:
        self.library, self.readers = library, readers
        self.games, self.database, self.projects = library.games, library.database, library.projects
        self.names = (*self.games, *self.projects)
        self.findings: list[Finding] = []
        self.allowance = Allowance()
        self.extended: dict[tuple[Path, str | None], list[Deck]] = {}

    def project(self, path: Path, game: str | None, options: SheetOptions = NO_OPTIONS) -> Project:
        decks: list[Deck] = []
        try:
            if sheet_reader.is_sheet(path, DECK_KEYS):
                from pnp.decks.sheet_decks import sheet_decks

                decks = sheet_decks(self, path, game, options)
                decks = [replace(deck, drawings=self.library.drawings) for deck in decks]
            elif flags := options.given():
                raise UsageError(
                    f"{series(flags)} {'are' if flags[1:] else 'is'} for a sheet with no project, and "
                    f"{'the built-in games are' if comes_with_pnp(path) else f'{path} is'} no such sheet. "
                    "Name a sheet, or leave that out: a project makes these choices in its own file"
                    + (", with `columns` beside a sheet's name." if options.columns else ".")
                )
            else:
                decks = self._decks(path, game, ())
        except DeckError as error:
            self.findings += error.findings
        if not decks and not self.findings:
            raise OtherGame(
                f"{path} holds no deck for {game}. Leave out --game, or name the file's own game."
            )
        return Project(tuple(decks), tuple(limit.distinct(self.findings)))

    def built_in(self, game: str) -> Deck:
        """Read apart, so that it neither spends the user's allowance nor stops for the user's mistakes."""
        path = self.projects.get(game, self.database)
        if (path, game) not in self.extended:
            apart = Loader(self.library._replace(projects={}), self.readers)
            decks, findings = apart.project(path, game)
            if has_errors(findings):
                raise DeckError(*findings)
            self.extended[path, game] = list(decks)
        return self.extended[path, game][0]

    def _decks(self, path: Path, game: str | None, chain: tuple[Path, ...]) -> list[Deck]:
        documents, start = read_yaml(path, self.findings, self.allowance)
        limit.stop_if_hopeless(self.findings)
        documents = [document for document in documents if not is_blank(document)]
        if not documents:
            raise DeckError(deck_header.empty(start))
        if len(documents) > len(self.names):
            raise DeckError(deck_header.repeated_game(documents[len(self.names)].place))
        decks: list[Deck] = []
        for document in documents:
            try:
                deck = self._deck(document, path, game, (*chain, path.resolve()))
            except DeckError as error:
                self.findings += error.findings
                continue
            if deck and any(other.game.name == deck.game.name for other in decks):
                self.findings.append(deck_header.repeated_game(deck.place))
            elif deck:
                shares_file = len(documents) > 1
                name = f"{deck.name}-{deck.game.name}" if deck.base and shares_file else deck.name
                decks.append(replace(deck, name=name, shares_file=shares_file))
        return decks

    def _deck(self, document: Node, path: Path, wanted: str | None, chain: tuple[Path, ...]) -> Deck | None:
        if not isinstance(document, Entries):
            raise DeckError(
                yaml_syntax.slip(document.place) or deck_header.no_game(document.place, self.names)
            )
        version = scalar_at(document, "format")
        if version and convert(version, Field("number"), "format", self.findings) != FORMAT:
            raise DeckError(deck_header.other_format(version, FORMAT))
        is_overlay = scalar_at(document, "extends") is not None
        keys = known_entries(document, KEYS, "a deck", self.findings, OWN_GAME_KEYS if is_overlay else ())
        nodes = {name: value for name, (_, value) in keys.items() if not is_blank(value)}
        named = convert(nodes["game"], LINE, "game", self.findings) if "game" in nodes else None
        if "kinds" in nodes and "extends" not in nodes:
            return self._own_game(named, nodes, wanted)
        if "kinds" in keys and not is_overlay and rule_name(named or "") not in self.names:
            raise DeckError(deck_header.no_kinds(keys["kinds"][0].place))
        if stray := [key for key in OWN_GAME_KEYS if key in nodes]:
            self.findings.append(deck_header.not_its_own(keys[stray[0]][0].place, stray[0]))
        if named and rule_name(named) not in self.names and "extends" not in nodes:
            raise DeckError(deck_header.unknown_game(named, self.names))
        game = rule_name(named) if named else None
        if game and wanted and game != wanted:
            return None
        parent = None
        if "extends" in nodes:
            extends = convert(nodes["extends"], LINE, "extends", self.findings)
            parent = self._parent(extends, path, game or wanted, chain)
            if parent is None and game and not has_errors(self.findings):
                raise DeckError(deck_header.other_game(extends, game))
            if parent is None:
                return None
            deck = replace(
                parent, name=files.folder_name(path), place=extends.place, base=parent.base or parent
            )
        elif named and game:
            whole = self.built_in(game) if game in self.projects else None
            deck = _empty(whole.game if whole else self.games[game], named.place)
            deck = replace(deck, constraints=whole.constraints, formats=whole.formats) if whole else deck
        else:
            raise DeckError(deck_header.no_game(document.place, self.names))
        return self._filled(deck, parent, nodes)

    def _own_game(
        self, name: LocatedStr | None, nodes: Mapping[str, Node], wanted: str | None
    ) -> Deck | None:
        if name is None:
            raise DeckError(deck_header.unnamed(Place(nodes["kinds"].place.source)))
        if not GAME_NAME.fullmatch(rule_name(name)) or rule_name(name) in self.games:
            raise DeckError(deck_header.bad_name(name))
        if wanted and rule_name(name) != wanted:
            return None
        name = LocatedStr.at(name.place, rule_name(name))
        if "sheet" in nodes:
            from pnp.decks.bare.saved import saved_deck

            deck = saved_deck(name, nodes, self.findings, self.allowance)
        else:
            deck = _empty(read_game(name, nodes, read_kinds(nodes["kinds"])), name.place)
        # Here `numbers` declares them, and elsewhere it changes them.
        return self._filled(deck, None, {key: nodes[key] for key in nodes.keys() - {"numbers"}})

    def _filled(self, deck: Deck, parent: Deck | None, nodes: Mapping[str, Node]) -> Deck:
        if parent is None and (edit := nodes.get("change") or nodes.get("remove")):
            raise DeckError(deck_header.nothing_to_edit(edit.place, deck.game.name))
        deck = apply(self._with_settings(deck, nodes), parent, self._edits(nodes, deck), self.findings)
        return self._with_formats(deck, nodes["formats"]) if "formats" in nodes else deck

    def _with_formats(self, deck: Deck, node: Node) -> Deck:
        """An overlay's formats come first, and take the place of any of the same name."""
        try:
            own = self.readers.formats(node, deck)
        except DeckError as error:
            self.findings += error.findings
            return deck
        return replace(
            deck, formats={**own, **{name: each for name, each in deck.formats.items() if name not in own}}
        )

    def _parent(
        self, extends: LocatedStr, path: Path, game: str | None, chain: tuple[Path, ...]
    ) -> Deck | None:
        if (name := rule_name(extends)) in self.names:
            return self.built_in(name) if game in (None, name) else None
        other = files.inside(path.parent, extends)
        if other is None:
            raise DeckError(deck_header.outside(extends))
        if not files.is_file(other):
            raise DeckError(deck_header.unknown_base(extends, self.names))
        if other.resolve() in chain:
            raise DeckError(deck_header.circular(extends))
        limit.enforce(
            len(chain), extends.place, "too many overlays extend each other", limits.OVERLAY_CHAIN, "files"
        )
        # A file is read once, however many documents extend it.
        if (other, game) not in self.extended:
            self.extended[other, game] = []
            self.extended[other, game] = self._decks(other, game, chain)
        decks = self.extended[other, game]
        if len(decks) > 1:
            raise DeckError(deck_header.several_games(extends, [deck.game.name for deck in decks]))
        return decks[0] if decks else None

    def _setting(self, nodes: Mapping[str, Node], name: str, spec: Field) -> Any:
        try:
            return convert(nodes[name], spec, name, self.findings) if name in nodes else ()
        except DeckError as error:
            self.findings += error.findings
            return ()

    def _with_settings(self, deck: Deck, nodes: Mapping[str, Node]) -> Deck:
        numbers = self._setting(nodes, "numbers", Field("record", fields=deck.game.numbers))
        written = nodes.get("numbers")
        entries = written.entries if isinstance(written, Entries) else []
        places = {field_name(key.text): value.place for key, value in entries}
        return replace(
            deck,
            drawings=self.library.drawings,
            numbers={**deck.numbers, **dict(numbers)},
            number_places={**deck.number_places, **places},
            house_rules=deck.house_rules + self._setting(nodes, "house_rules", HOUSE_RULES),
            silence=deck.silence + self._setting(nodes, "silence", SILENCE),
            constraints=deck.constraints + self._constraints(nodes, deck),
        )

    def _constraints(self, nodes: Mapping[str, Node], deck: Deck) -> tuple[Rule, ...]:
        try:
            return self.readers.constraints(nodes["constraints"], deck) if "constraints" in nodes else ()
        except DeckError as error:
            self.findings += error.findings
            return ()

    def _edits(self, nodes: Mapping[str, Node], deck: Deck) -> Edits:
        removals = list(self._setting(nodes, "remove", Field("list")))
        edits = (
            read_cards(nodes["cards"], deck, self.findings, self.allowance) if "cards" in nodes else Edits()
        )
        edits.remove += removals
        if "change" in nodes:
            edits.change += yaml_edits.read_changes(nodes["change"], self.findings)
        return edits


def _empty(game: Game, place: Place) -> Deck:
    return Deck(game.name, game, place, (), {name: spec.default for name, spec in game.numbers.items()})

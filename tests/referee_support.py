"""A table that a test sets as it likes, and then plays on under the referee."""

import tempfile
from collections import Counter
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest
from game_support import loaded

from pnp.games.soma.referee import attack, defense, turns
from pnp.games.soma.referee.fouls import Illegal
from pnp.games.soma.referee.game import Variant
from pnp.games.soma.referee.luck import Luck
from pnp.games.soma.referee.moves import Attack, Defend, UseSkill
from pnp.games.soma.referee.packing import pack
from pnp.games.soma.referee.table import FACE_DOWN

PLAIN_VILLAGERS = """
  - {name: Ann, kind: villager, sex: female}
  - {name: Bob, kind: villager, sex: male}
  - {name: Cal, kind: villager, sex: male}
"""


@cache
def deck_of(body=""):
    with tempfile.TemporaryDirectory() as folder:
        project = loaded(Path(folder), "extends: soma\n" + dedent(body))
    assert project.findings == ()
    return project.decks[0]


@cache
def box_of(body=""):
    return pack(deck_of(body))


def everything(game):
    """Every card, wherever it lies."""
    table = game.table
    cards = [card for pile in game.piles for card in pile.cards]
    cards += [*game.apothecary_hand, *game.pestilence_hand, *game.spent, *game.out_of_game]
    cards += [*table.discard, *table.biohazard, *table.mutants, *table.trophies, *table.pregnant]
    cards += [*table.unattached, *game.face_down.values()]
    for zone in table.zones:
        cards += filter(None, [zone.villager, zone.allergy, *zone.defenders])
        cards += [card for foe in zone.foes for card in (foe.card, *foe.resistance) if card is not FACE_DOWN]
    return Counter(cards)


def names(cards):
    return [str(getattr(card, "card", card)) for card in cards]


def refused(action, *arguments, **named):
    with pytest.raises(Illegal) as error:
        action(*arguments, **named)
    return error.value.foul.name


class Scene:
    """Turn 1, after the draw, with empty hands. `answers` are by question; others get the first option."""

    def __init__(
        self, wounded=(), villagers=("Ann", "Bob", "Cal"), coins=0, unlocked=(), cards="", rest="", **variant
    ):
        body = (
            "cards:" + PLAIN_VILLAGERS + "".join(f"  {line}\n" for line in dedent(cards).splitlines()) + rest
        )
        self.deck, self.box = deck_of(body), box_of(body)
        self.answers, self.offered = {}, {}
        variant = Variant(**variant)
        self.game = game = turns.new_game(self.box, variant, Luck("scene"), self._seated, self._seated)
        self.table = table = game.table
        turns.set_up(game, variant)
        game.pests["provoker"].cards += game.pestilence_hand
        game.pestilence_hand.clear()
        game.villagers.cards += [zone.villager for zone in table.zones]
        for zone, name in zip(table.zones, villagers, strict=True):
            zone.villager, zone.wounded = self.take(name), zone.number in wounded
        table.cubes |= {self[f"{name} Resistant"]: 0 for name in unlocked}
        table.turn, table.coins = 1, coins
        table.apply_ongoing()

    def _seated(self, table, hand):
        return self

    def moves(self):
        return iter(())

    def choose(self, question, options, about):
        self.offered[question] = names(options)
        if question not in self.answers:
            return options[0]
        return next(option for option in options if str(option) == str(self.answers[question]))

    def __getitem__(self, name):
        return next(piece for piece in self.box.pieces if piece.name == self.deck.find(name).name)

    def zone(self, number):
        return self.table.zones[number - 1]

    def take(self, name):
        card = self[name]
        places = [*(pile.cards for pile in self.game.piles), self.table.mutants]
        next(place for place in places if card in place).remove(card)
        return card

    def hold(self, *healers):
        self.game.apothecary_hand += [self.take(name) for name in healers]

    def stack(self, pile, *cards):
        """The first card named ends on top."""
        pile.cards += [self.take(name) for name in reversed(cards)]

    def attack(self, name, zone, *resistance, face_down=False):
        if self[name] not in self.game.pestilence_hand:
            self.game.pestilence_hand.append(self.take(name))
        cards = tuple(self[f"{each} Resistant"] for each in resistance)
        attack.make_move(self.game, Attack(self[name], self.zone(zone), cards, face_down))

    def defend(self, name, zone):
        if self[name] not in self.game.apothecary_hand:
            self.hold(name)
        self.move(Defend(self[name], self.zone(zone)))

    def skill(self, name):
        self.move(UseSkill(self[name]))

    def move(self, move):
        defense.make_move(self.game, move)

    def battle(self):
        turns.defense_phase(self.game)
        turns.finish_turn(self.game)

    def next_turn(self):
        self.table.turn += 1
        self.table.begin_turn()

    def cubes(self, name):
        return self.table.cubes[self[f"{name} Resistant"]]

    def foes(self, zone):
        return names(self.zone(zone).foes)

    @property
    def wounded(self):
        return [zone.number for zone in self.table.zones if zone.wounded]

    @property
    def hand(self):
        return sorted(names(self.game.apothecary_hand))

    @property
    def pests(self):
        return sorted(names(self.game.pestilence_hand))

"""A deck as the referee plays it: plain values that another process can take.

A set of healers is a number, with one bit for each, as in `cures.Frailty`.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.games.soma.cures import Frailty

APOTHECARY, PESTILENCE = SIDES = ("apothecary", "pestilence")


class Effect(NamedTuple):
    """The fields of an effect in game.yaml."""

    pay: int = 0
    reshuffle: bool = False
    draw: int = 0
    search: int = 0
    recover: int = 0
    coins: int = 0
    teach: int = 0
    guard: int = 0
    heal: int = 0
    add_cube: int = 0
    remove_cube: int = 0
    discard: int = 0
    tax: int = 0
    cheaper: str = ""
    spare_cubes: str = ""
    no_resistance: bool = False
    no_joining: bool = False
    extra_reward: int = 0
    suppress: str = ""
    hand_limit: int = 0
    start_with: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """`key` outlasts a renaming. The repr holds just what matters in play."""

    name: str = field(repr=False)
    key: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True, eq=False)
class Resistance(Piece):
    blocks: int
    cubes: int


@dataclass(frozen=True, slots=True, eq=False)
class Healer(Piece):
    """A card of the Apothecary's deck. An Altruist has `choices`, and no bit."""

    bit: int = 0
    colour: str = ""
    cost: int = 0
    # The resistance cards from which it takes a cube.
    wears: tuple[Resistance, ...] = ()
    skill: Effect | None = None
    escort: bool = False
    shuns: int = 0
    choices: tuple[Effect, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Attacker(Piece):
    """A card of Pestilence. The Allergic Villager is an `allergy` with `bars`, and attacks no one."""

    group: str = ""
    healthy: bool = False
    wounded: bool = False
    joins: bool = False
    abilities: tuple[str, ...] = ()
    frailty: Frailty = Frailty(0, 0)
    # Its frailty while ESCAPE ARTIST is suppressed.
    cornered: Frailty = Frailty(0, 0)
    rewards: int = 0
    duo: tuple[int, int] = (0, 0)
    mutations: tuple[str, ...] = ()
    last_turn: bool = False
    allergy: bool = False
    bars: int = 0

    def is_helped_by(self, resistance: Resistance) -> bool:
        return bool(resistance.blocks & (self.frailty.listed | self.duo[0] | self.duo[1]))


@dataclass(frozen=True, slots=True, eq=False)
class Villager(Piece):
    female: bool = False
    flipped: Effect | None = None
    ongoing: Effect | None = None
    pregnant: bool = False
    bars: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Enchantment(Piece):
    side: str
    once: Effect | None
    ongoing: Effect | None
    start_with: int


class Numbers(NamedTuple):
    turns: int
    kills_to_win: int
    zones: int
    starting_provokers: int
    pestilence_draw: int
    attackers_per_turn: int
    apothecary_hand: int
    hand_limit: int
    duo_reward: int


@dataclass(frozen=True, eq=False)
class Box:
    """A card with several copies stands several times."""

    numbers: Numbers
    healers: tuple[Healer, ...]
    attackers: tuple[Attacker, ...]
    resistance: tuple[Resistance, ...]
    villagers: tuple[Villager, ...]
    enchantments: tuple[Enchantment, ...]

    @property
    def pieces(self) -> tuple[Piece, ...]:
        return (*self.healers, *self.attackers, *self.resistance, *self.villagers, *self.enchantments)

    def plays_like(self, other: "Box") -> bool:
        return repr(self) == repr(other)

"""From a checked deck to the referee's box, and what is left out on the way."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from pnp.games.soma.cures import Roster
from pnp.games.soma.effects import INSTANT, SETUP, STANDING, effects_of
from pnp.games.soma.referee import box
from pnp.games.soma.terms import PROVOKER, abilities_of, ability_named
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.language import listing, phrase, verbatim
from pnp.model.words import fold, quote

PRINTED_ON = "simulation.pdf, of a card that is not played as it reads"
Packed = TypeVar("Packed")

# Pestilence has no purse and no healers.
APOTHECARY_ONLY = ("pay", "coins", "teach", SETUP)


def key_of(deck: Deck, card: Card) -> str:
    former = deck.former(card)
    return fold((former if former and former.kind is card.kind else card).name)


def pack(deck: Deck) -> box.Box:
    return _Packer(deck).packed()


def not_simulated(deck: Deck) -> Iterator[tuple[str, str]]:
    """Each card that says more than the referee plays, and what that is."""
    for card in deck.cards:
        name = str(card.name)
        if card["text"]:
            is_blank = card.kind.name in ("enchantment", "villager") and not effects_of(card)
            yield (
                name,
                phrase("it has free text only")
                if is_blank
                else phrase("its free text is ignored; its fields are played"),
            )
        for ability in card["abilities"] or ():
            if not ability_named(ability):
                yield name, phrase("the game has no ability {ability}", ability=verbatim(quote(ability)))
        if card["occupation"] not in (None, "mercenary") and not card["skill"]:
            yield (
                name,
                phrase(
                    "it is a {occupation} with no `skill`, and an occupation alone does nothing",
                    occupation=card["occupation"],
                ),
            )
        if useless := _useless(card):
            yield (
                name,
                phrase(
                    "Pestilence has no coins or healers for {effects}",
                    effects=listing([verbatim(quote(key)) for key in useless]),
                ),
            )


def _useless(card: Card) -> list[str]:
    effect = card["effect"] or {}
    return [key for key in APOTHECARY_ONLY if card["side"] == box.PESTILENCE and effect.get(key)]


def _part(effect: Mapping[str, Any] | None, timing: Mapping[str, Any]) -> box.Effect | None:
    written = {key: value for key in timing if effect and (value := effect.get(key))}
    plain: dict[str, Any] = {
        key: str(each) if isinstance(each, str) else each for key, each in written.items()
    }
    return box.Effect(pay=effect.get("pay", 0), **plain) if effect and plain else None


class _Packer:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.roster = deck.analysed(Roster)
        self.resistance = tuple(map(self._resistance, deck.of_kind("resistance")))
        self.shunned: dict[Card, set[Card]] = {healer: set() for healer in self.roster.healers}
        for healer in self.roster.healers:
            for other in self.roster.admitted(healer, "shuns"):
                self.shunned[healer].add(other)
                self.shunned[other].add(healer)

    def packed(self) -> box.Box:
        return box.Box(
            box.Numbers(*(self.deck.numbers[name] for name in box.Numbers._fields)),
            self._copies(self._healer, "apothecary") + self._copies(self._altruist, "altruist"),
            self._copies(self._attacker, "pestilence") + self._copies(self._allergy, "allergic-villager"),
            self.resistance,
            self._copies(self._villager, "villager") + self._copies(self._pregnant, "pregnant-villager"),
            self._copies(self._enchantment, "enchantment"),
        )

    def _copies(self, packed: Callable[[Card], Packed], kind: str) -> tuple[Packed, ...]:
        return tuple(copy for card in self.deck.of_kind(kind) for copy in [packed(card)] * card.count)

    def _names(self, card: Card) -> tuple[str, str]:
        return str(card.name), key_of(self.deck, card)

    def _admitted(self, card: Card, field: str) -> int:
        return self.roster.bits(self.roster.admitted(card, field))

    def _resistance(self, card: Card) -> box.Resistance:
        return box.Resistance(*self._names(card), self._admitted(card, "blocks"), card["cubes"])

    def _healer(self, card: Card) -> box.Healer:
        bit, sigil = self.roster.bits([card]), self.roster.sigils.get(card)
        hired = card["occupation"] == "mercenary"
        return box.Healer(
            *self._names(card),
            bit=bit,
            colour=str(sigil.colour) if sigil else "",
            cost=card["cost"] or 0,
            wears=tuple(each for each in self.resistance if each.blocks & bit and not hired),
            skill=_part(card["skill"], INSTANT),
            escort=card["escort"],
            shuns=self.roster.bits(self.shunned[card]),
        )

    def _altruist(self, card: Card) -> box.Healer:
        choices = (_part(choice, INSTANT) for choice in card["choices"])
        return box.Healer(*self._names(card), choices=tuple(filter(None, choices)))

    def _attacker(self, card: Card) -> box.Attacker:
        halves = [self.roster.bits(banner.healers) for banner in self.roster.banners(card, "duo")]
        mutants = filter(None, map(self.deck.find, card["mutates_to"]))
        return box.Attacker(
            *self._names(card),
            group=str(card["class"]),
            healthy=card["attacks"] != "wounded",
            wounded=card["attacks"] != "healthy",
            joins=card["joins"],
            abilities=tuple(abilities_of(card)),
            frailty=self.roster.frailty(card),
            cornered=self.roster.frailty(card, may_escape=False),
            rewards=self._admitted(card, "rewards"),
            duo=(halves[0], halves[1]) if len(halves) == 2 else (0, 0),
            mutations=tuple(key_of(self.deck, mutant) for mutant in mutants),
            last_turn=card["last_turn"],
        )

    def _allergy(self, card: Card) -> box.Attacker:
        bars = self._admitted(card, "bars")
        return box.Attacker(*self._names(card), group=PROVOKER, allergy=True, bars=bars)

    def _villager(self, card: Card) -> box.Villager:
        benefit = card["benefit"]
        return box.Villager(
            *self._names(card), card["sex"] == "female", _part(benefit, INSTANT), _part(benefit, STANDING)
        )

    def _pregnant(self, card: Card) -> box.Villager:
        return box.Villager(*self._names(card), pregnant=True, bars=self._admitted(card, "bars"))

    def _enchantment(self, card: Card) -> box.Enchantment:
        effect = {} if _useless(card) else card["effect"] or {}
        starters = self.roster.bits(filter(None, map(self.roster.healer, effect.get(SETUP, ()))))
        return box.Enchantment(
            *self._names(card), str(card["side"]), _part(effect, INSTANT), _part(effect, STANDING), starters
        )

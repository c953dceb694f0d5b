"""Who can kill whom. The checker, the statistics, the chart and the referee all ask here."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from pnp.games.medical.subjects import Claim, drug_of
from pnp.games.overlays import layer, newest
from pnp.games.soma.sigils import BLACK, BLACK_STAR, COLOURS, Sigil, colour_of_family, parse_sigil
from pnp.games.soma.terms import ESCAPE_ARTIST, MERCENARY_COLOURS, MERCENARY_DRUGS, abilities_of
from pnp.model.cards import Card
from pnp.model.deck import Deck, rule_name
from pnp.model.places import LocatedStr, Place
from pnp.model.words import fold

BANNER_FIELDS = ("cures", "rewards", "duo", "bars", "blocks")
FIGHTING_FIELDS = ("cures", "rewards", "duo")
# Not a field: the key of a card's place where an overlay last took away a reference to it.
DROPPED = "dropped"


class Banner(NamedTuple):
    """What a banner says, and the healers that it admits: none, if it cannot be read."""

    written: LocatedStr
    sigil: Sigil | None
    healers: tuple[Card, ...]

    @property
    def star(self) -> bool:
        return bool(self.sigil and self.sigil.star)


class Frailty(NamedTuple):
    """What kills one attacker. A set of healers is a number, with the bit that the Roster gives each.

    Any of `alone` is enough. The rest of `listed` kill when they come from two of the `colours`.
    """

    listed: int
    alone: int
    colours: tuple[int, ...] = ()

    def dies_to(self, defenders: int, blocked: int = 0) -> bool:
        fighting = self.listed & defenders & ~blocked
        if fighting & self.alone:
            return True
        return bool(fighting) and sum(1 for colour in self.colours if fighting & colour) > 1


class Roster:
    def __init__(self, deck: Deck) -> None:
        self.healers = deck.of_kind("apothecary")
        self.attackers = deck.of_kind("pestilence")
        self._deck = deck
        self._bits = {healer: 1 << index for index, healer in enumerate(self.healers)}
        self.sigils: dict[Card, Sigil] = {}
        flying: dict[Sigil, list[Card]] = {}
        for healer in self.healers:
            written = parse_sigil(healer["sigil"] or "")
            if written and written.number and written.is_for_a_healer and (sigil := written.corrected()):
                self.sigils[healer] = sigil
                for flown in (sigil, Sigil(sigil.colour, star=True)):
                    flying.setdefault(flown, []).append(healer)
        self._flying = {sigil: tuple(healers) for sigil, healers in flying.items()}
        self._named = {fold(healer["drug"]): healer for healer in reversed(self.healers) if healer["drug"]}
        self._named |= {
            fold(name): healer
            for healer in reversed(self.healers)
            for name in (*healer["aliases"], healer.name)
        }
        self._banners: dict[tuple[Card, str], list[Banner]] = {}

    def healer(self, name: str) -> Card | None:
        return self._named.get(fold(name))

    def flying(self, sigil: Sigil) -> tuple[Card, ...]:
        return self._flying.get(sigil, ())

    def banner(self, written: LocatedStr, field: str = "cures") -> Banner:
        if healer := self.healer(written):
            return Banner(written, self.sigils.get(healer), (healer,))
        sigil = parse_sigil(written)
        if sigil and field == "blocks" and sigil.number is None:
            sigil = sigil._replace(star=True)
        return Banner(written, sigil, self.flying(sigil) if sigil else ())

    def banners(self, card: Card, *fields: str) -> list[Banner]:
        for field in fields:
            if (card, field) not in self._banners:
                self._banners[card, field] = [self.banner(written, field) for written in card[field] or ()]
        return [banner for field in fields for banner in self._banners[card, field]]

    def admitted(self, card: Card, *fields: str) -> dict[Card, Banner]:
        return {healer: banner for banner in self.banners(card, *fields) for healer in banner.healers}

    def cured_by(self, attacker: Card) -> dict[Card, Banner]:
        return self.admitted(attacker, "cures", "rewards")

    def kills(self, attacker: Card, defenders: Collection[Card], resistance: Collection[Card] = ()) -> bool:
        """Whether these defenders, together in its zone, kill an attacker that carries these cards."""
        blocked = self.bits(healer for card in resistance for healer in self.admitted(card, "blocks"))
        return self.frailty(attacker).dies_to(self.bits(defenders), blocked)

    def frailty(self, attacker: Card, may_escape: bool = True) -> Frailty:
        listed = self.bits(self.cured_by(attacker))
        if not may_escape or ESCAPE_ARTIST not in abilities_of(attacker):
            return Frailty(listed, listed)
        colours = (listed & self.bits(self.flying(Sigil(colour, star=True))) for colour in COLOURS)
        return Frailty(listed, self.bits(self.admitted(attacker, "rewards")), tuple(filter(None, colours)))

    def bits(self, healers: Iterable[Card]) -> int:
        return sum(self._bits.get(healer, 0) for healer in set(healers))

    def is_clear(self, card: Card, *fields: str) -> bool:
        """Whether these banners can be judged: no mistake in them, or in their healers, is still open."""
        return card.sound(*fields) and all(
            banner.healers
            and (banner.sigil != BLACK_STAR if banner.star else banner.healers[0] not in self.doubtful)
            for banner in self.banners(card, *fields)
        )

    def last_edit(self, attacker: Card, *others: str) -> Place:
        """Where its banners, or these other fields, were last touched."""
        fields = (field for field in ("cures", "rewards", *others) if field in attacker.places)
        return newest(self._deck, *([attacker.place(field) for field in fields] or [attacker.place()]))

    def family_colour(self, healer: Card) -> str | None:
        """The colour that the healer's drug calls for, if the drug is known."""
        drug = drug_of(healer)
        if drug is None:
            return None
        return BLACK if drug.name == "oxacillin" else colour_of_family(drug.family)

    def must_be_mercenary(self, healer: Card) -> bool:
        drug, sigil = drug_of(healer), self.sigils.get(healer)
        return bool(sigil and sigil.colour in MERCENARY_COLOURS or drug and drug.name in MERCENARY_DRUGS)

    @cached_property
    def owners(self) -> dict[Sigil, Card]:
        """The healer with the best right to each sigil, should several fly it."""

        def weakness(healer: Card) -> tuple[bool, bool, int]:
            misspelt = parse_sigil(healer["sigil"]) != self.sigils[healer]
            return misspelt, self.is_out_of_family(healer), layer(self._deck, healer.place("sigil"))

        return {sigil: min(healers, key=weakness) for sigil, healers in self._flying.items() if sigil.number}

    def is_out_of_family(self, healer: Card) -> bool:
        meant = "colour-family" in map(rule_name, (*self._deck.silence, *healer["silence"]))
        return not meant and self.family_colour(healer) not in (None, self.sigils[healer].colour)

    @cached_property
    def doubtful(self) -> set[Card]:
        """Healers whose sigil is a mistake. It is reported once; what follows from it is not."""
        return {
            healer
            for healer in self.healers
            if healer not in self.sigils
            or self.owners[self.sigils[healer]] is not healer
            or self.is_out_of_family(healer)
        }


def all_banners(deck: Deck) -> Iterator[tuple[Card, str, Banner]]:
    roster = deck.analysed(Roster)
    for card in deck.cards:
        for field in BANNER_FIELDS:
            yield from ((card, field, banner) for banner in roster.banners(card, field))


def is_miscoloured(banner: Banner) -> bool:
    """Whether it has a sigil's form, but none of the game's colours."""
    sigil = banner.sigil
    return bool(sigil and sigil.colour not in COLOURS and (sigil.star or sigil.number is not None))


def claims(deck: Deck) -> Iterator[Claim]:
    roster = deck.analysed(Roster)
    for attacker in roster.attackers:
        listed, dated = roster.cured_by(attacker), roster.admitted(attacker, "dated")
        for healer, banner in (roster.admitted(attacker, "duo") | listed).items():
            if banner.star and (banner.sigil == BLACK_STAR or healer in roster.doubtful):
                continue
            star, place = None, banner.written.place
            if banner.star:
                star, place = str(banner.sigil), newest(deck, place, healer.place("sigil"))
            yield Claim(attacker, healer, place, star, combined=healer not in listed, dated=healer in dated)

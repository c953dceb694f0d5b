"""The organism or drug that a card stands for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pnp.games import medicine
from pnp.model.cards import Card
from pnp.model.deck import Deck, View, rule_name
from pnp.model.places import Place

LONGEST_LABEL = 15
LONG_SHAPES = ("rod", "curved", "spiral", "filament", "club", "fusiform")


class Claim(NamedTuple):
    """That a drug works on an organism: by name, or through a `star`; alone, or `combined` with another."""

    bug: Card
    drug: Card
    place: Place
    star: str | None = None
    combined: bool = False
    dated: bool = False


def drug_of(card: Card) -> medicine.Drug | None:
    return medicine.find_drug(card["drug"] or card.name) if card.sound("drug") else None


def is_bug(card: Card) -> bool:
    return "organism" in card.kind.fields and card["side"] in (None, "pestilence") and not card["drug"]


def organism_name(card: Card) -> str | None:
    """What a bug is checked as: its `organism`, or else its own name, or else its `strain`."""
    if card["organism"] or not is_bug(card) or not card.sound("organism"):
        return card["organism"] or None
    return next((name for name in (card.name, card["strain"]) if name and _checked_as(name, None)), None)


def organism_of(card: Card) -> medicine.Organism | None:
    """A slip in the species is corrected."""
    name = organism_name(card)
    if not name:
        return None
    return _checked_as(name, card["strain"] or next(_strains_in_name(card), None))


def _strains_in_name(card: Card) -> Iterator[str]:
    """A card called MRSA means that strain, whether or not it says so twice."""
    return (word for word in card.name.split() if word in medicine.STRAINS)


@lru_cache(maxsize=8192)
def _checked_as(name: str, strain: str | None) -> medicine.Organism | None:
    organism, species = medicine.find_organism(name, strain), medicine.respelt(name)
    return replace(species, traits=species.traits | organism.traits) if organism and species else organism


def strains_of(card: Card) -> frozenset[medicine.Strain]:
    names = organism_name(card), card["strain"], *_strains_in_name(card)
    return medicine.find_strains(" ".join(filter(None, names)))


def why_not(bug: Card, drug: Card, combined: bool = False) -> str | None:
    organism, known = organism_of(bug), drug_of(drug)
    return medicine.why_not(organism, known, combined=combined) if organism and known else None


def label(card: Card) -> str:
    """The name, or where that is long the first alias, for lists on other cards."""
    short = [alias for alias in card["aliases"][:1] if len(alias) < len(card.name)]
    return short[0] if short and card["drug"] and len(card.name) > LONGEST_LABEL else card.name


def looks(card: Card, as_written: bool = False) -> View:
    """How a microbe is drawn and described. What the card does not say comes from its organism.

    So does what it says wrongly, unless that is to stay `as_written`.
    """
    organism, wrong = _drawn_as(card), () if as_written else wrong_looks(card)
    own = {field: None if field in wrong else card[field] for field in ("shape", "stain")}
    shape = own["shape"] or (organism.shape if organism else "rod")
    microbe = medicine.MICROBES.get(shape, medicine.BACTERIUM)
    is_bacterium = microbe == medicine.BACTERIUM
    return {
        "shape": shape,
        "arrangement": card["arrangement"] or (organism.arrangement if organism else "single"),
        "stain": (own["stain"] if is_bacterium else None) or (organism.stain if organism else "none"),
        "features": organism.features if organism else (),
        # A guess may be drawn, but is never printed as a fact.
        "stain_known": is_bacterium and bool(own["stain"] or organism),
        "shape_known": bool(own["shape"] or organism),
    } | ({} if is_bacterium else {"microbe": microbe})


def printed_looks(card: Card, deck: Deck) -> View:
    return looks(card, as_written="wrong-looks" in map(rule_name, (*deck.silence, *card["silence"])))


def wrong_looks(card: Card) -> list[str]:
    """The fields that its organism contradicts. Shapes shade into each other, so only a gross one counts."""
    organism, stain, shape = _drawn_as(card), card["stain"], card["shape"]
    if not organism:
        return []
    shapes = {shape, organism.shape}
    is_wrong = {
        "stain": organism.microbe == medicine.BACTERIUM
        and stain not in (organism.stain, *organism.other_stains),
        "shape": medicine.MICROBES.get(shape, medicine.BACTERIUM) != organism.microbe
        or ("coccus" in shapes and not shapes.isdisjoint(LONG_SHAPES)),
    }
    return [field for field in is_wrong if card[field] and is_wrong[field]]


def implied(card: Card) -> View:
    """What its organism says of a microbe, where the card is silent."""
    organism = _drawn_as(card)
    fields = ("shape", "arrangement", "stain") if organism else ()
    return {
        field: getattr(organism, field)
        for field in fields
        if not card[field] and (field != "stain" or organism and organism.microbe == medicine.BACTERIUM)
    }


def _drawn_as(card: Card) -> medicine.Organism | None:
    """A name is too weak a ground for printing a stain, but enough not to draw a fungus as a bacterium."""
    organism = organism_of(card)
    return organism if card["organism"] or organism and organism.microbe != medicine.BACTERIUM else None

"""The words that the medical games may print of cards which they do not have yet, such as an overlay's."""

from collections.abc import Iterator

from pnp.games.evidence.citations import facts
from pnp.games.medicine.knowledge import BACTERIUM, MICROBES, knowledge
from pnp.games.soma.sigils import FAMILIES
from pnp.games.soma.terms import ABILITIES


def words(game: str) -> Iterator[tuple[str, str]]:
    """Each with what it is."""
    known = knowledge()
    for rule in known.rules:
        yield rule.reason, "why a drug cannot work on a bug, in a quiz's key"
    for drug in (*known.drugs.values(), *(drug for _, drug in known.stems)):
        yield drug.drug_class, "a class of drugs"
    for shape in dict.fromkeys(each.shape for each in known.organisms.values()):
        yield shape, "the shape of a microbe"
    for sort in dict.fromkeys(each for each in MICROBES.values() if each != BACTERIUM):
        yield sort, "a sort of microbe"
    for citation in dict.fromkeys(fact.citation for fact in facts()):
        for text in (citation.work.name, citation.work.title, citation.table, *citation.limits):
            yield text, "the sources of the cures"
    if game == "soma":
        yield from (
            (text, "an attacker's ability") for name in ABILITIES for text in (name, ABILITIES[name].text)
        )
        yield from ((text, "a family of healers") for pair in FAMILIES.items() for text in pair if text)

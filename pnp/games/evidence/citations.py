"""What sources say of an organism and a drug. The files are read on first use."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from pnp.games import medicine
from pnp.model.language import joined, phrase

PRINTED_ON = "the sources of the cures"
RECOMMENDED, LABELLED, BREAKPOINT = (
    phrase("is recommended"),
    phrase("is a labelled indication"),
    phrase("has a breakpoint"),
)
STRONGEST_FIRST = (RECOMMENDED, LABELLED, BREAKPOINT)
WIDER_GROUP, SPECIES_ONLY = phrase("for a wider group"), phrase("for the species, not this strain")


class Work(NamedTuple):
    """`name` is short enough for a table, and `title` says enough to find it."""

    name: str
    title: str
    address: str


class Citation(NamedTuple):
    """`limits` are what narrows the statement."""

    says: str
    work: Work
    limits: tuple[str, ...] = ()
    table: str = ""

    @property
    def source(self) -> str:
        name = joined(filter(None, (self.work.name, self.table)), ", ")
        return joined([name, " (", joined(self.limits, "; "), ")"]) if self.limits else name


class Fact(NamedTuple):
    organism: str
    strain: str | None
    drug: str
    citation: Citation


def citations(
    organism: medicine.Organism, strains: Collection[medicine.Strain], drug: medicine.Drug
) -> list[Citation]:
    """One for each work, the strongest first. They say nothing of whether the pair can work."""
    resistant = [strain for strain in strains if strain not in medicine.find_strains("MSSA")]
    found: dict[Work, Citation] = {}
    for name in dict.fromkeys((organism.name, organism.name.split()[0])):
        for fact in _by_pair().get((name, drug.name), ()):
            if citation := _applied(fact, resistant):
                found.setdefault(citation.work, citation)
    return sorted(found.values(), key=lambda each: (STRONGEST_FIRST.index(each.says), len(each.limits)))


def _applied(fact: Fact, strains: Collection[medicine.Strain]) -> Citation | None:
    """Advice on a species is not for its resistant strains. A breakpoint is, since it tests any isolate.

    That is safe only where the medical check knows which drugs the strain defeats, as it does not for MDR.
    """
    citation = fact.citation
    if fact.strain:
        is_meant = set(strains) == set(medicine.find_strains(fact.strain))
        return (
            citation._replace(limits=(phrase("for {strain}", strain=fact.strain), *citation.limits))
            if is_meant
            else None
        )
    if not strains:
        return citation
    if citation.says == BREAKPOINT and all(strain.traits for strain in strains):
        return citation._replace(limits=(*citation.limits, SPECIES_ONLY))
    return None


def facts() -> Iterator[Fact]:
    for says, entries in _read("publications.yaml").items():
        for entry in entries:
            work = Work(entry["name"], entry["title"], entry["address"])
            for organisms, drugs, *limits in entry["facts"]:
                citation = Citation(says, work, tuple(limits))
                for written in organisms:
                    organism, _, strain = written.removesuffix(")").partition(" (")
                    yield from (Fact(organism, strain or None, drug, citation) for drug in drugs)
    for entry in _read("breakpoints.yaml"):
        work = _breakpoint_tables(entry["edition"])
        for drug in entry["drugs"]:
            limits = filter(None, (entry.get("limits", {}).get(drug), entry.get("group") and WIDER_GROUP))
            citation = Citation(BREAKPOINT, work, tuple(limits), entry.get("table", ""))
            yield from (Fact(organism, None, drug, citation) for organism in entry["organisms"])


def _breakpoint_tables(edition: str) -> Work:
    title = phrase(
        "{edition} breakpoints, as in the data of AMR 3.0.0 for R (Matthijs Berends and others)",
        edition=edition,
    )
    return Work(edition, title, "https://github.com/msberends/AMR")


@cache
def _by_pair() -> dict[tuple[str, str], list[Fact]]:
    index = defaultdict(list)
    for fact in facts():
        index[fact.organism, fact.drug].append(fact)
    return dict(index)


def _read(name: str) -> Any:
    return yaml.load(files(__package__).joinpath(name).read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)

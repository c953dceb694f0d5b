"""Choosing questions and their options, so that each has one right answer and no drug keeps coming back."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from pnp.games import medicine
from pnp.games.medical.subjects import drug_of, organism_of
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.language import verbatim

LETTERS = tuple(map(verbatim, "ABCD"))
WRONG_OPTIONS = len(LETTERS) - 1
# No drug is an option in more of the questions than this, while there are other bugs to ask about.
MOST_SHARE = 1 / 4


class Failure(NamedTuple):
    """A drug that cannot work on some bug."""

    drug: Card
    drug_class: str
    why: str


class Topic(NamedTuple):
    """A bug, the drugs fit to be its answer, and those fit to be wrong options."""

    bug: Card
    answers: Sequence[Card]
    failures: Sequence[Failure]


class Question(NamedTuple):
    bug: Card
    answer: Card
    wrong: tuple[Failure, ...]

    @property
    def options(self) -> tuple[Card, ...]:
        return (self.answer, *(failure.drug for failure in self.wrong))

    def reasons(self, deck: Deck) -> tuple[dict[str, object], ...]:
        """Each reason with the wrong options that it rules out, as templates see them."""
        names = defaultdict(list)
        for drug, _, why in sorted(self.wrong, key=lambda failure: deck.alphabetical(failure.drug)):
            names[why].append(drug.name)
        return tuple({"drugs": tuple(drugs), "why": why} for why, drugs in names.items())


def failures(named: Mapping[Card, Collection[Card]], drugs: Iterable[Card]) -> dict[Card, list[Failure]]:
    """For each known bug, the drugs that may be its wrong options. `named` are the drugs on each bug's card.

    That a card leaves a drug out says nothing, since cards list only some of what works. So it takes a known
    reason why the drug fails, and no card of that organism, or of a more resistant strain, may name the drug.
    """
    known = {card: drug for card in drugs if (drug := drug_of(card)) and drug.listed}
    first_cards = {drug: card for card, drug in reversed(known.items())}
    organisms = {bug: organism for bug in named if (organism := organism_of(bug))}
    claimed: dict[medicine.Organism, set[medicine.Drug | None]] = defaultdict(set)
    for bug, organism in organisms.items():
        claimed[organism].update(map(drug_of, named[bug]))

    @cache
    def failing(organism: medicine.Organism) -> list[Failure]:
        reasons = medicine.sure_failures(organism)
        listed = {drug for other in claimed if other.traits >= organism.traits for drug in claimed[other]}
        return [
            Failure(card, drug.drug_class, reasons[drug.name])
            for drug, card in first_cards.items()
            if drug.name in reasons and drug not in listed
        ]

    return {bug: failing(organism) for bug, organism in organisms.items()}


def choose(
    topics: Sequence[Topic], count: int, chance: Random, spare: Collection[Card] = ()
) -> list[Question]:
    """One question on each of `count` topics. A `spare` drug is an option only where the others run out."""
    count = min(count, len(topics))
    # Some bugs have only a few wrong options. The other bugs leave those drugs for them.
    demand: dict[Card, float] = defaultdict(float)
    for topic in topics:
        for failure in topic.failures:
            demand[failure.drug] += min(1, WRONG_OPTIONS / len(topic.failures)) * count / len(topics)
    uses: Counter[Card] = Counter()
    questions: list[Question] = []
    waiting, most = chance.sample(topics, len(topics)), math.ceil(count * MOST_SHARE)

    def ask(topic: Topic) -> Question:
        answer = min(topic.answers, key=lambda drug: uses[drug] + chance.random())
        wrong: list[Failure] = []

        def cost(failure: Failure) -> tuple[bool, bool, float]:
            # Three drugs of one class would leave the answer as the odd one out.
            alike = sum(failure.drug_class == other.drug_class for other in wrong)
            drug = failure.drug
            return (
                uses[drug] >= most,
                drug in spare,
                uses[drug] + demand[drug] / 2 + 2 * alike + chance.random(),
            )

        for _ in range(min(WRONG_OPTIONS, len(topic.failures))):
            wrong.append(min((each for each in topic.failures if each not in wrong), key=cost))
        return Question(topic.bug, answer, tuple(wrong))

    while len(questions) < count:
        passed_over = []
        for topic in waiting:
            question = ask(topic)
            if any(uses[drug] >= most for drug in question.options):
                passed_over.append(topic)
                continue
            questions.append(question)
            uses.update(question.options)
            if len(questions) == count:
                break
        waiting, most = passed_over, most + 1
    return questions

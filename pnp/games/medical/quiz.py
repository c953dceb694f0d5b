"""The study quiz at the end of a game's reference sheets."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from pnp.games.medical.questions import LETTERS, WRONG_OPTIONS, Question, Topic, choose, failures
from pnp.games.medical.subjects import why_not
from pnp.model.cards import Card
from pnp.model.deck import Deck, View

QUESTIONS = 24


def reference_quiz(
    deck: Deck,
    answers: Mapping[Card, Sequence[Card]],
    named: Mapping[Card, Collection[Card]],
    drugs: Sequence[Card],
) -> tuple[View, ...]:
    """`answers` are the drugs fit to be asked about for each bug, and `named` all that its card names."""
    topics = [
        Topic(bug, right, wrong)
        for bug, wrong in failures(named, drugs).items()
        if len(wrong) >= WRONG_OPTIONS
        and (right := [drug for drug in answers[bug] if not why_not(bug, drug)])
    ]
    return tuple(_view(deck, question) for question in choose(topics, QUESTIONS, Random(0)))


def _view(deck: Deck, question: Question) -> View:
    options = dict(zip(sorted(question.options, key=deck.alphabetical), LETTERS, strict=True))
    return {
        "bug": question.bug.name,
        "options": tuple({"letter": letter, "name": drug.name} for drug, letter in options.items()),
        "letter": options[question.answer],
        "answer": question.answer.name,
        "reasons": question.reasons(deck),
    }

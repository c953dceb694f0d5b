"""`pnp quiz`: quiz.pdf and key.pdf, drawn by the templates in templates/study."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from random import Random
from typing import NamedTuple

from pnp.games.library import LIBRARY
from pnp.games.medical.questions import LETTERS, Question, choose
from pnp.games.study.quiz_topics import Topics, topics_of
from pnp.games.study.quiz_versions import Printed, versions_of
from pnp.games.study.syllabus import author_of
from pnp.model import limits
from pnp.model.cards import Card, by_name
from pnp.model.deck import Deck, Project, View
from pnp.model.findings import DeckError, Finding, UsageError, has_errors
from pnp.model.language import joined, verbatim
from pnp.model.sizes import Size
from pnp.model.words import fold, plural, some
from pnp.pipeline.checking import translation_gaps
from pnp.pipeline.handouts import Destination, laid_out
from pnp.pipeline.loading import load
from pnp.render.pdf import render_pdf
from pnp.resources import DATABASE
from pnp.rules.runner import run_rules

# So many fill one page.
USUAL_QUESTIONS = 16


class Quiz(NamedTuple):
    """What was written for one deck. `findings` are its warnings and notes.

    Each of the `versions` is a list of questions, with the keys `number`, `bug`, `asks`, `options`, `letter`,
    `answer`, `reasons` and `added_by`. Its `subject` and `detail` are how the sheet names the bug.
    """

    folder: Path
    files: list[Path]
    versions: list[list[View]]
    remarks: list[str]
    findings: list[Finding]


def write_quizzes(
    project: Project, questions: int | None, versions: int, seed: int | str, destination: Destination
) -> list[Quiz]:
    """A deck with nothing to ask gets no files and a remark, unless no deck has anything."""
    _require_within("questions", USUAL_QUESTIONS if questions is None else questions, limits.QUIZ_QUESTIONS)
    _require_within("versions", versions, limits.QUIZ_VERSIONS)
    findings = {deck: _checked(deck) for deck in project.decks}
    if has_errors(everything := [*project.findings, *chain(*findings.values())]):
        raise DeckError(*everything)
    made = {deck: _made(deck, questions, versions, seed, destination.paper(deck)) for deck in project.decks}
    if not any(each.files for each in made.values()):
        raise UsageError("\n".join(remark for each in made.values() for remark in each.remarks))
    return [
        Quiz(
            destination.out / deck.folder_name,
            destination.write(deck, files) if files else [],
            views,
            remarks,
            [*project.findings, *findings[deck], *translation_gaps(deck)],
        )
        for deck, (files, views, remarks) in made.items()
    ]


def _checked(deck: Deck) -> list[Finding]:
    """A lesson or list need not be a game that can be played."""
    return run_rules(replace(deck, choice=deck.choice._replace(for_play=False)) if deck.choice else deck)


def _require_within(what: str, count: int, most: int) -> None:
    if not isinstance(count, int) or not 1 <= count <= most:
        raise UsageError(f"A quiz has from 1 to {most} {what}, and {count!r} is not.")


class _Made(NamedTuple):
    files: dict[str, bytes]
    versions: list[list[View]]
    remarks: list[str]


def _made(deck: Deck, wanted: int | None, versions: int, seed: int | str, paper: Size) -> _Made:
    topics = topics_of(deck, load(LIBRARY, DATABASE).decks)
    if topics is None:
        hint = "A quiz is for soma and card-battle, and for overlays, lessons and lists that have some of their bugs."
        return _Made({}, [], [f"{deck.name} has no bugs and drugs to ask about. {hint}"])
    if not topics.topics:
        return _Made({}, [], [f"{deck.name} has no bug to ask about.", *_on_left_out(topics)])
    chance = Random(ascii(str(seed)))
    questions = choose(topics.topics, wanted or USUAL_QUESTIONS, chance, topics.spare)
    views = [
        [_view(number, printed, topics, deck) for number, printed in enumerate(version, 1)]
        for version in versions_of(questions, versions, chance)
    ]
    # The key names the seed if it can, so that the quiz can be made again.
    about = {
        "seed": verbatim(str(seed)) if re.fullmatch("[ -~]{1,24}", str(seed)) else "",
        "versions": tuple(map(tuple, views)),
        "paper": paper._asdict(),
    }
    copies = ({"quiz": about, "version": n, "questions": tuple(each)} for n, each in enumerate(views, 1))
    papers = laid_out(deck, "study/quiz", paper, copies)
    (key,) = laid_out(deck, "study/key", paper, [{"quiz": about}])
    files = {
        "quiz.pdf": render_pdf(chain(*papers), f"{deck.title}: quiz"),
        "key.pdf": render_pdf(key, f"{deck.title}: answer key"),
    }
    pages = plural(max(map(len, papers)), "page")
    summary = f"{plural(len(questions), 'question')} in {plural(versions, 'version')}, of {pages} each."
    return _Made(files, views, [summary, *_remarks(questions, wanted, topics, deck)])


def _view(number: int, printed: Printed, topics: Topics, deck: Deck) -> View:
    bug, answer, _ = printed.question
    return {
        "number": number,
        "bug": bug.name,
        **_naming(bug),
        "asks": topics.asks[bug],
        "options": tuple(
            {"letter": letter, "name": drug.name}
            for letter, drug in zip(LETTERS, printed.options, strict=False)
        ),
        "letter": printed.letter,
        "answer": answer.name,
        "reasons": printed.question.reasons(deck),
        "added_by": verbatim(author_of(deck)) if (bug, answer) in topics.unchecked else None,
    }


def _naming(bug: Card) -> View:
    """What a question calls the bug, and what it adds in brackets: the species and strain, unless that is said."""
    organism, strain, name = bug["organism"], bug["strain"] or "", fold(bug.name)
    genus, _, species = fold(organism).partition(" ")
    # As in E. coli and Strep pyogenes.
    *_, start, end = "", "", *name.replace(".", " ").split()
    is_said = name in (genus, fold(organism)) or bool(start) and genus.startswith(start) and end == species
    unsaid = ["" if is_said else organism, "" if fold(strain) in name.replace(".", "") else strain]
    return {"subject": organism if name == genus else bug.name, "detail": joined(filter(None, unsaid), ", ")}


def _remarks(questions: Sequence[Question], wanted: int | None, topics: Topics, deck: Deck) -> Iterator[str]:
    if len(questions) < (wanted := wanted or USUAL_QUESTIONS):
        yield f"That is fewer than {wanted}: each bug is asked about once."
    yield from _on_left_out(topics)
    options = Counter(drug for question in questions for drug in question.options)
    if common := [
        drug.name for drug in sorted(options, key=by_name) if options[drug] > max(2, len(questions) / 3)
    ]:
        yield f"In over a third of the questions, for lack of other options: {some(common)}."
    if borrowed := [drug.name for drug in sorted(options, key=by_name) if drug in topics.spare]:
        yield f"Wrong options from the rest of the game: {some(borrowed)}."
    if own := [bug.name for bug, answer, _ in questions if (bug, answer) in topics.unchecked]:
        yield f"Check the answer yourself for {some(sorted(own))}: only {author_of(deck)} says that it works."


def _on_left_out(topics: Topics) -> list[str]:
    return [
        f"No question on {some([bug.name for bug in bugs])}: {reason}."
        for reason, bugs in topics.left_out.items()
    ]

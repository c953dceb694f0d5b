"""Work that reads the same few numbers and words on card after card is done once."""

import re
from collections.abc import Callable, Collection
from operator import itemgetter
from typing import Any, TypeVar

from pnp.expressions.evaluator import BUDGET, LANGUAGE, Scope
from pnp.model.memory import Recent
from pnp.model.places import JoinedStr, LocatedStr

Result = TypeVar("Result")

# A name, but not that of a field, filter or function.
NAME = re.compile(r"(?<![.\w|])(?<!\| )[^\W\d]\w*(?![\w(])")
READ = re.compile(rf"({NAME.pattern})(?:\.([^\W\d]\w*))?")
CONSTANT_WORDS = {"true", "false", "none", "if", "else", "and", "or", "not", "in"}
# These note where a text was typed.
TEXT_FILTER = re.compile(r"\|\s*(markup|fields)\b")
# Nothing but its type and its value tells one of these from another. An ellipsis stands for a name that is not set.
PLAIN = frozenset[type]({str, int, float, bool, type(None), type(...)})
# These also know where they were typed, which a result must not pass on to another card.
READABLE = PLAIN | {LocatedStr, JoinedStr}
MOST_MIXTURES, REMEMBERED = 16, 512
# After so many more misses than hits, looking costs more than it saves.
PATIENCE = 300


def recalled(
    work: Callable[[Scope], Result],
    code: str,
    unspelt: Collection[str] = (),
    noted: Callable[[], int] = int,
) -> Callable[[Scope], Result]:
    """`work` reads only what its `code` names, and the `unspelt` names. It is charged for each time.

    A result is kept if it read only single values, and the work has `noted` nothing more.
    """
    if TEXT_FILTER.search(code):
        return work
    reads = dict.fromkeys(READ.findall(code))
    names = [*(name for name, field in reads if not field and name not in CONSTANT_WORDS), *unspelt]
    fields, unset = [read for read in reads if read[1]], [...] * len(names)
    # The quickest way to read them, until one turns out not to be set. It gives a tuple only for two or more.
    read_all = itemgetter(*names, *names[: len(names) == 1]) if names else None
    # By the types of the values and then by the values, since 1 equals 1.0 and true.
    known: Recent[tuple[type, ...], Recent[tuple[Any, ...], tuple[Result, float] | None]] = Recent(
        MOST_MIXTURES
    )
    patience = PATIENCE

    def recall(scope: Scope) -> Result:
        nonlocal patience, read_all
        # A language notes each text that it is asked for.
        if not patience or LANGUAGE in scope:
            return work(scope)
        try:
            values = read_all(scope) if read_all else (*map(scope.get, names, unset),) if names else ()
        except KeyError:
            read_all = None
            known.clear()
            return recall(scope)
        for name, field in fields:
            holder = scope.get(name)
            values += (holder.get(field, ...) if type(holder) is dict else (),)
        alike = known.get(sorts := (*map(type, values),))
        if alike and (found := alike.get(values)) and found[1] <= (budget := scope[BUDGET]).left:
            patience += 1
            budget.left -= found[1]
            return found[0]
        patience -= 1
        if not READABLE.issuperset(sorts):
            return work(scope)
        if not alike or values not in alike:
            # The first time may include work that is never done again, and should not be charged again.
            (alike or known.keep(sorts, Recent(REMEMBERED))).keep(values, None)
            return work(scope)
        left, before = scope[BUDGET].left, noted()
        result = work(scope)
        # A key does not tell 0.0 from -0.0, which print differently.
        is_exact = (0, float) not in zip(values, sorts, strict=True)
        if is_exact and noted() == before and not _has_places(result):
            alike[values] = result, left - scope[BUDGET].left
        return result

    return recall


def _has_places(result: object) -> bool:
    """A shape or a style has none. A value may be typed text, or hold some."""
    if type(result) is tuple:
        return not PLAIN.issuperset(map(type, result))
    return type(result) not in PLAIN and not hasattr(result, "_fields")

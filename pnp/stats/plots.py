"""A deck's figures as rows of bars with their words. The terminal and the PDF show the same ones."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby

from pnp.model.deck import View
from pnp.model.language import figure, joined, listing, phrase, reworded
from pnp.model.words import MOST_NAMED, number_text
from pnp.pipeline.field_words import key_words
from pnp.stats.spreads import Value, is_telling

PRINTED_ON = "stats.pdf"
MOST_BARS, MOST_COLUMNS, MOST_BANDS, MOST_CHANCES, MOST_KINDS = 10, 12, 8, 16, 24
LONGEST_LABEL = 30


def plots(figures: View, names_flags: bool = True) -> View:
    """Each plot has a `title`, a `note`, and `bars` that each have a `label`, `copies` and whether it is `faint`."""
    piles, cost = figures["piles"], figures["cost"]
    fields = [each for each in figures["fields"] if not cost or each["field"] != cost["field"]]
    flags = [each for each in fields if len(each["values"]) == 1 and is_telling(each)]
    spreads = [_spread(each, figures) for each in fields if is_telling(each) and each not in flags]
    untold = [_short(each["label"]) for each in fields if not is_telling(each)]
    return {
        "deck": figures["deck"],
        "summary": _summary(figures),
        "kinds": _kinds(figures),
        "curves": _curves(figures),
        "hands": tuple(_hand(pile) for pile in piles if pile["hand"] < pile["copies"]),
        "spreads": (*spreads, *([_flags(flags)] if flags else [])),
        "notes": tuple(_notes(piles, untold, names_flags)),
    }


def percent(chance: float) -> str:
    """Only what is certain is 0% or 100%."""
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{math.floor(100 * chance + 0.5)}%"


def _figure(number: float) -> str:
    return figure(number_text(number))


def _named(value: Value) -> str:
    return value if isinstance(value, str) else _figure(value)


def _short(value: Value) -> str:
    def cut(text: str) -> str:
        return text if len(text) <= LONGEST_LABEL else text[: LONGEST_LABEL - 1] + "…"

    return reworded(cut, _named(value))


def _some(names: Sequence[str]) -> str:
    more = len(names) - MOST_NAMED
    rest = phrase("{number} more", number=figure(f"{more:,}"))
    return listing([*names[:MOST_NAMED], rest] if more > 1 else names)


def _cards(count: int) -> str:
    return phrase("{count} card", "{count} cards", count=count)


def _top(shown: int, total: int) -> str:
    return phrase("top {shown} of {total}", shown=shown, total=total)


def _bar(label: Value, copies: int, faint: bool = False) -> View:
    return {"label": _short(label), "copies": copies, "faint": faint}


def _plot(title: str, note: str, bars: Sequence[View]) -> View:
    return {
        "title": _short(title),
        "note": note,
        "bars": tuple(bars),
        "is_minor": True,
        "most": max(bar["copies"] for bar in bars),
    }


def _summary(figures: View) -> str:
    cards = [kind for kind in figures["kinds"] if kind["output"] == "cards"]
    copies, names = (sum(kind[key] for kind in cards) for key in ("copies", "cards"))
    words = _cards(copies)
    if names < copies:
        words = phrase("{cards}, {different} of them different", cards=words, different=names)
    if others := figures["copies"] - copies:
        return phrase(
            "{cards}, and {count} other piece", "{cards}, and {count} other pieces", cards=words, count=others
        )
    return words


def _kinds(figures: View) -> View | None:
    kinds = sorted(figures["kinds"], key=lambda kind: (kind["output"] != "cards", -kind["copies"]))
    bars = [_bar(key_words(kind["kind"]), kind["copies"], kind["output"] != "cards") for kind in kinds]
    notes = [
        _top(MOST_KINDS, len(bars))
        if bars[MOST_KINDS:]
        else phrase("{count} kind", "{count} kinds", count=len(bars))
    ]
    notes += [phrase("the faint ones are not cards")] if any(bar["faint"] for bar in bars) else []
    return _plot(phrase("Kinds"), joined(notes, "; "), bars[:MOST_KINDS]) if len(bars) > 1 else None


def _average(spread: View) -> str:
    return phrase(
        "mean {mean}, median {median}",
        mean=_figure(round(spread["mean"], 2)),
        median=_figure(spread["median"]),
    )


def _curves(figures: View) -> tuple[View, ...]:
    """One for each pile, on the same axes, unless that would leave a card out."""
    if not (cost := figures["cost"]):
        return ()
    curves = [(pile["name"], pile["cost"]) for pile in figures["piles"] if pile["cost"]]
    if len(curves) < 2 or sum(curve["copies"] for _, curve in curves) < cost["copies"]:
        curves = [(cost["label"], cost)]
    drawn = []
    for title, curve in curves:
        copies = {each["value"]: each["copies"] for each in curve["values"]}
        bars = _numbers(
            {each["value"]: copies.get(each["value"], 0) for each in cost["values"]}, MOST_COLUMNS
        )
        empty = [_bar(phrase("none"), curve["empty"], faint=True)] if cost["empty"] else []
        drawn.append(_plot(title, joined([_filled(curve), _average(curve)], "; "), bars + empty))
    return tuple(each | {"most": max(other["most"] for other in drawn)} for each in drawn)


def _spread(spread: View, figures: View) -> View:
    copies = {each["value"]: each["copies"] for each in spread["values"]}
    if spread["mean"] is not None:
        bars, remarks = _numbers(copies, MOST_BARS), [_average(spread)]
    else:
        bars = [_bar(*pair) for pair in copies.items()][:MOST_BARS]
        remarks = (
            [phrase("top {shown} of {total} values", shown=len(bars), total=len(copies))]
            if len(bars) < len(copies)
            else []
        )
    kinds = [*map(key_words, spread["kinds"])]
    whose = [" (", _short(listing(kinds)), ")"] if len(kinds) < min(3, len(figures["kinds"])) else []
    note = joined([joined([_filled(spread), *whose]), *remarks], "; ")
    return _plot(spread["label"], note, bars) | {"is_minor": spread["is_list"]}


def _filled(spread: View) -> str:
    if not spread["empty"]:
        return _cards(spread["copies"])
    filled = spread["copies"] - spread["empty"]
    return phrase(
        "{filled} of {count} card", "{filled} of {count} cards", filled=filled, count=spread["copies"]
    )


def _numbers(copies: Mapping[Value, int], most: int) -> list[View]:
    """Equal steps from the least to the greatest, so that a gap shows. What is no number comes last."""
    numbers = {value: copies[value] for value in copies if not isinstance(value, str)}
    words = [value for value in copies if isinstance(value, str)]
    label = words[0] if len(words) == 1 and len(words[0]) <= len("other") else phrase("other")
    others = [_bar(label, sum(copies[word] for word in words), faint=True)] if words else []
    low, high = min(numbers), max(numbers)
    is_whole = all(isinstance(number, int) for number in numbers)
    step = (math.gcd(*map(int, numbers)) or 1) if is_whole else 0
    if is_whole and (high - low) // step < most:
        return [
            _bar(number, numbers.get(number, 0)) for number in range(int(low), int(high) + 1, step)
        ] + others
    if len(numbers) <= most:
        return [_bar(number, times) for number, times in numbers.items()] + others
    widths = (digit * 10**power for power in count(0 if is_whole else -9) for digit in (1, 2, 5))

    def band(number: float, width: float) -> int:
        return math.floor(round(number / width, 9))

    width = next(width for width in widths if band(high, width) - band(low, width) < MOST_BANDS)
    bands: Counter[int] = Counter()
    for number, times in numbers.items():
        bands[band(number, width)] += times

    def span(n: int) -> str:
        end = joined(["" if is_whole else "<", _figure((n + 1) * width - is_whole)])
        return phrase("{low} to {high}", low=_figure(n * width), high=end)

    return [_bar(span(n), bands[n]) for n in range(band(low, width), band(high, width) + 1)] + others


def _flags(spreads: Sequence[View]) -> View:
    """Fields with one value, such as flags, share a plot."""
    ranked = sorted(
        ((each["label"], each["values"][0]) for each in spreads), key=lambda pair: -pair[1]["copies"]
    )
    bars = [
        _bar(
            label if row["value"] in ("yes", "x", "X") else joined([label, _named(row["value"])], ": "),
            row["copies"],
        )
        for label, row in ranked[: 2 * MOST_BARS]
    ]
    notes = [
        phrase("fields with one value"),
        *([_top(len(bars), len(ranked))] if ranked[len(bars) :] else []),
    ]
    return _plot(phrase("Flags"), joined(notes, "; "), bars)


def _hand(pile: View) -> View:
    groups = [
        (_short(label), [(_short(row["value"]), row) for row in rows])
        for (_, label), rows in groupby(pile["chances"], key=lambda row: (row["field"], row["label"]))
    ]
    singles = [
        (phrase("with {count} copy", "with {count} copies", count=row["copies"]), row)
        for row in pile["one_card"]
    ]
    note = phrase("a hand of {hand} from {copies} cards", hand=pile["hand"], copies=pile["copies"])
    return {
        "title": _short(pile["name"]),
        "note": phrase("{hand} (the hand is a guess)", hand=note) if pile["hand_is_assumed"] else note,
        "groups": tuple(
            {
                "title": phrase(
                    "{title} (the first {shown} of {total})", title=title, shown=MOST_CHANCES, total=len(rows)
                )
                if rows[MOST_CHANCES:]
                else title,
                "rows": tuple(_chances(label, row) for label, row in rows[:MOST_CHANCES]),
            }
            for title, rows in (*groups, (phrase("One given card"), singles))
        ),
    }


def _chances(label: str, row: View) -> View:
    return {
        "label": label,
        "copies": row["copies"],
        "expected": figure(f"{row['expected']:.1f}"),
        "at_least": tuple(row["at_least"]),
        "percents": tuple(map(percent, row["at_least"])),
    }


def _notes(piles: Sequence[View], untold: Sequence[str], names_flags: bool) -> Iterator[str]:
    if any(pile["hand_is_assumed"] and pile["hand"] < pile["copies"] for pile in piles):
        unsaid = phrase("The deck does not say how many cards a hand has.")
        yield joined([unsaid, phrase("Set that with --hand.")], " ") if names_flags else unsaid
    if whole := [_short(pile["name"]) for pile in piles if pile["hand"] == pile["copies"]]:
        yield phrase("No chances where a hand takes every card: {piles}.", piles=_some(whole))
    if untold:
        yield phrase("Not plotted, since few cards share a value: {fields}.", fields=_some(untold))

"""A text as its translator sees it: with its markup spelt out, and `{names}` for what is put into it."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pnp.expressions.functions import as_text
from pnp.model import limits
from pnp.text import conventions, markup

SPELLINGS = {markup.BOLD: "**", markup.ITALIC: "*", markup.ICON_START: "[[", markup.ICON_END: "]]"}
SPELLINGS |= {markup.NO_BREAK: "\u00a0"}
TAGS = {markup.RAISED: "sup", markup.LOWERED: "sub"}
MARK = re.compile(f"[{''.join([*SPELLINGS, *TAGS])}]")
ICON = re.compile(r"\[\[[^\[\]]*\]\]")
NAMED = re.compile(r"\{\s*(\w+)\s*\}")
COUNTED = re.compile(r"\{\s*(\w+)\s*,\s*plural\s*,")
FORM = re.compile(rf"\s*({'|'.join(conventions.PLURAL_FORMS)}|=[0-9]{{1,6}})\s*\{{")
FORMS_END = re.compile(r"\s*\}")
# With whatever a language puts between its digits.
NUMBER = re.compile(r"\d+(?:[.,\u066b\u066c\u00a0\u202f]\d+)*")
SIGNS = "†‡"
DEEPEST = 3


def spelt(text: str, has_markup: bool) -> str:
    if not has_markup:
        return text
    text = re.sub(r"(?<! )\*|\*(?! )", r"\\*", text)
    for mark, tag in TAGS.items():
        text = re.sub(f"{mark}([^{mark}]*){mark}?", rf"<{tag}>\1</{tag}>", text)
    return text.translate(str.maketrans(SPELLINGS))


def marked(text: str) -> str:
    for mark, tag in TAGS.items():
        text = re.sub(f"</?{tag}>", mark, text)
    return markup.marked_whole(text, is_open=True)[0]


def arguments_of(pattern: str) -> dict[str, list[set[str]]]:
    """Each name, with the forms of each plural that counts it. Raises ValueError on a mistake."""
    found: dict[str, list[set[str]]] = {}
    if _text_end(pattern, 0, found, 0) < len(pattern):
        raise ValueError("it has a `}` that closes nothing")
    return found


def _text_end(pattern: str, at: int, found: dict[str, list[set[str]]], depth: int) -> int:
    while at < len(pattern) and pattern[at] != "}":
        if pattern[at] != "{":
            at += 1
        elif match := NAMED.match(pattern, at):
            found.setdefault(match[1], [])
            at = match.end()
        elif (match := COUNTED.match(pattern, at)) and depth < DEEPEST:
            forms: set[str] = set()
            found.setdefault(match[1], []).append(forms)
            at = match.end()
            while form := FORM.match(pattern, at):
                forms.add(form[1])
                at = _text_end(pattern, form.end(), found, depth + 1) + 1
            if not (end := FORMS_END.match(pattern, at)) or at > len(pattern) or "other" not in forms:
                raise ValueError(
                    "its plural needs forms such as `one {# card} other {# cards}`, and then a `}`"
                )
            at = end.end()
        else:
            raise ValueError("it has a `{` that starts neither a `{name}` nor a `{name, plural, ...}`")
    return at


@lru_cache(maxsize=4096)
def _prepared(pattern: str, code: str) -> tuple[Any, dict[str, list[set[str]]]]:
    names = arguments_of(pattern)
    # To ICU an apostrophe before a brace is an escape, but to a French translator it is an apostrophe.
    return conventions.formatter(pattern.replace("'", "''"), code), names


def filled(pattern: str, arguments: Mapping[str, Any], code: str) -> str:
    """Raises ValueError if it names what is not given, or counts what is no number."""
    formatter, names = _prepared(pattern, code)
    if unknown := names.keys() - arguments.keys():
        raise ValueError(f"the original has no `{{{min(unknown)}}}`")
    values = {
        name: _count(name, arguments[name]) if names[name] else as_text(arguments[name]) for name in names
    }
    if sum(pattern.count(name) * len(str(values[name])) for name in names) > limits.TEMPLATE_TEXT_LENGTH:
        raise ValueError(f"it makes more than {limits.TEMPLATE_TEXT_LENGTH:,} characters")
    return str(formatter.format(values))


def _count(name: str, value: Any) -> int | float:
    if type(value) in (int, float) and abs(value) < 1e15:
        number: int | float = value
        return number
    if re.fullmatch("[0-9]{1,15}", as_text(value)):
        return int(value)
    raise ValueError(f"`{{{name}}}` is no number, so it has no plural")


def kept_parts(text: str, is_pattern: bool) -> dict[str, list[str]]:
    """What a translation must have too: icons, signs, names in braces and numbers.

    Each is given as it is typed, as often as it is. A name counts once, since a pronoun may stand for it.
    """
    words = ICON.sub(" ", text)
    names = arguments_of(text) if is_pattern else dict.fromkeys(NAMED.findall(words))
    signs = (each for each in words if each in SIGNS or unicodedata.category(each) == "So")
    parts: dict[str, list[str]] = {}
    for each in (*ICON.findall(text), *signs, *(f"{{{name}}}" for name in names)):
        parts.setdefault(each, []).append(each)
    for pattern in (COUNTED, FORM, NAMED) if is_pattern else (NAMED,):
        words = pattern.sub(" ", words)
    for each in NUMBER.findall(words):
        parts.setdefault("".join(str(int(digit)) for digit in re.findall(r"\d", each)), []).append(each)
    return parts

"""A language's alphabetical order, capitals, lists and plurals, as ICU has them."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import icu4py
from icu4py import messageformat

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
# Enough to meet every form that whole numbers on a card can take.
COUNTS = range(200)
LIST_TYPES = {"and": 0, "or": 1}


@cache
def _function(name: str, result: Any = ctypes.c_int32) -> Any:
    """icu4py wraps none of these, but its wheels hold all of ICU."""
    # Elsewhere than on Windows, a library is searched together with those that it needs.
    on_windows = Path(icu4py.__file__).parent.with_suffix(".libs").glob("icu*.dll")
    paths = on_windows if sys.platform == "win32" else [messageformat.__file__]
    symbol = f"{name}_{icu4py.icu_version_info[0]}"
    function = next(
        getattr(each, symbol) for each in map(ctypes.CDLL, map(str, paths)) if hasattr(each, symbol)
    )
    function.restype = result
    return function


def _call(name: str, *arguments: Any, result: Any = ctypes.c_int32) -> Any:
    status = ctypes.c_int(0)
    answer = _function(name, result)(*arguments, ctypes.byref(status))
    if status.value > 0:
        raise RuntimeError(f"ICU's {name} failed with status {status.value}")
    return answer


def _wide(text: str) -> tuple[bytes, int]:
    data = text.encode("utf-16-le", "surrogatepass")
    return data, len(data) // 2


def _read(buffer: Any, length: int) -> str:
    return bytes(buffer[: 2 * length]).decode("utf-16-le", "surrogatepass")


@cache
def is_known(code: str) -> bool:
    """Of any other language, ICU would give the ways of this computer's."""
    name_of = _function("uloc_getAvailable", ctypes.c_char_p)
    return code.partition("-")[0].encode() in map(name_of, range(_function("uloc_countAvailable")()))


def _locale(code: str) -> bytes:
    return code.encode() if is_known(code) else b"en"


@cache
def _collator(code: str) -> ctypes.c_void_p:
    return ctypes.c_void_p(_call("ucol_open", _locale(code), result=ctypes.c_void_p))


def sort_key(text: str, code: str) -> bytes:
    get = _function("ucol_getSortKey")
    key = ctypes.create_string_buffer(get(_collator(code), *_wide(text), None, 0))
    get(_collator(code), *_wide(text), key, len(key))
    return key.raw


def cased(text: str, code: str, upper: bool) -> str:
    """Turkish has a dotted capital I, and Greek capitals lose their accents."""
    data, length = _wide(text)
    # No letter becomes more than three.
    room = 3 * length + 1
    result = ctypes.create_string_buffer(2 * room)
    name = "u_strToUpper" if upper else "u_strToLower"
    return _read(result, _call(name, result, room, data, length, code.encode()))


@cache
def _list_formatter(code: str, last: str) -> ctypes.c_void_p:
    return ctypes.c_void_p(
        _call("ulistfmt_openForType", _locale(code), LIST_TYPES[last], 0, result=ctypes.c_void_p)
    )


def series(texts: Sequence[str], code: str, last: str) -> str:
    """`last` is one of LIST_TYPES."""
    if not texts:
        return ""
    data, lengths = zip(*map(_wide, texts), strict=True)
    room = sum(lengths) + 32 * len(texts)
    result = ctypes.create_string_buffer(2 * room)
    items = (ctypes.c_char_p * len(data))(*data), (ctypes.c_int32 * len(data))(*lengths), len(data)
    return _read(result, _call("ulistfmt_format", _list_formatter(code, last), *items, result, room))


def formatter(pattern: str, code: str) -> messageformat.MessageFormat:
    """Its digits are those that the rest of a card has."""
    return messageformat.MessageFormat(pattern, f"{_locale(code).decode()}@numbers=latn")


@cache
def plural_forms(code: str) -> dict[str, list[int]]:
    """Each with the counts that take it."""
    form_of = formatter(f"{{n, plural, {' '.join(f'{form} {{{form}}}' for form in PLURAL_FORMS)}}}", code)
    forms: dict[str, list[int]] = {form: [] for form in PLURAL_FORMS}
    for count in COUNTS:
        forms[form_of.format({"n": count})].append(count)
    return {form: counts for form, counts in forms.items() if counts or form == "other"}


@cache
def number_signs(code: str) -> dict[int, str]:
    """What stands for the comma and the point of 1,234.5, as a table for `str.translate`."""
    sample = formatter("{n, number}", code).format({"n": 1234567.5})
    group, *_, point = (sign for sign in sample if not sign.isdigit())
    return {ord(","): "\u00a0" if group.isspace() else group, ord("."): point}

"""JSON text to nodes. YAML's parser would not do: it refuses an emoji as JSON escapes it."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

from pnp.model import limits
from pnp.model.findings import DeckError
from pnp.model.places import Place, Source
from pnp.sources.allowance import Allowance, weight
from pnp.sources.nodes import Entries, Items, Node, Scalar
from pnp.sources.rules import limit, record_list

TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]|[^\s\[\]{}",:]+')
LINE_BREAK = re.compile("\r\n?|\n")
HALF_CHARACTER = re.compile("[\ud800-\udfff]")
Token = tuple[str, Place]


def read_json_text(path: Path, text: str, allowance: Allowance) -> Node:
    """The library checks the syntax, but gives no positions. So the tokens are found here, within the limits."""
    source = Source(str(path), path.parent, LINE_BREAK.split(text, limits.SHEET_ROWS))
    limit.enforce(len(source.lines), Place(source), "the file is too long", limits.SHEET_ROWS, "lines")
    starts = [0, *(match.end() for match in LINE_BREAK.finditer(text))]

    def locate(offset: int, length: int = 1) -> Place:
        line = bisect_right(starts, offset)
        return Place(source, line, offset - starts[line - 1] + 1, length)

    tokens, depth = [], 0
    for match in TOKEN.finditer(text):
        token, place = match[0], locate(match.start(), len(match[0]))
        depth += (token in "[{") - (token in "]}")
        if depth < 0:
            break
        limit.enforce_depth(depth, place)
        allowance.spend(0 if token in "]}" else weight(token), place)
        tokens.append((token, place))
    try:
        json.loads(text, parse_int=str, parse_float=str, strict=False)
    except json.JSONDecodeError as error:
        raise DeckError(record_list.not_json(locate(error.pos), error.msg)) from None
    return next(_nodes(iter(tokens)))


def _nodes(tokens: Iterator[Token]) -> Iterator[Node]:
    """Those up to the next closing bracket."""
    for token, place in tokens:
        if token in "]}":
            return
        if token == "[":
            yield Items([*_nodes(tokens)], place)
        elif token == "{":
            children = [*_nodes(tokens)]
            pairs = zip(children[::2], children[1::2], strict=True)
            yield Entries([(key, value) for key, value in pairs if isinstance(key, Scalar)], place)
        elif token[0] == '"':
            text = json.loads(token, strict=False) if "\\" in token else token[1:-1]
            if HALF_CHARACTER.search(text):
                raise DeckError(record_list.half_character(place))
            yield Scalar(text, place, quoted=True)
        else:
            yield Scalar(token, place)

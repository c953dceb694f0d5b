"""An SVG's CSS, rewritten into what the converters understand: no variables, and only fonts that come with pnp."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from pnp.model.words import quote
from pnp.pictures.rules.picture_feature import Feature
from pnp.pictures.svg.parsing import tag, words

COMMENT = re.compile(r"/\*.*?(\*/|\Z)", re.DOTALL)
DEFINITION = re.compile(r"(?<![\w-])(--[\w-]+)\s*:([^;}]*);?")
VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\)){0,200}))?\)")
LONGEST_VALUE, DEEPEST_VARIABLE = 200, 3

FAMILY = re.compile(r"(?<![\w-])(font-family\s*:)([^;}!]*)")
# In the shorthand, the families follow the size and the leading. The converters cannot read the leading.
SHORTHAND = re.compile(
    r"(?<![\w-])(font\s*:[^;}]{0,80}?(?:\d(?:p[xtc]|r?em|ex|[cm]m|in|%)|small|medium|large))(?:\s*/\s*[^\s;}]{1,20})?\s([^;}!]*)"
)
BODY = "Fira Sans"
BUNDLED = {name.lower(): name for name in (BODY, "Fira Sans Condensed", "Alegreya Sans", "DejaVu Sans")}
# Any font will do for these.
GENERIC = ("", "sans", "sans-serif", "system-ui")


def _rewrite(root: Element, change: Callable[[str], str], attributes: bool = False) -> None:
    for element in root.iter():
        if tag(element) == "style" and element.text:
            element.text = change(element.text)
        for key, value in element.items():
            if key == "style" or (attributes and not key.endswith("href")):
                element.set(key, change(value))


def resolve_variables(root: Element) -> None:
    """One that has several values would need the whole cascade. It is left as it stands, to be warned of."""
    values: dict[str, set[str]] = {}

    def gathered(match: re.Match[str]) -> str:
        values.setdefault(match[1], set()).add(match[2].strip())
        return ""

    def resolved(match: re.Match[str]) -> str:
        value, *others = values.get(match[1]) or [match[2] or match[0]]
        return match[0] if others or len(value) > LONGEST_VALUE else value.strip()

    def expanded(css: str) -> str:
        if "var(" not in css:
            return css
        most = 4 * len(css) + LONGEST_VALUE
        for _ in range(DEEPEST_VARIABLE):
            css = VARIABLE.sub(resolved, css) if len(css) <= most else css
        return css

    _rewrite(root, lambda css: DEFINITION.sub(gathered, COMMENT.sub("", css).replace(":root", "svg")))
    _rewrite(root, expanded, attributes=True)


def use_bundled_fonts(root: Element) -> Iterator[Feature]:
    """The converters leave out, without a word, any text whose font they lack."""
    if not any(words(element) for element in root.iter() if tag(element) == "text"):
        return
    replaced: dict[str, None] = {}

    def bundled(families: str) -> str:
        names = [name.strip().strip("'\"") for name in families.split(",")]
        if names == ["inherit"]:
            return "inherit"
        chosen = next((BUNDLED[name.lower()] for name in names if name.lower() in BUNDLED), None)
        if not chosen and names[0].lower() not in GENERIC:
            replaced[names[0]] = None
        return f"'{chosen or BODY}'"

    def declared(match: re.Match[str]) -> str:
        return f"{match[1]} {bundled(match[2])}"

    _rewrite(root, lambda css: SHORTHAND.sub(declared, FAMILY.sub(declared, css)))
    for element in root.iter():
        if element is root or "font-family" in element.attrib:
            family = element.get("font-family", "")
            element.set("font-family", bundled("" if element is root and family == "inherit" else family))
    # The two converters differ in the size that they start from.
    root.attrib.setdefault("font-size", "16")
    for name in list(replaced)[:5]:
        yield Feature(f"text in the font {quote(name)}, which prints in {BODY}", "turn its text into paths")

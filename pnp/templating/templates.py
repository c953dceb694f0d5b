"""Template files. One in the deck's own `templates` folder takes the place of the built-in one."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from pathlib import Path

from pnp.decks.settings import listed
from pnp.expressions.recall import TEXT_FILTER
from pnp.expressions.rules.template import mistake
from pnp.expressions.values import Value, entries_of, named_values
from pnp.model import limits
from pnp.model.deck import SheetSupplies
from pnp.model.findings import DeckError, Finding
from pnp.model.places import Place, Source
from pnp.model.words import quote, suggest
from pnp.resources import TEMPLATES
from pnp.sources import files
from pnp.sources.nodes import Entries, Items, Node, Scalar
from pnp.sources.rules import limit
from pnp.sources.yaml_reader import read_yaml
from pnp.templating import supplies
from pnp.templating.elements import (
    TYPE,
    WORDS,
    Element,
    Misreadings,
    project_folder,
    read_elements,
    read_settings,
)
from pnp.templating.icon_files import spelt_out
from pnp.templating.own_fonts import read_families
from pnp.text.fonts import FAMILIES, Family

NAME = re.compile(r"[\w-]{1,60}(/[\w-]{1,60})?")
COMPILED = re.compile(r"[^\w .#]|\b(if|not|and|or|in)\b")
LOOK_KEY = re.compile(r"(?<![.\w])look\b(?:\.(\w+))?")
# Names that layout itself sets, whatever a template's constants say.
SET_BY_LAYOUT = {
    "card",
    "deck",
    "game",
    "numbers",
    "printing",
    "report",
    "width",
    "height",
    "index",
    "colour",
}
SET_BY_LAYOUT |= {"variant", "title", "page", "pages"}
# What a file can lend to those that `use` it, and what it prints itself.
LIBRARIES = {"parts": "shape", "icons": "shape", "snippets": "block"}
BODIES = {"draw": "shape", "pieces": "piece", "sections": "section", "page": "shape"}


@dataclass(eq=False)
class Template:
    place: Place
    constants: dict[str, Value] = field(default_factory=dict)
    styles: dict[str, dict[str, Value]] = field(default_factory=dict)
    libraries: dict[str, dict[str, list[Element]]] = field(
        default_factory=lambda: {name: {} for name in LIBRARIES}
    )
    bodies: dict[str, list[Element]] = field(default_factory=dict)
    fonts: dict[str, Family] = field(default_factory=FAMILIES.copy)
    expressions: set[str] = field(default_factory=set)
    built_in: bool = True
    # The text of its file, and of those that it uses.
    sources: dict[str, str] = field(default_factory=dict)
    files: set[Source] = field(default_factory=set)
    # What was found in reading. Without a template that it uses, it is too incomplete to be tried.
    mistakes: list[Finding] = field(default_factory=list)
    lost_names: set[str] = field(default_factory=set)
    is_incomplete: bool = False
    has_faulty_type: bool = False

    @cached_property
    def elements(self) -> list[Element]:
        lists = (
            *self.bodies.values(),
            *(each for library in self.libraries.values() for each in library.values()),
        )
        return [inner for elements in lists for element in elements for inner in element.walk()]

    def reads(self, *names: str) -> bool:
        return not self._names.isdisjoint(names)

    @cached_property
    def _values(self) -> list[Value]:
        values = [value for element in self.elements for value in element.all_values]
        return values + [value for style in self.styles.values() for value in style.values()]

    @cached_property
    def _names(self) -> set[str]:
        return {name for value in self._values for name in value.names}

    @cached_property
    def look_keys(self) -> tuple[str, ...]:
        """What it reads of `look`. An empty key stands for any."""
        return tuple({key for value in self._values for key in LOOK_KEY.findall(value.code)})

    @cached_property
    def looks_into_text(self) -> bool:
        """Whether it may take a card's text as markup, or put fields into it."""
        return any(TEXT_FILTER.search(text) for text in self.sources.values())

    @cached_property
    def bound_names(self) -> set[str]:
        """Those that a `for`, `let` or `with` sets."""
        looped = {name for element in self.elements for name, _ in element.loops.values()}
        return looped.union(*(names for element in self.elements for names in element.bindings.values()))

    @cached_property
    def _steady(self) -> set[str]:
        """The constants that nothing ever hides."""
        return self.constants.keys() - self.bound_names - SET_BY_LAYOUT

    def varies(self, value: Value) -> bool:
        return not value.names <= self._steady

    @cached_property
    def measured_constants(self) -> dict[str, Value]:
        measured: dict[str, Value] = {}
        for name, value in self.constants.items():
            measured |= {name: value} if value.measures or value.names & measured.keys() else {}
        return measured

    def measures(self, value: Value) -> bool:
        return value.measures or not value.names.isdisjoint(self.measured_constants)

    def body(self, name: str) -> list[Element]:
        if name not in self.bodies:
            hints = ["for bare pages write `page: []`, or add `plain/sheets` to `use`"] * (name == "page")
            raise mistake(self.place, f"this template needs `{name}`", *hints)
        return self.bodies[name]


class Templates:
    def __init__(
        self, *folders: Path, sheet: SheetSupplies | None = None, stand_ins: Sequence[str] = ()
    ) -> None:
        """`stand_ins` are faces for the letters of a translation that a template's own fonts lack."""
        self._stand_ins = tuple(supplies.grouped(stand_ins))
        self.folders = (*folders, TEMPLATES.parent)
        self._sheet = sheet if sheet and (sheet.fonts or sheet.icons is not None) else None
        self._read: dict[str, Template] = {}
        self._supplied: dict[str, Template] = {}

    def get(self, name: str, asked_at: Place) -> Template:
        if name not in self._supplied:
            template = self._get(name, asked_at)
            template = self._with_supplies(template, self._sheet) if self._sheet else template
            self._supplied[name] = self._with_stand_ins(template) if self._stand_ins else template
        return self._supplied[name]

    def _with_stand_ins(self, template: Template) -> Template:
        fonts = template.fonts.items()
        return replace(
            template,
            fonts={name: own._replace(fallbacks=own.fallbacks + self._stand_ins) for name, own in fonts},
        )

    def _with_supplies(self, template: Template, sheet: SheetSupplies) -> Template:
        """A template's own icons come before the sheet's, and its own fonts after."""
        icons = template.libraries["icons"]
        if sheet.icons is not None:
            symbols = self._get("common/symbols", template.place).libraries["icons"]
            icons = symbols | supplies.icons(sheet.icons) | icons
        fonts = template.fonts | supplies.families(sheet.fonts)
        return replace(template, fonts=fonts, libraries=template.libraries | {"icons": icons})

    def _get(self, name: str, asked_at: Place, chain: tuple[str, ...] = ()) -> Template:
        if name in chain:
            raise mistake(asked_at, "these templates `use` each other without end")
        limit.enforce(
            len(chain), asked_at, "too many templates `use` each other", limits.OVERLAY_CHAIN, "in a chain"
        )
        if name not in self._read:
            documents, start = read_yaml(self.path(name, asked_at), [])
            if len(documents) != 1:
                raise mistake(start, "a template is one YAML document")
            self._read[name] = self._template(documents[0], (*chain, name))
        return self._read[name]

    def path(self, name: str, asked_at: Place) -> Path:
        for folder, suffix in product(self.folders, ("yaml", "yml")) if NAME.fullmatch(name) else ():
            path = files.inside(folder, f"templates/{name}.{suffix}")
            if path is None:
                hint = "copy it into the folder"
                raise mistake(asked_at, f"the template {name} links outside the deck's folder", hint)
            if files.is_file(path):
                return path
        folder = self.folders[0] / "templates"
        hint = suggest(
            name,
            (path.stem for path in folder.glob("*.yaml")),
            "name one under templates/, as in `common/icons`",
        )
        raise mistake(asked_at, f"there is no template {quote(name)}", hint)

    def _meant_as_use(self, document: Node, misread: Misreadings) -> Node:
        """What an unknown key such as `extends` holds, if that names templates."""
        entries = entries_of(document, []).values() if misread.findings else ()
        for _, node in entries:
            with suppress(DeckError):
                names = listed(node)
                if names and all(
                    isinstance(each, Scalar) and self.path(each.text, each.place) for each in names
                ):
                    return node
        return Items([], document.place)

    def _template(self, document: Node, chain: tuple[str, ...]) -> Template:
        misread = Misreadings()
        nodes = read_settings(document, ("use", "let", "fonts", "styles", *LIBRARIES, *BODIES), misread)
        template = Template(
            document.place,
            built_in=document.place.source.folder.resolve().is_relative_to(TEMPLATES.resolve()),
        )
        uses = nodes.get("use") or self._meant_as_use(document, misread)
        for use in uses.items if isinstance(uses, Items) else [uses]:
            used = Template(use.place, is_incomplete=True)
            with misread.reading(use):
                used = self._get(use.text if isinstance(use, Scalar) else "", use.place, chain)
            template.mistakes += [found for found in used.mistakes if found not in template.mistakes]
            template.lost_names |= used.lost_names
            template.is_incomplete |= used.is_incomplete
            template.has_faulty_type |= used.has_faulty_type
            template.files |= used.files
            template.constants |= used.constants
            template.styles |= used.styles
            template.fonts |= {
                name: family for name, family in used.fonts.items() if family is not FAMILIES.get(name)
            }
            template.bodies |= used.bodies
            template.expressions |= used.expressions
            template.sources |= used.sources
            template.built_in &= used.built_in
            for name in LIBRARIES:
                template.libraries[name] |= used.libraries[name]
        _weigh(document, template.expressions)
        template.sources[chain[-1]] = "\n".join(document.place.source.lines)
        template.files.add(document.place.source)
        for key, node in nodes.items():
            with misread.reading(node):
                _read_key(template, key, node, misread)
        entries = [each.misread for each in template.elements if each.place.source is document.place.source]
        for each in (misread, *entries):
            template.mistakes += each.findings
            template.lost_names |= each.lost_names
        template.mistakes = limit.distinct(template.mistakes)
        return template


def _read_key(template: Template, key: str, node: Node, misread: Misreadings) -> None:
    found = len(misread.findings)
    if key == "let":
        template.constants |= named_values(node, misread.findings)
    elif key == "fonts":
        template.fonts |= _families(node, template.fonts, misread)
    elif key == "styles":
        for name, (_, style) in entries_of(node, misread.findings).items():
            template.styles[name] = {}
            with misread.reading(style):
                template.styles[name] = _style(style, misread)
    elif key in LIBRARIES:
        for name, (_, part) in entries_of(node, misread.findings).items():
            template.libraries[key][name] = []
            with misread.reading(part):
                template.libraries[key][name] = read_elements(
                    spelt_out(part) if key == "icons" else part, LIBRARIES[key]
                )
    elif key in BODIES:
        template.bodies[key] = read_elements(node, BODIES[key])
    template.has_faulty_type |= key in ("fonts", "styles") and len(misread.findings) > found


def _families(node: Node, inherited: dict[str, Family], misread: Misreadings) -> dict[str, Family]:
    """If one has a mistake, each is read alone, and the body font stands in for them all."""
    folder, entries = project_folder(node.place), entries_of(node, [])
    try:
        return read_families(node, folder, inherited)
    except DeckError as error:
        if error.is_limit:
            raise
        misread.findings += error.findings
    stand_ins = dict.fromkeys(entries, FAMILIES["body"])
    for entry in entries.values():
        with misread.reading(entry[0]):
            read_families(Entries([entry], node.place), folder, inherited | stand_ins)
    return stand_ins


def _weigh(document: Node, expressions: set[str]) -> None:
    """Adds the file's expressions to those of what it uses, since compiling them is work too."""
    values = 0
    waiting = [document]
    while waiting:
        node = waiting.pop()
        values += 1
        limit.enforce(values, node.place, "the template is too large", limits.TEMPLATE_VALUES, "values")
        if not isinstance(node, Scalar):
            waiting += node.items if isinstance(node, Items) else [value for _, value in node.entries]
        elif COMPILED.search(node.text):
            expressions.add(node.text)
    weight = sum(1 + len(expression) // 100 for expression in expressions)
    limit.enforce(
        weight, document.place, "the template is too large", limits.TEMPLATE_EXPRESSIONS, "expressions"
    )


def _style(node: Node, misread: Misreadings) -> dict[str, Value]:
    return {key: Value(value, key in WORDS) for key, value in read_settings(node, TYPE[1:], misread).items()}

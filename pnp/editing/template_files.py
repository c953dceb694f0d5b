"""Finding a template's entry, and copying a built-in template into the project when it is first edited."""

from pathlib import Path
from typing import NamedTuple

from pnp.editing.change import BuiltIn, Change, Refused
from pnp.editing.yaml_file import YamlFile
from pnp.editing.yaml_tree import Node
from pnp.model.deck import Deck
from pnp.model.findings import DeckError
from pnp.model.places import Place
from pnp.resources import DATABASE, is_built_in
from pnp.sources import files
from pnp.templating.elements import LANGUAGE, NESTED, project_folder
from pnp.templating.templates import BODIES, LIBRARIES, Templates


class EntryId(NamedTuple):
    """`template` is a name such as `trading/card`, so it still holds once that is copied into the project."""

    template: str
    line: int
    column: int


def entry_id(place: Place) -> EntryId:
    """Of a shape's `origin.entry`."""
    path = Path(place.source.name).relative_to(project_folder(place) / "templates")
    return EntryId(path.with_suffix("").as_posix(), place.line, place.column)


def templates_of(deck: Deck) -> Templates:
    return Templates(deck.place.source.folder, *filter(None, [deck.game.folder]))


class TemplateFile(YamlFile):
    def __init__(self, deck: Deck, name: str) -> None:
        try:
            super().__init__(templates_of(deck).path(name, deck.place).absolute())
        except DeckError as error:
            raise Refused(f"The template cannot be opened: {error.findings[0].message}.") from None
        self._project, self._home = (
            deck.place.source.folder.absolute(),
            self.path.parents[1 + name.count("/")],
        )
        self._has_no_project = is_built_in(self._project) or Path(deck.place.source.name) == DATABASE
        # It is built in, or belongs to the game beneath.
        self.is_borrowed = self._home != self._project or self._has_no_project

    def entry(self, entry: EntryId) -> tuple[Node, str, str]:
        """With its sort, such as `shape`, and its type, such as `text`."""
        is_inside = 0 < entry.line < len(self.tree.line_starts)
        for node in self.tree.starting_at(entry.line, entry.column) if is_inside else ():
            holder = node.parent
            if node.sort != "mapping" or not holder or holder.sort != "list" or not holder.parent:
                continue
            library = holder.parent.name if holder.parent.parent in self.tree.documents else ""
            sort = LIBRARIES.get(library) or (NESTED | BODIES).get(holder.name, "")
            if types := [key for key in node.entries() if key in LANGUAGE.get(sort, ())]:
                return node, sort, "art" if "art" in types else types[0]
        raise Refused(f"The template {entry.template} has no entry to edit at line {entry.line}.")

    def change(self) -> Change:
        if (text := self.edited()) == self.text:
            return {}
        if self._has_no_project:
            raise BuiltIn
        copy = self._project / self.path.relative_to(self._home)
        return (self._files_named() if self.is_borrowed else {}) | {copy: self.encoded(text)}

    def _files_named(self) -> Change:
        """A copy looks for its fonts and pictures in the project. A font's licence goes with it."""
        nodes = (node for document in self.tree.documents for node in document.walk())
        names = {
            node.text for node in nodes if {"fonts", "picture", "icons"} & {n.name for n in node.upwards()}
        }
        paths = [path for name in sorted(names) if "." in name and (path := files.inside(self._home, name))]
        paths = [path for path in paths if files.is_file(path)]
        paths += [
            text for path in paths if path.parent != self._home for text in sorted(path.parent.glob("*.txt"))
        ]
        copies = {self._project / path.relative_to(self._home): path for path in paths}
        return {copy: path.read_bytes() for copy, path in copies.items() if not copy.exists()}

"""The files that one edit touches."""

from pathlib import Path

from pnp.editing.change import BuiltIn, Change, ReadOnly, Stale
from pnp.editing.csv_file import CsvFile
from pnp.editing.yaml_file import YamlFile
from pnp.editing.yaml_tree import Node
from pnp.model.deck import Deck
from pnp.model.places import Place, Source
from pnp.resources import comes_with_pnp, is_built_in
from pnp.sources import files


def path_of(source: Source) -> Path:
    return Path(source.name).absolute()


class OpenFiles:
    """Each is opened once, and must still be as the deck was loaded from it."""

    def __init__(self) -> None:
        self._yaml: dict[Path, YamlFile] = {}
        self._csv: dict[Path, CsvFile] = {}

    def yaml(self, source: Source) -> YamlFile:
        path = path_of(source)
        if path not in self._yaml:
            if not files.is_file(path) or files.LINE_BREAK.split(files.read_text(path)) != list(source.lines):
                raise Stale(path)
            self._yaml[path] = YamlFile(path)
        return self._yaml[path]

    def csv(self, sheet: Source) -> CsvFile:
        path = path_of(sheet)
        if not sheet.delimiter:
            raise ReadOnly(path)
        if not files.is_file(path):
            raise Stale(path)
        if path not in self._csv:
            self._csv[path] = CsvFile(path, sheet)
        return self._csv[path]

    def path_to(self, place: Place) -> tuple[YamlFile, list[Node]]:
        file = self.yaml(place.source)
        return file, file.tree.path_to(place.line, place.column)

    def document(self, deck: Deck) -> tuple[YamlFile, Node]:
        """A file may hold several decks."""
        file, path = self.path_to(deck.place)
        return file, path[0]

    def change(self) -> Change:
        change = {}
        opened: list[YamlFile | CsvFile] = [*self._yaml.values(), *self._csv.values()]
        for file in opened:
            if (text := file.edited()) != file.text:
                if comes_with_pnp(file.path) or is_built_in(file.path.parent):
                    raise BuiltIn
                change[file.path] = file.encoded(text)
        return change

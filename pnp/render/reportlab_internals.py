"""All that reaches into ReportLab's private objects. pyproject.toml has the versions that it is tested with.

A canvas holds a whole file in memory, and gives a form no gradients or transparency. So objects go to the file
one by one, as soon as they are made.
"""

import os
import zlib
from collections.abc import Mapping
from functools import partial
from typing import IO, Any

from reportlab.pdfbase import pdfdoc

from pnp.workers import only_in_parent

VERSION = (1, 7)


class PdfFile:
    """Takes dicts, lists, numbers and references. A str or bytes is PDF as it stands, such as `/Name`."""

    def __init__(self, output: IO[bytes], is_temporary: bool = False) -> None:
        self._output, self._writer = output, os.getpid()
        # Packing what is read once and thrown away only costs time.
        self.compressed = partial(zlib.compress, level=0 if is_temporary else zlib.Z_DEFAULT_COMPRESSION)
        self._document: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=VERSION)
        self._document.idToObjectNumberAndVersion.clear()
        self._offset = output.write(pdfdoc.PDFFile(VERSION).format(self._document))

    def only_in_writer(self) -> None:
        """Goes before each step of drawing that adds an object, a name or a code. A worker has only a copy."""
        only_in_parent(self._writer)

    def reserve(self) -> Any:
        """A reference to an object that is yet to be put."""
        assert os.getpid() == self._writer
        numbers = self._document.idToObjectNumberAndVersion
        name = f"R{len(numbers) + 1}"
        numbers[name] = len(numbers) + 1, 0
        return pdfdoc.PDFObjectReference(name)

    def spelt(self, reference: Any) -> bytes:
        """A reference as it stands in the file."""
        return bytes(reference.format(self._document))

    def put(self, value: Any, reference: Any = None) -> Any:
        reference = reference or self.reserve()
        self._document.idToOffset[reference.name] = self._offset
        data = pdfdoc.PDFIndirectObject(reference.name, _converted(value)).format(self._document)
        self._offset += self._output.write(data)
        return reference

    def put_stream(self, entries: Mapping[str, Any], data: bytes, reference: Any = None) -> Any:
        """Compresses the data, unless the entries name its `Filter`."""
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, self.compressed(data)
        return self.put(pdfdoc.PDFStream(_converted(entries), data), reference)

    def close(self, catalog: Mapping[str, Any], info: Mapping[str, Any]) -> None:
        document, root, about = self._document, self.put(catalog), self.put(info)
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, list(document.idToObjectNumberAndVersion))
        size = len(document.idToObjectNumberAndVersion) + 1
        trailer = pdfdoc.PDFTrailer(self._offset, size, Root=root, Info=about)
        self._output.write(table.format(document) + trailer.format(document))


def pdf_string(text: str) -> Any:
    return pdfdoc.PDFString(text)


def _converted(value: Any) -> Any:
    if isinstance(value, Mapping):
        return pdfdoc.PDFDictionary({key: _converted(each) for key, each in value.items()})
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArrayCompact(map(_converted, value))
    return str(value).lower() if isinstance(value, bool) else value

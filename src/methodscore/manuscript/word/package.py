"""The XML parts of a .docx file. Pictures, which are most of its size, are never unpacked."""

import posixpath
import zlib
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from methodscore.errors import InputError
from methodscore.files import MEGABYTE
from methodscore.manuscript.limits import require_within

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
LARGEST_PART = 50 * MEGABYTE
_STRICT = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/math": b"http://schemas.openxmlformats.org/officeDocument/2006/math",
}
_DAMAGE = (
    BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    ValueError,
    RuntimeError,
    OSError,
    etree.XMLSyntaxError,
)


class Package:
    def __init__(self, data: bytes, source: str | Path) -> None:
        self._source = source
        try:
            self._archive = ZipFile(BytesIO(data))
            main = self._targets("").get("officeDocument", "word/document.xml")
            self.document = self._part(main)
            targets = self._targets(main)
            self.links = {key: target for key, target in targets.items() if target.startswith("http")}
            """The addresses of hyperlinks, by id."""
            self.styles, self.footnotes, self.endnotes = (
                self._part(targets[name]) if name in targets else etree.Element(name)
                for name in ("styles", "footnotes", "endnotes")
            )
        except _DAMAGE:
            raise InputError(
                source, "is damaged, cut off, too deeply nested or not a Word file; save it again as .docx"
            ) from None
        if self.document.tag != f"{W}document":
            raise InputError(source, "is not a Word document; save it as .docx or PDF")
        # Each cell of a table is a paragraph too, so these go by the higher limit.
        require_within(source, "lines", sum(1 for _ in self.document.iter(f"{W}p")))

    def _part(self, name: str) -> Element:
        with self._archive.open(name) as file:
            too_large = self._archive.getinfo(name).file_size > LARGEST_PART
            data = b"" if too_large else file.read(LARGEST_PART)
        if too_large:
            raise InputError(
                self._source, f"unpacks to more than the limit of {LARGEST_PART // MEGABYTE} MB of text"
            )
        require_within(self._source, "XML tags", data.count(b"<"))
        for strict, usual in _STRICT.items():
            data = data.replace(strict, usual)
        parser = etree.XMLParser(
            resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
        )
        return etree.fromstring(data, parser)

    def _targets(self, part: str) -> dict[str, str]:
        """What a part refers to: other parts by their kind, and web addresses by their id."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        targets = {}
        for relation in (
            self._part(listing).iter("{*}Relationship") if listing in self._archive.namelist() else ()
        ):
            target = relation.get("Target", "")
            if relation.get("TargetMode") == "External":
                targets[relation.get("Id", "")] = target
            else:
                kind = relation.get("Type", "").rpartition("/")[2]
                targets[kind] = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
        return targets

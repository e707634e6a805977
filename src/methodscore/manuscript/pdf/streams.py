"""Sizes up a PDF's compressed streams. PDFium unpacks each whole, and aborts when memory runs out."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from methodscore.errors import InputError
from methodscore.files import MEGABYTE
from methodscore.manuscript.limits import require_within

LARGEST_UNPACKED = 200 * MEGABYTE
_HARMLESS = 100_000
"""Bytes. Deflate shrinks by about 1,000 to 1 at most."""
_STEP = 1 << 14
_DICTIONARY = 1000
_NO_PAGE_CONTENT = re.compile(rb"/Height|/Length1|/EmbeddedFile|/Metadata|/Subtype\s*/(?:Image|\w+C\b)")
"""Pictures, fonts and attachments."""


def refuse_bombs(data: bytes, source: str | Path) -> None:
    size = vowels = 0
    for stream in _large_streams(data):
        for chunk in _unpacked(stream):
            size += len(chunk)
            if size > LARGEST_UNPACKED:
                limit = f"{LARGEST_UNPACKED // MEGABYTE} MB"
                raise InputError(source, f"unpacks to more than the limit of {limit}; save plots as pictures")
            if len(chunk) > 50 * _STEP and (b"Tj" in chunk or b"TJ" in chunk):
                # Drawing operators hardly use these letters, so there is at least this much text.
                vowels += sum(map(chunk.count, b"aou"))
                require_within(source, "characters of text", vowels)


def _unpacked(stream: memoryview) -> Iterator[bytes]:
    inflater = zlib.decompressobj()
    with suppress(zlib.error):  # Encrypted, or packed in another way.
        for start in range(0, len(stream), _STEP):
            yield inflater.decompress(stream[start : start + _STEP])
            if inflater.eof:
                return


def _large_streams(data: bytes) -> Iterator[memoryview]:
    position = 0
    while (start := data.find(b"stream", position)) >= 0 and (end := data.find(b"endstream", start + 6)) >= 0:
        position = end + len(b"endstream")
        if end - start > _HARMLESS:
            dictionary = data[max(start - _DICTIONARY, 0) : start].rpartition(b"obj")[2]
            if not _NO_PAGE_CONTENT.search(dictionary):
                yield memoryview(data)[data.find(b"\n", start) + 1 : end]

"""Reads a PDF into blocks."""

import re
from collections import Counter
from pathlib import Path

from methodscore.manuscript.blocks import Block, Content, Place
from methodscore.manuscript.model import Kind
from methodscore.manuscript.pdf.lines import build_lines
from methodscore.manuscript.pdf.pdfium import open_document
from methodscore.manuscript.pdf.spans import PageText
from methodscore.manuscript.pdf.spelling import Speller


def read_pdf(data: bytes, source: str | Path) -> Content:
    with open_document(data, source) as document:
        count = len(document)
        pages = [page for i in range(count) for page in PageText(document[i], i + 1).pages]
    lines = [line for page in pages for line in build_lines(page) if 0.06 < line.y / page.height < 0.94]
    speller = Speller(line.text for line in lines)
    styles = Counter((line.font, line.size) for line in lines if len(line.text) > 40)
    font, size = max(styles, key=styles.__getitem__, default=(None, 0))
    blocks: list[Block] = []
    for last, line in zip([None, *lines], lines, strict=False):
        stands_out = line.font != font and line.size >= size - 0.5 and line.lead == line.text
        if stands_out and re.fullmatch(r"[\d. ]*[A-Z][A-Za-z ,-]{4,60}", line.text):
            blocks.append(Block(Kind.HEADING, line.text, places=[Place(0, line.page)]))
        elif (
            last
            and blocks[-1].kind is Kind.TEXT
            and last.size == line.size
            and not (last.text.endswith(".") and last.right < line.right - 10)
        ):
            blocks[-1].text = speller.join(blocks[-1].text, line.text) + line.text
        else:
            blocks.append(Block(Kind.TEXT, line.text, places=[Place(0, line.page)]))
    return Content(blocks, pages=count)

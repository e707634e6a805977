"""Writes an outline as a Word file: the same bytes for the same outline."""

from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from docx.shared import Emu, Mm, Pt, RGBColor
from docx.table import _Cell, _Row
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from methodscore.checklist.scoring import Score
from methodscore.plain import printable
from methodscore.report.document import outline as blocks
from methodscore.report.document.word_styles import ACCENT, LOOKS, MUTED, RULE, WASH, blank_document, element
from methodscore.report.pipeline import pipeline_words
from methodscore.tables.writing import undated

TAG_COLOURS = {"major": "A3261C", "no": "A3261C", "minor": "855400", "partial": "855400", "yes": "1C6444"}
BAR_POINTS = 130


def to_word(outline: blocks.Outline, reference: Path | None = None) -> bytes:
    writer = _Writer(reference)
    writer.paragraph("Subtitle", outline.purpose)
    writer.paragraph("Title", outline.title)
    for notice in outline.notices:
        writer.paragraph("Notice", notice)
    for block in outline.blocks:
        writer.block(block)
    writer.paragraph("Small Print", " ".join(outline.colophon))
    saved = BytesIO()
    writer.document.save(saved)
    return undated(saved.getvalue())


class _Writer:
    def __init__(self, reference: Path | None) -> None:
        self.document = blank_document(reference)
        # python-docx searches every style each time that one is given by name.
        self.style_ids = {name: self.document.styles[name].style_id for name in LOOKS}

    def paragraph(self, style: str, text: str = "", cell: _Cell | None = None) -> Paragraph:
        paragraph = cell.paragraphs[0] if cell else self.document.add_paragraph()
        paragraph._p.style = self.style_ids[style]
        if text:
            _run(paragraph, text)
        return paragraph

    def block(self, block: blocks.Block | blocks.Bars | blocks.Picture, in_item: bool = False) -> None:
        match block:
            case blocks.Heading():
                self.paragraph(f"Heading {block.level - 1}", block.text)
            case blocks.Text():
                paragraph = self.paragraph("Item Text" if in_item else "Normal")
                if block.lead:
                    _run(paragraph, f"{block.lead}: ", bold=True)
                _run(paragraph, block.text.strip(), MUTED if block.aside else "")
            case blocks.Quote(passage):
                paragraph = self.paragraph("Item Quote" if in_item else "Quote", f"“{passage.quote}”")
                if passage.place:
                    _run(paragraph, f" ({passage.place})", MUTED).font.size = Pt(8.5)
            case blocks.Comments() | blocks.Items():
                for point in block.points:
                    self.point(point, isinstance(block, blocks.Items))
            case blocks.Facts():
                for row, (name, fact) in zip(self.rows((32, 68), len(block.rows)), block.rows, strict=True):
                    _run(self.paragraph("Table Text", cell=row.cells[0]), name, bold=True)
                    self.paragraph("Table Text", fact, row.cells[1])
            case blocks.Figures():
                for figure in block.figures:
                    self.paragraph("Heading 2", figure.title)
                    self.block(figure)
            case blocks.Bars():
                for row, bar in zip(self.rows((50, 34, 16), len(block.rows)), block.rows, strict=True):
                    self.paragraph("Table Text", bar[0], row.cells[0])
                    _bar(self.paragraph("Table Text", cell=row.cells[1]), bar[2])
                    self.paragraph("Table Text", bar[1], row.cells[2])
            case blocks.Picture():
                self.paragraph("Normal", pipeline_words(block.stages))
            case blocks.Table():
                self.table(block)

    def point(self, point: blocks.Point, is_item: bool) -> None:
        if is_item:
            paragraph = self.paragraph("Item", f"{point.label or '•'}\t")
            _run(paragraph, point.title, bold=bool(point.label))
            paragraph.paragraph_format.keep_with_next = bool(point.body)
        else:
            paragraph = self.paragraph("Heading 2", f"{point.label} {point.title}".strip())
        for tag in point.tags:
            run = _run(paragraph, f" · {tag.text}", TAG_COLOURS.get(tag.kind, MUTED))
            run.bold, run.font.size = tag.kind in TAG_COLOURS, Pt(9.5)
        for part in point.body:
            self.block(part, is_item)
        for voice in point.voices:
            self.point(voice, is_item=True)

    def table(self, table: blocks.Table) -> None:
        length = 1 + sum(bool(title) + len(lines) for lines, title in table.groups)
        rows = iter(self.rows(table.shares or [100 // len(table.header)] * len(table.header), length))
        header = next(rows)
        header._tr.get_or_add_trPr().append(element("tblHeader"))
        for cell, name in zip(header.cells, table.header, strict=True):
            _run(self.paragraph("Table Text", cell=cell), name, bold=True)
        for lines, title in table.groups:
            if title:
                first, *_, last = next(rows).cells
                first.merge(last)._tc.get_or_add_tcPr().append(element("shd", val="clear", fill=WASH))
                heading = self.paragraph("Table Text", cell=first)
                heading.paragraph_format.keep_with_next = True
                _run(heading, title, ACCENT, bold=True)
            for line in lines:
                for cell, text in zip(next(rows).cells, line, strict=True):
                    self.paragraph("Table Text", text, cell)

    def rows(self, shares: Sequence[int], length: int) -> list[_Row]:
        """The rows of a new table, ruled across."""
        if not length:
            return []
        table = self.document.add_table(0, len(shares))
        table.autofit = False
        rules = (element(side, val="single", sz="4", color=RULE) for side in ("bottom", "insideH"))
        table._tbl.tblPr.insert_element_before(element("tblBorders", *rules), "w:tblLayout")
        width = sum(column.width or Mm(30) for column in table.columns)
        for column, share in zip(table.columns, shares, strict=True):
            column.width = Emu(width * share // 100)
        rows = [table.add_row() for _ in range(length)]
        for row in rows:
            row._tr.get_or_add_trPr().append(element("cantSplit"))
        return rows


def _run(paragraph: Paragraph, text: str, colour: str = "", bold: bool = False) -> Run:
    run = paragraph.add_run(printable(text))
    if bold:
        run.bold = True
    if colour:
        run.font.color.rgb = RGBColor.from_string(colour)
    return run


def _bar(paragraph: Paragraph, score: Score) -> None:
    """Shaded tabs: they need no font, and a screen reader passes over them."""
    if score.low is None or score.high is None:
        return
    ends = (0, score.low, score.high, 100)
    for (start, end), colour in zip(pairwise(ends), (ACCENT, "9DB4CB", WASH), strict=True):
        if end > start:
            paragraph.paragraph_format.tab_stops.add_tab_stop(Pt(BAR_POINTS * end / 100))
            run = paragraph.add_run("\t")
            run.font.size = Pt(8)
            run._r.get_or_add_rPr().append(element("shd", val="clear", fill=colour))

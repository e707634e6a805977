"""From the spans on a document's pages to its blocks."""

from methodscore.manuscript.blocks import Content
from methodscore.manuscript.pdf.floats import mark_floats
from methodscore.manuscript.pdf.flow import make_blocks
from methodscore.manuscript.pdf.furniture import cover_pages, strip_furniture
from methodscore.manuscript.pdf.ligatures import restore_ligatures
from methodscore.manuscript.pdf.lines import build_lines, fuse
from methodscore.manuscript.pdf.numbering import number_lines, take_line_numbers
from methodscore.manuscript.pdf.order import reading_order, unweave
from methodscore.manuscript.pdf.page import Page
from methodscore.manuscript.pdf.pieces import Piece, body_typeface, cut_pieces


def lay_out(pages: list[Page]) -> Content:
    for page in pages:
        page.spans = fuse(page.spans)
    restore_ligatures(pages)
    sheets = []
    for page, numbers in zip(pages, take_line_numbers(pages), strict=True):
        unweave(page)
        sheets.append(build_lines(page))
        number_lines(sheets[-1], numbers)
    warnings = []
    if cover := cover_pages(sheets):
        last = pages[cover - 1].number
        warnings.append(
            f"Left out the submission system's cover ({'page 1' if last == 1 else f'pages 1–{last}'})."
        )
    sheets = strip_furniture(pages, sheets)[cover:]
    if not any(sheets):
        return Content([], warnings)
    body = body_typeface(sheets)
    pieces: list[Piece] = []
    for lines in sheets:
        pieces += reading_order(mark_floats(cut_pieces(lines, body), body, pieces[-1] if pieces else None))
    return Content(make_blocks(pieces, body) if pieces else [], warnings)

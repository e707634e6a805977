"""From the spans on a document's pages to its blocks."""

from methodscore.manuscript.blocks import Block
from methodscore.manuscript.pdf.floats import mark_floats
from methodscore.manuscript.pdf.flow import make_blocks
from methodscore.manuscript.pdf.furniture import cover_pages, strip_furniture
from methodscore.manuscript.pdf.ligatures import restore_ligatures
from methodscore.manuscript.pdf.lines import build_lines, fuse
from methodscore.manuscript.pdf.numbering import number_lines, take_line_numbers
from methodscore.manuscript.pdf.order import reading_order, unweave
from methodscore.manuscript.pdf.page import Page
from methodscore.manuscript.pdf.pieces import Piece, body_typeface, cut_pieces


def lay_out(pages: list[Page]) -> tuple[list[Block], int]:
    """The blocks, and how many pages in front were left out as a submission system's cover."""
    for page in pages:
        page.spans = fuse(page.spans)
    restore_ligatures(pages)
    sheets = []
    for page, numbers in zip(pages, take_line_numbers(pages), strict=True):
        unweave(page)
        sheets.append(build_lines(page))
        number_lines(sheets[-1], numbers)
    cover = cover_pages(sheets)
    last_of_cover = pages[cover - 1].number if cover else 0
    sheets = strip_furniture(pages, sheets)[cover:]
    if cover:
        # The system's heads and footers stood outside the authors' own.
        sheets = strip_furniture(pages[cover:], sheets)
    if not any(sheets):
        return [], last_of_cover
    body = body_typeface(sheets)
    pieces: list[Piece] = []
    for lines in sheets:
        pieces += reading_order(mark_floats(cut_pieces(lines, body), body, pieces[-1] if pieces else None))
    return make_blocks(pieces, body) if pieces else [], last_of_cover

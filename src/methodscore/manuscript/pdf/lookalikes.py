"""Authors' names, labels in the first pages' small print and references are often set like headings."""

from methodscore.manuscript.headings import wording
from methodscore.manuscript.model import Kind, Role
from methodscore.manuscript.pdf.headings import OPENING, Heading
from methodscore.manuscript.pdf.pieces import SAME_SIZE, Piece, Typeface


def without_lookalikes(found: dict[Piece, Heading], first_page: int, body: Typeface) -> dict[Piece, Heading]:
    names = {piece: wording(piece.text[: heading.length]) for piece, heading in found.items()}
    later = {heading.look for piece, heading in found.items() if piece.lines[0].page > first_page + 1}
    before_sections = any(words.name for words in names.values())
    in_references = False
    kept: dict[Piece, Heading] = {}
    for piece, words in names.items():
        look = found[piece].look
        is_section = words.name not in (None, Role.DECLARATIONS, Role.SUPPLEMENT)
        if not (is_section or OPENING.match(f"{words.words}:")):
            is_front = before_sections and piece.lines[0].page == first_page and words.depth != 1
            is_small_print = piece.size < body.size - 0.9 and later and look not in later
            if is_front or is_small_print:
                continue
        is_entry = look.is_run_in or piece.text.endswith(".") or piece.size < body.size - SAME_SIZE
        if in_references and is_entry and not words.name:
            continue
        before_sections = before_sections and not (is_section or words.depth == 1)
        in_references = words.name is Role.REFERENCES
        kept[piece] = found[piece]
    return kept


def is_marginal_declaration(piece: Piece, first_page: int, body: Typeface) -> bool:
    """“Funding: …” in an opening page's small print belongs at the end; here it would cut a section."""
    if piece.kind is not Kind.TEXT or piece.lines[0].page > first_page + 1 or piece.size > body.size - 0.9:
        return False
    label, colon, statement = piece.text.partition(": ")
    return bool(colon and statement) and wording(label).name is Role.DECLARATIONS

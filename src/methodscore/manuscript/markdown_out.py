"""Shows a manuscript as it was read, in Markdown."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from methodscore.manuscript.characters import normalise
from methodscore.manuscript.model import Kind, Manuscript, Sentence

# What would act as markup. An underscore inside a word and a lone "<" or "*" between spaces do not.
_INLINE = re.compile(
    r"[\\`]|(?<! )\*|\*(?! )|(?<!\w)_|_(?!\w)|<(?=[A-Za-z/!?])|\](?=[(:])|&(?=#?\w+;)|~(?=~)"
)
_MARKUP = re.compile(rf"{_INLINE.pattern}|^[#>+=|~-]")
_WORD = re.compile(r"\w+")


def to_markdown(manuscript: Manuscript) -> str:
    """Comments give each section's role, and the name of each supplement."""
    paths = {source.name: source.path for source in manuscript.supplements}
    parts, role, supplement = [], None, None
    for _, group in groupby(manuscript.sentences, lambda sentence: sentence.paragraph):
        sentences = list(group)
        first = sentences[0]
        if first.supplement and first.supplement != supplement:
            parts.append(f"---\n\n# Supplement: {_escape(first.supplement)}")
        if first.section.role is not role:
            parts.append(f"<!-- {first.section.role} -->")
        role, supplement = first.section.role, first.supplement
        text = _escape(" ".join(sentence.text for sentence in sentences))
        if first.kind is Kind.TABLE_ROW:
            parts.append(_table(sentences, paths[supplement] if supplement else manuscript.source.path))
        elif first.kind is Kind.TITLE:
            parts.append(f"# {text}")
        elif first.kind is Kind.HEADING:
            parts.append(f"{'#' * min(len(first.section.headings) + 1, 6)} {text}")
        else:
            parts.append(f"> {text}" if first.kind is Kind.CAPTION else text)
    return "\n\n".join(parts) + "\n"


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _printed_grid(rows: Sequence[Sentence], path: Path | None) -> list[list[str]] | None:
    """A PDF table's cells, unless they lose or split any word of the rows that are analysed."""
    if path is None or rows[0].page is None:
        return None
    from methodscore.manuscript.pdf.grid import table_grid

    grid = [[normalise(cell) for cell in row] for row in table_grid(path, rows) or []]
    shown = Counter(_WORD.findall(" ".join(cell for row in grid for cell in row)))
    return grid if shown >= Counter(_WORD.findall(" ".join(row.text for row in rows))) else None


def _table(rows: Sequence[Sentence], path: Path | None) -> str:
    grid = _printed_grid(rows, path) or [list(row.cells or [row.text]) for row in rows]
    width = max(map(len, grid))
    grid[0] += [""] * (width - len(grid[0]))
    lines = [" | ".join(_INLINE.sub(r"\\\g<0>", cell).replace("|", r"\|") for cell in row) for row in grid]
    lines.insert(1, " | ".join(["---"] * width))
    return "\n".join(f"| {line} |" for line in lines)

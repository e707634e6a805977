"""From a reader's blocks to sentences, the same way for every format."""

from bisect import bisect_right
from collections.abc import Sequence

from methodscore.manuscript.blocks import Block, Place
from methodscore.manuscript.characters import normalise
from methodscore.manuscript.model import Kind, Section, Sentence
from methodscore.manuscript.sentences import cut, cut_to_size


def normalised(blocks: Sequence[Block]) -> list[Block]:
    """The blocks that hold any text, in plain characters."""
    result = []
    for block in blocks:
        if text := normalise(block.text):
            places = block.places if len(text) == len(block.text) else _moved_places(block)
            result.append(Block(block.kind, text, block.level, places, tuple(map(normalise, block.cells))))
    return result


def _moved_places(block: Block) -> list[Place]:
    places, start, offset = [], 0, 0
    for place in block.places:
        piece = block.text[start : place.offset]
        offset += len(normalise(piece)) + piece[-1:].isspace()
        places.append(place._replace(offset=offset))
        start = place.offset
    return places


def add_sentences(
    sentences: list[Sentence], blocks: Sequence[Block], sections: Sequence[Section], supplement: str | None
) -> None:
    paragraph = sentences[-1].paragraph if sentences else -1
    previous = None
    for block, section in zip(blocks, sections, strict=True):
        kind = block.kind
        paragraph += not (kind is previous is Kind.TABLE_ROW)
        previous = kind
        offsets = [place.offset for place in block.places]
        for offset, text in cut(block.text) if kind in (Kind.TEXT, Kind.CAPTION) else cut_to_size(block.text):
            _, page, line = (
                block.places[max(bisect_right(offsets, offset) - 1, 0)] if offsets else (0, None, None)
            )
            cells = block.cells if len(text) == len(block.text) else ()
            sentences.append(
                Sentence(len(sentences), text, kind, paragraph, section, page, line, supplement, cells)
            )

from hypothesis import given, settings
from hypothesis import strategies as st

from methodscore.manuscript.pdf.layout import lay_out
from methodscore.manuscript.pdf.page import BROKEN, Font, Page, Span

FONTS = [Font("Text"), Font("Text"), Font("Bold", bold=True), Font("Italic", italic=True)]
PHRASES = [
    *(
        "Methods",
        "References",
        "Abstract:",
        "2.1 Data. ",
        "II. ",
        "Table 1",
        "Fig. 2.",
        "See Table 1.",
        "(3)",
    ),
    *("1", "2", "3", "²", "•", "|", "-", " ", "", ".", f"normal{BROKEN}", "\ud835", "\x05", "[4] ", "n = 5"),
    "the data were split by patient into two sets of which the first",
    "We trained the model on the first set and then tested it once.",
]


@st.composite
def pages(draw, texts):
    """Spans mostly follow each other as in print, so that they form lines, paragraphs and tables."""
    result = []
    for number in range(1, draw(st.integers(1, 3)) + 1):
        spans, x, y = [], 60.0, 150.0
        for text in draw(st.lists(texts, max_size=25)):
            down = draw(st.sampled_from([0, 0, -3, 12, 12, 12, 24, -60]))
            x, y = (x if abs(down) < 5 else 60) + draw(st.sampled_from([0, 0, 3, 15, 250])), y + down
            size = draw(st.sampled_from([10.0, 10.0, 10.0, 7.0, 14.0]))
            spans.append(
                Span(text, x, x := x + 0.45 * size * len(text), y, size, draw(st.sampled_from(FONTS)))
            )
        result.append(Page(number, 842, spans))
    return result


@settings(max_examples=200)
@given(pages(st.sampled_from(PHRASES) | st.text(max_size=8)))
def test_any_layout_gives_well_formed_blocks(document):
    blocks, _ = lay_out(document)
    for block in blocks:
        offsets = [place.offset for place in block.places]
        assert block.text
        assert offsets[0] == 0
        assert offsets == sorted(offsets)
        assert offsets[-1] < len(block.text)
        assert all(1 <= place.page <= len(document) for place in block.places)


@settings(max_examples=100)
@given(pages(st.sampled_from(["Data", "the scans of", "We split them by patient, at random, as planned."])))
def test_no_word_is_lost_or_repeated(document):
    spans = [span for page in document for span in page.spans]
    words = [f"w{'abcdefghi'[n // 9]}{'abcdefghi'[n % 9]}x" for n in range(len(spans))]
    for span, word in zip(spans, words, strict=True):
        span.text = f"{span.text} {word} "
    text = " ".join(block.text for block in lay_out(document)[0])
    assert [text.count(word) for word in words] == [1] * len(words)

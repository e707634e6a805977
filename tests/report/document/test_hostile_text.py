"""Whatever a manuscript or a comment holds stays text."""

import html
import json
from itertools import count

import lxml.html
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from methodscore.plain import printable
from methodscore.report.document import markdown
from methodscore.report.review_report import AUDIENCES
from methodscore.review.model import Review
from tests.report.sample_reviews import first_review, report_text, second_review

HOSTILE = (
    '<img src=x onerror="alert(1)"> [p=0.03] [/b] ![a](x) a|b *c* _d_ `e` &amp; </style></svg> {{ 7*7 }}'
    " \x1b]0;title\x07\u202e\x00 end\\"
)
FIXED = {"answer", "answers", "severity", "status", "kind", "effort", "recommendation", "id", "needs"}
PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def with_text(review, text):
    """The review with every free text replaced, each still different from the others."""
    numbers = count()

    def replace(value, key=""):
        if isinstance(value, dict):
            return {name: replace(one, name) for name, one in value.items()}
        if isinstance(value, list | tuple):
            return [replace(one, key) for one in value]
        return f"{text} z{next(numbers)}" if isinstance(value, str) and key not in FIXED else value

    return Review.model_validate(replace(review.model_dump()))


def page(text, audience, format):
    reviews = [first_review()] if audience == "submission" else [first_review(), second_review()]
    report = report_text([with_text(review, text) for review in reviews], audience, format)
    assert report == printable(report)
    return report


@pytest.mark.parametrize("audience", AUDIENCES)
@pytest.mark.parametrize("format", ["html", "md"])
def test_hostile_text_adds_no_markup_and_loses_nothing(audience, format):
    def parse(text):
        report = page(text, audience, format)
        root = lxml.html.document_fromstring(PARSER.render(report) if format == "md" else report)
        # How many lines a label takes in the picture depends on its length.
        tags = [(node.tag, sorted(node.attrib)) for node in root.iter() if node.tag != "text"]
        for picture in root.findall(".//svg"):
            picture.drop_tree()
        return tags, " ".join(root.text_content().split())

    (hostile_tags, hostile_text), (tags, text) = parse(HOSTILE), parse("HARMLESS")
    assert hostile_tags == tags
    assert hostile_text == text.replace("HARMLESS", printable(HOSTILE))


@pytest.mark.parametrize("audience", AUDIENCES)
def test_hostile_text_in_word_and_json(audience):
    harmless = page("HARMLESS", audience, "docx")
    assert page(HOSTILE, audience, "docx") == harmless.replace("HARMLESS", printable(HOSTILE))
    assert json.loads(page(HOSTILE, audience, "json"))["title"].startswith(HOSTILE)


PIECES = [*"\\`*_~[]()<>!&#;|-+=:.@/ a1\n", "amp;", "<b>", "](x)", "1.", "]: x", "---", " * ", "```"]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES), max_size=10).map("".join).filter(str.strip),
    st.sampled_from(["{}", "- {}", "> {}", "### {}", "a\n{}", "- a\n  {}", "a {} b", "| a |\n|---|\n| {} |"]),
)
def test_markdown_keeps_any_text_as_it_is(text, place):
    def rendered(value):
        return PARSER.render(markdown.settle(place.format(markdown.escape(value))))

    expected = html.escape(" ".join(text.split()), quote=False)
    assert rendered(text) == rendered("WORD").replace("WORD", expected)


@pytest.mark.parametrize("text", ["#", "C #", "[a\nb]: x", "[a]: x"])
def test_markdown_that_would_vanish(text):
    for place in ("{}", "## {}"):
        page = PARSER.render(markdown.settle(place.format(markdown.escape_lines(text, ""))))
        assert lxml.html.document_fromstring(page).text_content().strip() == text


def test_a_typed_list_needs_no_backslashes():
    text = "Two points:\n1. The split.\n2) The labels.\n\n- And one more.\n"
    assert markdown.settle(markdown.escape_lines(text, "")) == text


@pytest.mark.parametrize(
    "text",
    ["p < 0.05 & n>30, p<0.01", "[p=0.03] [12] (a)", "snake_case, 3 * 4, ~5 mm, C:\\data", "a | b", "-5 °C"],
)
def test_markdown_leaves_ordinary_writing_alone(text):
    assert markdown.settle(markdown.escape(text)) == text + "\n"

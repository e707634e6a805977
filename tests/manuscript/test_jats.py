import pytest
from hypothesis import given
from hypothesis import strategies as st

from methodscore.errors import InputError
from methodscore.manuscript.jats import read_jats
from methodscore.manuscript.reading import read_manuscript

ARTICLE = """<!DOCTYPE article SYSTEM "JATS.dtd" [
<!ENTITY outside SYSTEM "{outside}"><!ENTITY own "expanded">]>
<article xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:mml="http://www.w3.org/1998/Math/MathML">
<front><article-meta><title-group><article-title>A <italic>title</italic></article-title></title-group>
<abstract><sec><title>Methods</title><p>In brief.</p></sec></abstract></article-meta></front>
<body><p>It matters.</p><sec><label>2</label><title>Methods</title>
<p>We had 300<sup><xref ref-type="bibr">4</xref></sup> cases, 1&ndash;2&outside;&own; each
(<xref rid="t">Table 1</xref>).<list><list-item><p>An item.</p></list-item></list></p>
<p>With <inline-formula><alternatives><tex-math>n=5</tex-math><mml:math><mml:mi>n</mml:mi><mml:mo>=</mml:mo>\
<mml:mn>5</mml:mn></mml:math></alternatives></inline-formula>, <ext-link xlink:href="https://example.org">code</ext-link>.</p>
</sec></body><back><ref-list><ref><element-citation><source>Journal</source><year>2020</year></element-citation></ref>
</ref-list></back><floats-group><table-wrap id="t"><label>Table 1</label><caption><p>Sets</p></caption>
<table><tr><td colspan="2">Test</td><td>90</td></tr></table></table-wrap></floats-group>
<sub-article><body><p>A referee's report.</p></body></sub-article></article>"""


def test_an_article_is_read_with_no_entity_expanded(tmp_path):
    (tmp_path / "other.txt").write_text("private", encoding="utf-8")
    (tmp_path / "a.xml").write_text(
        ARTICLE.format(outside=(tmp_path / "other.txt").as_uri()), encoding="utf-8"
    )
    manuscript = read_manuscript(tmp_path / "a.xml")
    assert [(s.section.role, s.text) for s in manuscript.sentences if s.kind != "heading"] == [
        ("front", "A title"),
        ("abstract", "In brief."),
        ("introduction", "It matters."),
        ("methods", "We had 300 [4] cases, 1–2 each (Table 1)."),
        ("methods", "An item."),
        ("methods", "Table 1. Sets"),
        ("methods", "Test | 90"),
        ("methods", "With n=5, code (https://example.org)."),
        ("references", "Journal 2020"),
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<article><body><p>cut", "cut off"),
        (b"<article>" + b"<sec>" * 5000, "nested"),
        (b"<html/>", "not a JATS"),
        (b"<article><front/></article>", "no full text"),
    ],
    ids=["cut", "deep", "other", "record"],
)
def test_refusals(data, cause):
    with pytest.raises(InputError, match=cause):
        read_jats(data, "a.xml")


TAGS = st.sampled_from(
    ["sec", "p", "title", "table-wrap", "tr", "td", "sup", "xref", "list", "fig", "alternatives"]
)
TREES = st.recursive(
    st.just("word"),
    lambda inner: st.builds("<{0}>{1}</{0}>".format, TAGS, st.lists(inner, max_size=3).map("".join)),
)


@given(TREES)
def test_any_nesting_is_read(tree):
    assert (
        read_jats(f"<article><body>{tree}<p>End.</p></body></article>".encode(), "a").blocks[-1].text.strip()
        == "End."
    )

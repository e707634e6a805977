"""Reads JATS XML, as PubMed Central and publishers give it, into blocks."""

from collections.abc import Iterator
from html.entities import html5
from pathlib import Path

from lxml import etree
from lxml.etree import _Element as Element

from methodscore.errors import InputError
from methodscore.manuscript.blocks import Block, Content, spanned, table_row, with_address
from methodscore.manuscript.characters import superscript
from methodscore.manuscript.headings import wording
from methodscore.manuscript.limits import require_within
from methodscore.manuscript.model import Kind, Role

_FLOATS = {"fig", "table-wrap", "supplementary-material"}
_SECTIONS = {
    "sec": "",
    "boxed-text": "",
    "notes": "",
    "app": "Appendix",
    "abstract": "Abstract",
    "ack": "Acknowledgements",
    "ref-list": "References",
    "glossary": "Abbreviations",
    "fn-group": "Footnotes",
    "author-notes": "Author notes",
    "funding-group": "Funding",
}
_PARAGRAPHS = {"p", "ref", "def-item", "funding-statement", "award-group", "preformat", "code", "corresp"}
_NESTED = {*_FLOATS, "list", "def-list", "boxed-text", "disp-quote", "fig-group", "table-wrap-group", "fn"}
_SILENT = {"object-id", "alt-text", "long-desc", "annotation", "annotation-xml", "institution-id"}
# Elements that stand side by side with no space between them in the file.
_SPACED = {
    "p",
    "title",
    "label",
    "break",
    "term",
    "def",
    "surname",
    "given-names",
    "disp-formula",
    "award-id",
    "institution",
}


def read_jats(data: bytes, source: str | Path) -> Content:
    article = _article(data, source)
    require_within(source, "paragraphs and table rows", sum(1 for _ in article.iter("p", "tr", "row", "sec")))
    _place_floats(article)
    blocks = [Block(Kind.TITLE, _text(title)) for title in article.findall("front//article-title")[:1]]
    for abstract in article.iterfind("front/article-meta/abstract"):
        blocks += _blocks(abstract, 0)
    if keywords := [_text(keyword) for keyword in article.iterfind("front//kwd")]:
        blocks.append(Block(Kind.TEXT, f"Keywords: {', '.join(keywords)}"))
    body = article.find("body")
    if body is None or not len(body):
        raise InputError(source, "holds no full text, only the article's record; use the PDF instead")
    names = {wording(_text(title)).name for title in body.iterfind("sec/title")}
    if body[0].tag == "p" and names and Role.INTRODUCTION not in names:
        blocks.append(Block(Kind.HEADING, "Introduction", 1))
    blocks += _blocks(body, 0)
    for part in article.xpath("front/article-meta/author-notes | front/article-meta/funding-group"):
        blocks += _blocks(part, 0)
    for statement in article.iterfind("front//custom-meta[@id='data-availability']/meta-value"):
        blocks += [Block(Kind.HEADING, "Data availability", 1), Block(Kind.TEXT, _text(statement))]
    for part in article.xpath("back | floats-group | floats-wrap"):
        blocks += _blocks(part, 0)
    return Content(blocks)


def _article(data: bytes, source: str | Path) -> Element:
    require_within(source, "XML tags", data.count(b"<"))
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(
            source,
            f"is damaged, cut off, overlong or too deeply nested XML (line {error.lineno}); get a fresh copy",
        ) from None
    for element in root.iter("{*}*"):
        if (tag := str(element.tag))[0] == "{":
            element.tag = tag.rpartition("}")[2]
    article = next(root.iter("article"), None)
    if article is None:
        raise InputError(source, "is XML but not a JATS article; use the PDF instead")
    return article


def _place_floats(article: Element) -> None:
    """Moves figures and tables from the end of the file to the paragraph that first cites them."""
    floats = {element.get("id"): element for element in article.xpath("(floats-group | floats-wrap)/*[@id]")}
    for citation in article.findall("body//p/xref") if floats else ():
        cited, paragraph = floats.pop(citation.get("rid"), None), citation.getparent()
        if cited is not None and paragraph is not None:
            paragraph.append(cited)


def _blocks(element: Element, level: int) -> Iterator[Block]:
    tag = element.tag
    if tag in _FLOATS:
        label, caption = (_text(element.find(name)).strip() for name in ("label", "caption"))
        yield Block(
            Kind.CAPTION, f"{label.rstrip('.:')}. {caption}" if label and caption else label or caption
        )
        for row in element.xpath("(.//tr | .//row)[not(ancestor::tr or ancestor::row)]"):
            yield table_row(cell for entry in row.iterchildren("{*}*") for cell in _cells(entry))
        for note in element.xpath("table-wrap-foot | p | media/caption"):
            yield Block(Kind.CAPTION, _text(note))
    elif tag in _PARAGRAPHS:
        nested: list[Element] = []
        yield Block(Kind.TEXT, _text(element, nested))
        for child in nested:
            yield from _blocks(child, level)
    else:
        if tag in _SECTIONS and (heading := _heading(element)):
            level += 1
            yield Block(Kind.HEADING, heading, level)
        for child in element:
            yield from _blocks(child, level)


def _heading(section: Element) -> str:
    title = " ".join(_text(section.find(name)) for name in ("label", "title")).strip()
    if section.tag == "app" and title and "appendix" not in title.lower():
        return f"Appendix: {title}"
    return title or _SECTIONS[str(section.tag)]


def _cells(entry: Element) -> list[str]:
    return [_text(entry), *spanned(entry.get("colspan"))]


def _text(element: Element | None, nested: list[Element] | None = None) -> str:
    """The element's words. With `nested`, the floats and lists inside it go there instead."""
    if element is None or element.tag in _SILENT:
        return ""
    if isinstance(element, etree._Entity):
        return html5.get(f"{element.name}", "") or html5.get(f"{element.name};", "")
    if element.tag == "tex-math":
        formula = (element.text or "").rpartition(r"\begin{document}")[2].partition(r"\end{document}")[0]
        return formula.strip().strip("$")
    if element.tag == "alternatives" and (formula_element := element.find("math")) is not None:
        return _text(formula_element)
    parts = [element.text or ""]
    gap = " " if element.tag in ("element-citation", "citation") else ""
    for child in element:
        if nested is not None and child.tag in _NESTED:
            nested.append(child)
        elif child.tag == "sup" or (child.tag == "xref" and child.find("sup") is not None):
            parts.append(superscript("".join(parts[-2:]), "".join(map(str, child.itertext()))))
        else:
            parts.append(_text(child, nested))
        parts.append(child.tail or gap)
    text = "".join(parts)
    link = element.get("{http://www.w3.org/1999/xlink}href", "") if element.tag == "ext-link" else ""
    text = with_address(text, link)
    return f" {text} " if element.tag in _SPACED else text

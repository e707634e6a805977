"""The empty Word document that a report is written into: ours, or a journal's own."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from methodscore.errors import InputError
from methodscore.files import MEGABYTE, read_bytes

INK, MUTED, ACCENT, RULE, WASH = "1D2733", "56616D", "1F4E79", "D5DBE1", "EEF2F6"


@dataclass(frozen=True)
class Look:
    """Sizes and distances are in points."""

    size: float = 10
    colour: str = INK
    bold: bool = False
    before: float = 0
    after: float = 4
    indent: float = 0
    hanging: float = 0
    side_rule: str = ""


LOOKS = {
    "Normal": Look(),
    "Subtitle": Look(10, ACCENT, bold=True),
    "Title": Look(18, bold=True, after=10),
    "Heading 1": Look(13, ACCENT, bold=True, before=16),
    "Heading 2": Look(11, bold=True, before=10, after=2),
    "Quote": Look(9.5, indent=12, side_rule=RULE),
    "Notice": Look(indent=8, after=6, side_rule="855400"),
    "Item": Look(before=4, after=1, indent=28, hanging=28),
    "Item Text": Look(after=2, indent=28),
    "Item Quote": Look(9.5, after=2, indent=36, side_rule=RULE),
    "Table Text": Look(9, before=2, after=2),
    "Small Print": Look(8.5, MUTED, before=16),
}


def blank_document(reference: Path | None) -> Document:
    """With every style in LOOKS. A reference file keeps its own styles, page, header and footer."""
    document = _open(reference) if reference else _plain_page()
    for name, look in LOOKS.items():
        if name not in document.styles:
            document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles["Normal"]
        elif reference:
            continue
        _restyle(document, name, look)
    # Without them the file holds no author, date or preview of another document.
    relationships = document.part.package.rels
    for key, relationship in list(relationships.items()):
        if relationship.reltype in (RELATIONSHIP_TYPE.CORE_PROPERTIES, RELATIONSHIP_TYPE.THUMBNAIL):
            del relationships[key]
    return document


def element(tag: str, *children: object, **attributes: str) -> Any:
    """For the WordprocessingML that python-docx has no call for."""
    made: Any = OxmlElement(f"w:{tag}", {qn(f"w:{key}"): one for key, one in attributes.items()})
    made.extend(children)
    return made


def _open(reference: Path) -> Document:
    data = read_bytes(reference, 20 * MEGABYTE)
    try:
        document = docx.Document(BytesIO(data))
    except Exception:
        # Damage surfaces as an error of zipfile, zlib, lxml or python-docx itself.
        raise InputError(reference, "is not a Word document; save it again as .docx") from None
    document.element.body.clear_content()
    return document


def _plain_page() -> Document:
    document = docx.Document()
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(20)
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    footer.paragraph_format.element.append(element("fldSimple", element("r"), instr="PAGE"))
    # python-docx's own file is of Word 2010, which newer ones open in "compatibility mode".
    for setting in document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")
    return document


def _restyle(document: Document, name: str, look: Look) -> None:
    style = document.styles[name]
    for inherited in style.element.xpath("w:rPr | w:pPr/w:numPr | w:pPr/w:pBdr"):
        inherited.getparent().remove(inherited)
    if look.side_rule:
        rule = element("left", val="single", sz="18", space="6", color=look.side_rule)
        style.element.get_or_add_pPr().append(element("pBdr", rule))
    if name == "Normal":
        style.font.name = "Arial"
    style.font.size, style.font.bold = Pt(look.size), look.bold
    style.font.color.rgb = RGBColor.from_string(look.colour)
    spacing = style.paragraph_format
    spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(look.before), Pt(look.after), 1.1
    spacing.left_indent, spacing.first_line_indent = Pt(look.indent), Pt(-look.hanging)

"""One report from the reviews of one manuscript, for an audience and in a format."""

from collections.abc import Sequence
from pathlib import Path

from methodscore.errors import InputError
from methodscore.report.audiences import for_authors, for_editor, for_submission, statements
from methodscore.report.audiences.crops import page_crops
from methodscore.report.audiences.panel import Panel, awaits_decision
from methodscore.report.audiences.review_json import to_json
from methodscore.report.document.formats import to_page
from methodscore.report.document.outline import Outline
from methodscore.report.wording import counted
from methodscore.review.model import Review

_OUTLINES = {
    "authors": for_authors.outline,
    "editor": for_editor.outline,
    "submission": for_submission.outline,
}
AUDIENCES = tuple(_OUTLINES)
FORMATS = ("md", "html", "docx", "json")
_WORD_REFERENCE = "reference.docx"
_OVERRIDES = {
    "html": (
        "journal.css",
        "style.css",
        "base.html",
        "macros.html",
        "review/report.html",
        "document/blocks.css",
        "document/blocks.html",
    ),
    "md": ("macros.md", "review/report.md"),
    "docx": (_WORD_REFERENCE,),
}


def render_report(
    reviews: Sequence[Review],
    audience: str = "authors",
    format: str = "md",
    *,
    templates: Path | None = None,
    folders: Sequence[Path] = (),
) -> str | bytes:
    """Bytes for Word, otherwise text. HTML shows page crops if the reviewed PDF lies in one of `folders`."""
    panel = _panel(reviews, audience)
    if format not in FORMATS:
        raise InputError("--format", f"'{format}' is not one of {', '.join(FORMATS)}")
    if format == "json":
        return to_json(panel, audience)
    name = _template(templates, audience, format)
    report = _OUTLINES[audience](panel)
    if format == "docx":
        from methodscore.report.document.word import to_word

        return to_word(report, templates / _WORD_REFERENCE if templates else None)
    # With two versions of the manuscript, a passage's page may be that of the other one.
    one_version = len({review.manuscript.sha256 for review in reviews}) == 1
    crops = page_crops(report.key_passages(), reviews[0], folders) if format == "html" and one_version else {}
    return to_page(report, name, templates, crops, audience=audience)


def report_outline(reviews: Sequence[Review], audience: str) -> Outline:
    return _OUTLINES[audience](_panel(reviews, audience))


def export_warnings(reviews: Sequence[Review], audience: str) -> list[str]:
    """What the person who exports this report should know before sending it."""
    panel = _panel(reviews, audience)
    warnings = [notice for member in panel.members for notice in statements.unfinished(member)]
    for member in panel.deciding if audience != "submission" else ():
        if titles := [flag.finding.title for flag in member.review.flags if awaits_decision(flag)]:
            fate = "left out" if audience == "authors" else "marked as such"
            findings = counted(len(titles), "finding")
            warnings.append(
                member.signed(
                    f"{findings} still open, and {fate}: {'; '.join(titles)}. "
                    "Confirm or dismiss findings in the review screen."
                )
            )
    if audience == "submission" and (items := for_submission.unplaced(panel)):
        warnings.append(f"No page or section for {', '.join(items)}. Attach a passage in the review screen.")
    return warnings


def _panel(reviews: Sequence[Review], audience: str) -> Panel:
    if audience not in AUDIENCES:
        raise InputError("--for", f"'{audience}' is not one of {', '.join(AUDIENCES)}")
    if audience == "submission":
        reviews = [review for review in reviews if review.consensus] or reviews
        if len(reviews) > 1:
            raise InputError("--for submission", "takes one review; merge these with 'methodscore consensus'")
    return Panel(reviews)


def _template(templates: Path | None, audience: str, format: str) -> str:
    """A journal's page for this audience, if it has one. A folder that would change nothing is a mistake."""
    own, usual = f"review/{audience}.{format}", f"review/report.{format}"
    if templates is None:
        return usual
    if not templates.is_dir():
        raise InputError(templates, "is not a folder; --template takes the folder that holds the templates")
    names = _OVERRIDES[format] if format == "docx" else (*_OVERRIDES[format], own)
    found = [name for name in names if (templates / name).is_file()]
    if not found:
        raise InputError(templates, f"holds no template for this report; looked for {', '.join(names)}")
    return own if own in found else usual

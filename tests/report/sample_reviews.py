"""Reviews of an invented study. The checklist is their own, so rewording a bundled one changes no test."""

from io import BytesIO

import docx
from docx.oxml.ns import qn

from methodscore.analysis.model import Credit, Finding, Passage, Stage
from methodscore.checklist.schema import Band, Checklist, Condition, Item
from methodscore.report.review_report import render_report
from methodscore.review.model import Document, Entry, Flag, Review, Sheet


def item(key, title, category, **fields):
    request = f"Please report the {title.lower()}."
    return Item(id=key, title=title, category=category, guidance=f"{title} given.", request=request, **fields)


CHECKLIST = Checklist(
    id="house",
    name="House",
    version="2",
    answers=("yes", "partial", "no", "na"),
    bands=(Band(name="weak", start=0), Band(name="sound", start=50)),
    conditions=(Condition(id="C1", title="Segmentation?", guidance="A region is outlined."),),
    items=(
        item("1", "Eligibility criteria", "Design", weight=2),
        item("2", "Scanner settings", "Design"),
        item("3", "Segmentation method", "Design", needs=("C1",)),
        item("4", "External test", "Testing", effort="new-work"),
    ),
)
SPLIT = Passage(quote="The 900 scans were divided 70:30.", section="2. Methods", page=4, line=112)
CRITERIA = Passage(quote="We included adults with a nodule <30 mm.", section="2. Methods", page=3)


def flag(rule, severity, status, **fields):
    finding = Finding(
        rule=rule,
        severity=severity,
        title=f"Title of {rule}",
        message=f"What {rule} saw.",
        why="It inflates the result.",
        remedy="Repeat the analysis.",
        question=f"Could you clarify {rule}?",
        evidence=(SPLIT,),
    )
    return Flag(finding=finding, status=status, **fields)


def first_review():
    entries = {
        "C1": Entry(answer="no"),
        "1": Entry(answer="yes", from_suggestion=True, evidence=(CRITERIA,), comment="Clear, thank you."),
        "2": Entry(answer="partial", from_suggestion=True, missing=("kernel", "slice thickness")),
        "3": Entry(answer="no", from_suggestion=True, comment="Switched-off remark."),
        "4": Entry(answer="no", comment="One site only.\n\n1. Is another [p=0.03] at hand?"),
    }
    return Review(
        title="Grading lung nodules on CT",
        manuscript=Document(name="paper.pdf", sha256="a" * 64),
        reviewer="SECRET-R1",
        checklists={"house": Sheet(version="2", entries=entries, definition=CHECKLIST)},
        flags=[
            flag("lesser-sign", "minor", "confirmed"),
            flag("scan-split", "major", "confirmed", question="Did any patient fall in both sets?"),
            flag("SECRET-open", "major", "open"),
            flag("SECRET-note", "note", "open"),
            flag("SECRET-dismissed", "minor", "dismissed", reason="SECRET reason."),
            flag("mended-sign", "major", "resolved"),
        ],
        credits=(Credit(message="SECRET safeguard.", evidence=(CRITERIA,)),),
        pipeline=(
            Stage(label="300 patients", kind="cohort"),
            Stage(label="scale", kind="step", rules=("SECRET-dismissed",)),
            Stage(label="split 70:30, by scan", kind="split", rules=("scan-split",)),
            Stage(label="test", kind="test"),
        ),
        warnings=("Page 7 has no text and was not read.",),
        comment_for_authors="A useful question, but the split needs attention.",
        comment_for_editor="SECRET doubts.",
        recommendation="major-revision",
    )


def second_review():
    review = first_review()
    review.reviewer, review.recommendation, review.comment_for_authors = "SECRET-R2", "reject", "Too small."
    review.checklists["house"].entries |= {"2": Entry(answer="yes"), "4": Entry(answer="no")}
    review.flags = [flag("scan-split", "major", "confirmed"), flag("lesser-sign", "minor", "dismissed")]
    return review


def word_text(data):
    paragraphs = docx.Document(BytesIO(data)).element.body.iter(qn("w:p"))
    return "".join(paragraph.text.rstrip() + "\n" for paragraph in paragraphs)


def report_text(reviews, audience="authors", format="md", **options):
    report = render_report(reviews, audience, format, **options)
    return word_text(report) if format == "docx" else report

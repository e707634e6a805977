"""What an audit of a split table says."""

import re
from collections.abc import Iterator, Sequence

from methodscore.analysis.model import Finding, Passage
from methodscore.audit.model import LEAST_MEASURES, Audit, Baseline, Copies, Images, Timeline
from methodscore.report.check.checked import json_line
from methodscore.report.document.outline import (
    Block,
    Facts,
    Group,
    Items,
    Outline,
    Point,
    Table,
    Tag,
    Text,
    section,
)
from methodscore.report.wording import counted, listed

VERDICTS = {
    "clean": "No leakage found in this table",
    "leakage": "This table shows leakage",
    "incomplete": "Not all of this table could be checked",
}
_OUTCOMES = {"clean": "no leakage found", "leakage": "leakage found", "incomplete": "incomplete"}
_SPELT_OUT = {"train": "training", "val": "validation", "valid": "validation"}
_MOST_NAMED, _MOST_PAIRS = 30, 10
_NOTE = Tag("note", "minor")
_PROBLEM, _UNCHECKED, _FINE = Tag("problem", "major"), Tag("not checked", "minor"), Tag("fine", "yes")


def outline(audit: Audit) -> Outline:
    columns = ", ".join(f"‘{name}’ as the {role}" for role, name in audit.columns.items())
    facts = [("Tables", ", ".join(audit.tables))] if audit.tables else []
    rounds = (
        f", in {audit.rounds} rounds of cross-validation that were each checked" if audit.rounds > 1 else ""
    )
    size = f"{counted(audit.patients, 'patient')}, {counted(audit.rows, 'row')}{rounds}"
    facts += [("Columns used", columns), ("Size", size)]
    blocks: list[Block] = [
        Facts(facts),
        *section("Checks", [Items(list(_checks(audit)))]),
        *section("Partitions", list(_partitions(audit))),
    ]
    if sentence := methods_sentence(audit):
        blocks += section("For your methods section", [Text(sentence)])
    return Outline("Audit of a split", VERDICTS[audit.verdict], [], blocks)


def to_json(audit: Audit) -> str:
    content = audit.model_dump(mode="json")
    return json_line(
        content
        | {
            "duplicate_rows": audit.duplicates.count,
            "metadata_auc": audit.baseline and audit.baseline.auc,
            "methods_sentence": methods_sentence(audit),
        }
    )


def as_finding(audit: Audit) -> Finding:
    """For a review. It holds counts only, since reviews travel."""
    leaks = audit.verdict == "leakage"
    points = [point for point in _checks(audit.counts_only()) if not leaks or _PROBLEM in point.tags]
    return Finding(
        rule="split-audit",
        severity="major" if leaks else "note",
        title=f"Audit of the split table: {_OUTCOMES[audit.verdict]}",
        message=f"The study’s own table was checked: {audit.rows:,} rows from {audit.patients:,} patients.",
        question="Could you look into this, and repeat the analysis on a corrected split?" if leaks else "",
        evidence=(Passage(quote=" ".join(f"{point.title}." for point in points), section="Audit result"),),
    )


def methods_sentence(audit: Audit) -> str | None:
    """Only a clean audit earns one."""
    if audit.verdict != "clean":
        return None
    if audit.rounds > 1:
        return (
            f"The {audit.patients:,} patients were split at the patient level for {audit.rounds}-fold "
            "cross-validation; in each fold, no patient appeared in more than one partition."
        )
    sizes = [counted(one.patients, "patient") for one in audit.partitions]
    if all(re.fullmatch(r"(fold)?[ _-]*\d+", one.name) for one in audit.partitions):
        into = f"{len(sizes)} folds" if len(sizes) > 2 else f"two sets ({listed(sizes)})"
    else:
        names = (_SPELT_OUT.get(one.name, one.name) for one in audit.partitions)
        into = listed(
            f"the {name.removesuffix(' set')} set ({size})" for name, size in zip(names, sizes, strict=True)
        )
    rows = f" ({audit.rows:,} samples)" if audit.rows != audit.patients else ""
    by_date = (
        ", by date," if audit.timeline and audit.timeline.by_time and not audit.timeline.undated_rows else ""
    )
    return (
        f"The {audit.patients:,} patients{rows} were split at the patient level{by_date} into {into}; "
        "no patient appeared in more than one partition."
    )


def _checks(audit: Audit) -> Iterator[Point]:
    if audit.shared_patient_count:
        share = audit.test_rows_touched / max(audit.test_rows, 1)
        title = (
            f"{counted(audit.shared_patient_count, 'patient')} in more than one partition, touching "
            f"{audit.test_rows_touched:,} of {audit.test_rows:,} test rows ({share:.1%})"
        )
        yield _point(title, _PROBLEM, _named(audit.shared_patients))
    else:
        yield _point("No identified patient is in more than one partition", _FINE)
    for count, lack in (
        (audit.rows_without_patient, "patient identifier"),
        (audit.rows_without_partition, "partition"),
    ):
        if count:
            yield _point(f"{counted(count, 'row')} with no {lack}", _UNCHECKED)
    yield from _duplicates(audit)
    if audit.images:
        yield from _images(audit.images)
    if audit.timeline:
        yield from _timeline(audit.timeline, audit.shared_patients)
    if audit.baseline:
        yield _baseline(audit.baseline)


def _duplicates(audit: Audit) -> Iterator[Point]:
    alike = audit.alike_rows.count
    too_few = not audit.compared_columns or (audit.compared_columns < LEAST_MEASURES and alike > _MOST_PAIRS)
    if audit.duplicates.count or not (too_few or alike):
        yield _copies(audit.duplicates, "duplicate row")
    elif too_few:
        yield _point(
            "Duplicate rows: the columns say too little to tell a copy from a coincidence", _UNCHECKED
        )
    if alike and not too_few:
        title = (
            f"{counted(alike, 'row')} with the same values as a row of another partition, in "
            f"{counted(audit.compared_columns, 'column')}; such common values may well be coincidence"
        )
        yield _point(title, _NOTE, _pairs(audit.alike_rows, "matches") if alike <= _MOST_PAIRS else "")
    if audit.measured_columns >= LEAST_MEASURES:
        yield _copies(audit.near_duplicates, "near-duplicate row")


def _copies(copies: Copies, noun: str) -> Point:
    if not copies.count:
        return _point(f"No {noun}s across partitions", _FINE)
    return _point(f"{counted(copies.count, noun)} across partitions", _PROBLEM, _pairs(copies, "repeats"))


def _pairs(copies: Copies, verb: str) -> str:
    lines = [
        f"{copy[0].upper()}{copy[1:]} {verb} {original}." for original, copy in copies.pairs[:_MOST_PAIRS]
    ]
    more = copies.count - len(lines)
    return "\n".join([*lines, f"And {more:,} more."] if lines and more else lines)


def _images(images: Images) -> Iterator[Point]:
    yield _copies(images.identical, "identical image")
    yield _copies(images.similar, "near-identical image")
    if images.unreadable:
        yield _point(f"{counted(images.unreadable, 'file')} missing or unreadable", _UNCHECKED)
    if images.content_only:
        yield _point(
            f"{counted(images.content_only, 'file')} compared by content only, not by look", _UNCHECKED
        )


def _timeline(timeline: Timeline, shared: Sequence[str]) -> Iterator[Point]:
    if not timeline.by_time:
        early = counted(timeline.early_rows, "test row")
        yield _point(f"Not a split by time: {early} dated before the last of the other rows", _NOTE)
    else:
        yield _point("A split by time: no test row is earlier than any other row", _FINE)
        if timeline.returning_count:
            title = f"{counted(timeline.returning_count, 'patient')} returning in the later period"
            named = timeline.returning_patients
            yield _point(
                title, _PROBLEM, "Those named above." if named and named == shared else _named(named)
            )
    if timeline.undated_rows:
        yield _point(f"{counted(timeline.undated_rows, 'row')} with no date", _UNCHECKED)


def _baseline(baseline: Baseline) -> Point:
    figure = f"AUC {baseline.auc:.2f} (95% interval {baseline.low:.2f}–{baseline.high:.2f})"
    alone = ", ".join(f"{name} {auc:.2f}" for name, auc in baseline.by_column.items())
    detail = f"Cross-validated by patient on {baseline.rows:,} rows."
    detail += f" Each column alone: {alone}." if len(baseline.by_column) > 1 else ""
    if baseline.alarm:
        telling = next(iter(baseline.by_column))
        return _point(
            f"Metadata alone predict the label, most of all ‘{telling}’: {figure}", _PROBLEM, detail
        )
    return _point(f"Metadata alone do not clearly predict the label: {figure}", _FINE, detail)


def _point(title: str, tag: Tag, detail: str = "") -> Point:
    return Point("", title, [tag], [Text(detail)] if detail else ())


def _named(patients: Sequence[str]) -> str:
    more = len(patients) - _MOST_NAMED
    return ", ".join(patients[:_MOST_NAMED]) + (f" and {more:,} more (JSON lists all)" if more > 0 else "")


def _partitions(audit: Audit) -> Iterator[Table]:
    labels = list(audit.partitions[0].outcomes)
    names = ["Partition", "Patients", "Rows", *(f"{audit.columns['label']} = {one}" for one in labels)]
    rows = [
        [
            *(one.name, f"{one.patients:,}", f"{one.rows:,}"),
            *(f"{share:.1%}" for share in one.outcomes.values()),
        ]
        for one in audit.partitions
    ]
    yield Table(names, [Group(rows)], figures=len(names) - 1)
    periods = [[one.name, one.first_date or "", one.last_date or ""] for one in audit.partitions]
    if any(one.first_date for one in audit.partitions):
        yield Table(["Partition", "From", "To"], [Group(periods)], figures=2)

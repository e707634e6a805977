"""The findings that the review beside a manuscript has dismissed."""

from collections.abc import Sequence

from methodscore.analysis.model import Finding
from methodscore.manuscript.model import Manuscript
from methodscore.review.store import load_review, review_path


def standing_dismissals(manuscript: Manuscript, findings: Sequence[Finding]) -> frozenset[str]:
    """Their rules. After an edit, a dismissal stands only while its finding quotes the same passage."""
    source = manuscript.source
    if source.path is None or not review_path(source.path).is_file():
        return frozenset()
    review = load_review(review_path(source.path))
    dismissed = {flag.finding.rule: flag.finding for flag in review.flags if flag.status == "dismissed"}
    return frozenset(
        finding.rule
        for finding in findings
        if finding.rule in dismissed
        and (review.manuscript.sha256 == source.sha256 or _quote(finding) == _quote(dismissed[finding.rule]))
    )


def _quote(finding: Finding) -> list[str]:
    return [passage.quote for passage in finding.evidence[:1]]

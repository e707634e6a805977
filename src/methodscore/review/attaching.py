"""Adds a finding from outside the manuscript, such as an audit's, to a saved review."""

from pathlib import Path

from methodscore.analysis.model import Finding
from methodscore.review.model import Flag
from methodscore.review.store import load_review, save_review


def attach_finding(path: Path, finding: Finding) -> None:
    """Attaching confirms it. Attaching the same finding again changes nothing."""
    review = load_review(path)
    if all(flag.finding != finding for flag in review.flags):
        status = "open" if finding.severity == "note" else "confirmed"
        review.flags.append(Flag.model_validate({"finding": finding, "status": status, "own": True}))
        save_review(review, path)

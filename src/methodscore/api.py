"""What programs may rely on: read, analyse, score. `docs/api.md` shows its use."""

from methodscore.analysis.estimate import Estimate, estimate
from methodscore.analysis.model import Analysis, Finding, Passage, Suggestion
from methodscore.checklist.loading import load_checklist
from methodscore.checklist.schema import Checklist
from methodscore.checklist.scoring import Score, score
from methodscore.errors import InputError
from methodscore.extract.analyse import analyse
from methodscore.manuscript.model import Manuscript
from methodscore.manuscript.reading import read_manuscript, read_text
from methodscore.review.model import Review
from methodscore.review.store import load_review

__all__ = [
    "Analysis",
    "Checklist",
    "Estimate",
    "Finding",
    "InputError",
    "Manuscript",
    "Passage",
    "Review",
    "Score",
    "Suggestion",
    "analyse",
    "estimate",
    "load_checklist",
    "load_review",
    "read_manuscript",
    "read_text",
    "score",
]

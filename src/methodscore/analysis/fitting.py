"""Whether a study reads images, and so which bundled checklist fits it.

The review screen needs the answer before its first paint, long before the extractor has loaded. So this
counts sentences by plain patterns rather than by the cues of `checklists/rules/`.
"""

import re
from bisect import bisect_right
from itertools import accumulate

from methodscore.manuscript.model import Manuscript, Role

EXCERPT = 40
"""Up to this many sentences are an excerpt, whose silence on a subject shows nothing."""
_FRAMING = (Role.INTRODUCTION, Role.DISCUSSION)
# Each matches from the start of a word, in lower case.
_RADIOMICS = r"(?:py)?radiomic|radiogenomic|pathomic|texture (?:feature|analys)"
_NETWORK = (
    r"convolutional|cnn|resnet|densenet|efficientnet|vgg|u.?net|transformer|deep.learning|neural.network"
    r"|inception|vit\b|lstm|multiple.instance.learning|self.supervised|encoder"
)
_PICTURES = (
    r"mammogra|dermoscop|histopatholog|(?:neuro)?imaging|(?:image|ct|mri?|pet|radiograph|x.ray|ultrasound"
    r"|slide|wsi|fundus|oct|slice|photograph|patch|pixel|voxel|scan)(?:e?s)?\b"
)
_SIGNALS = (
    r"electro(?:cardio|encephalo)gra|(?:ecg|eeg|ppg|emg|voice|speech|waveform|heartbeat|accelerometer)s?\b"
)
_RECORDS = (
    r"clinical (?:feature|variable|indicator|predictor|covariate|data\b|record)|health record|random forest"
    r"|xgboost|laborator|(?:ehr|gene|serum|questionnaire)s?\b"
)


def fitting_checklist(imaging: bool) -> str:
    return "metrics" if imaging else "tripod-ai"


def is_imaging(manuscript: Manuscript) -> bool:
    """Radiomics, or deep learning on images."""
    sentences = [one for one in manuscript.sentences if one.section.role is not Role.REFERENCES]
    # Introductions and discussions are mostly about other studies.
    has_body = any(one.section.role in (Role.METHODS, Role.RESULTS) for one in sentences)
    own = [one for one in sentences if one.section.role not in (*_FRAMING * has_body, Role.DECLARATIONS)]
    told, least = _Text([one.text for one in own]), 1 if len(manuscript.sentences) <= EXCERPT else 3
    if told.count(_RADIOMICS) >= least:
        return True
    pictures = told.count(_PICTURES)
    return (
        pictures >= least**2
        and pictures > told.count(_SIGNALS)
        and pictures >= told.count(_RECORDS)
        and _Text([one.text for one in sentences]).count(_NETWORK) >= least
    )


class _Text:
    def __init__(self, sentences: list[str]) -> None:
        # A space before every word gives the patterns a literal start, which `re` finds far faster than \b.
        lines = [f" {text.lower()}".replace("(", "( ").replace("/", "/ ") for text in sentences]
        self._whole, self._starts = "".join(lines), list(accumulate(map(len, lines)))

    def count(self, pattern: str) -> int:
        """How many sentences hold it."""
        found = re.finditer(f"[ -](?:{pattern})", self._whole)
        return len({bisect_right(self._starts, match.start()) for match in found})

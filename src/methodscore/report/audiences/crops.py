"""Pictures of passages on their PDF pages, when the very file that was reviewed is at hand."""

import hashlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from pathlib import Path

from methodscore.analysis.model import Passage
from methodscore.review.model import Document, Review

# Each takes a moment to draw and adds about 100 kB.
MAX_CROPS = 12


def page_crops(passages: Iterable[Passage], review: Review, folders: Sequence[Path]) -> dict[Passage, str]:
    """A `data:` address for each passage that was found on its page."""
    documents = {"": review.manuscript} | {one.name: one for one in review.supplements}
    paths = {name: _find(document, folders) for name, document in documents.items()}
    crops = {}
    for passage in list(dict.fromkeys(passages))[:MAX_CROPS]:
        if passage.page and (path := paths.get(passage.supplement or "")):
            from methodscore.manuscript.pdf.crop import crop_png

            if picture := crop_png(path, passage.page, passage.quote):
                crops[passage] = "data:image/png;base64," + b64encode(picture).decode("ascii")
    return crops


def _find(document: Document, folders: Sequence[Path]) -> Path | None:
    # Review files come from other people: a name must not lead out of the folder.
    name = Path(document.name).name
    for folder in folders if name.lower().endswith(".pdf") else ():
        try:
            with (folder / name).open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() == document.sha256:
                    return folder / name
        except (OSError, ValueError):
            continue
    return None

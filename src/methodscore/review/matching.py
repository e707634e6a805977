"""Which reviews are of the same paper: by the manuscript's hash, then by its title."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePath

from methodscore.review.model import Review
from methodscore.review.store import find_reviews, load_review

_SHORTEST_REAL_TITLE = 5


@dataclass(frozen=True, slots=True)
class Paper:
    files: dict[Path, Review]

    @property
    def reviews(self) -> list[Review]:
        return list(self.files.values())

    @property
    def independent(self) -> dict[Path, Review]:
        """Without a consensus, which is nobody's own view, or a second copy of a named reviewer's file."""
        kept: dict[Path, Review] = {}
        by_name: dict[str, Review] = {}
        for path, review in self.files.items():
            if not review.consensus and not (review.reviewer and by_name.get(review.reviewer) == review):
                kept[path] = by_name[review.reviewer] = review
        return kept

    @property
    def paths(self) -> list[Path]:
        """The reviews, and where the files under review would lie beside them."""
        reviewed = (
            path.parent / document.name
            for path, review in self.files.items()
            for document in (review.manuscript, *review.supplements)
        )
        return [*self.files, *reviewed]

    @property
    def title(self) -> str:
        first = self.reviews[0]
        return first.title or first.manuscript.name


def load_papers(paths: Iterable[Path]) -> list[Paper]:
    """From review files, and from the folders that hold them."""
    return match_papers({path: load_review(path) for path in find_reviews(paths)})


def match_papers(files: Mapping[Path, Review]) -> list[Paper]:
    """In the order given. A revised manuscript joins its earlier version if it keeps the title."""
    leaders: dict[str, str] = {}

    def leader(key: str) -> str:
        while leaders.setdefault(key, key) != key:
            leaders[key] = leaders[leaders[key]]
            key = leaders[key]
        return key

    keys = {path: _keys(review) or [f"file {path}"] for path, review in files.items()}
    for own in keys.values():
        leaders[leader(own[0])] = leader(own[-1])
    groups: dict[str, dict[Path, Review]] = {}
    for path, review in files.items():
        groups.setdefault(leader(keys[path][0]), {})[path] = review
    return [Paper(group) for group in groups.values()]


def title_key(title: str) -> str:
    """Case and spacing never count. Punctuation counts in a short title, which may be an id or a DOI."""
    words = unicodedata.normalize("NFKC", title).casefold().split()
    return " ".join(words if len(words) < _SHORTEST_REAL_TITLE else re.findall(r"\w+", " ".join(words)))


def natural_order(text: str) -> list[str | int]:
    """A sort key that puts "P2" before "P10"."""
    parts = re.split(r"(\d{1,18})", text.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def mix_notices(papers: Iterable[Paper]) -> list[str]:
    """What makes these reviews less than comparable."""
    notices = []
    versions: dict[str, set[str]] = {}
    for paper in papers:
        hashes = {review.manuscript.sha256 for review in paper.reviews} - {""}
        if len(hashes) > 1:
            notices.append(
                f"“{paper.title}”: the reviews are of {len(hashes)} different files with this title, "
                "perhaps different versions of the manuscript."
            )
        names = Counter(one.reviewer for one in paper.independent.values() if one.reviewer)
        notices += [
            f"“{paper.title}” has {n} reviews by {name}; each counts." for name, n in names.items() if n > 1
        ]
        for review in paper.reviews:
            for key, sheet in review.checklists.items():
                checklist = review.checklist(key)
                versions.setdefault(checklist.name, {checklist.version}).add(sheet.version)
    return notices + [
        f"Versions {' and '.join(sorted(used))} of {name} are mixed here; items are matched by number."
        for name, used in versions.items()
        if len(used) > 1
    ]


def _keys(review: Review) -> list[str]:
    name, digest = review.manuscript.name, review.manuscript.sha256
    # A manuscript without a title is called after its file, and many files are called "manuscript".
    untitled = digest and review.title in (name, PurePath(name).stem)
    title = "" if untitled else title_key(review.title)
    return [f"{kind} {key}" for kind, key in (("hash", digest), ("title", title)) if key]

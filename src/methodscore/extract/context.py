"""What surrounds a cue: the section, whose work is meant, and whether it is denied."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from methodscore import yamlfile
from methodscore.checklist.cues import Cue, Grammar
from methodscore.checklist.loading import bundled_text
from methodscore.checklist.rules import Part
from methodscore.extract.search import Search
from methodscore.manuscript.model import Kind, Manuscript, Role


class _Denial(Part):
    reach: int
    cues: tuple[str, ...]
    terminators: tuple[str, ...]


class _Rules(Part):
    elsewhere: tuple[str, ...]
    own: tuple[str, ...]
    denials: tuple[_Denial, ...]


_GRAMMAR = Grammar()


@cache
def _rules() -> _Rules:
    return yamlfile.load(_Rules, bundled_text("rules/context.yaml"), "context.yaml", bundled=True)


class Context:
    """A manuscript made ready for rules. Sets of sentences and of places are those of `Search`."""

    def __init__(self, manuscript: Manuscript) -> None:
        self.manuscript = manuscript
        self.sentences = manuscript.sentences
        self.search = search = Search(manuscript.sentences)
        groups: defaultdict[Role | Kind, list[int]] = defaultdict(list)
        for sentence in self.sentences:
            groups[sentence.section.role].append(sentence.index)
            groups[sentence.kind].append(sentence.index)
        self._groups = {group: search.select(indexes) for group, indexes in groups.items()}
        rules = _rules()
        self.own = self._any(rules.own)
        """The sentences in which the authors speak of themselves."""
        self.elsewhere = self._any(rules.elsewhere) & ~self.own
        """The sentences that tell of other people's work or give advice."""
        self.denied = 0
        """The places of the words that a denial reaches."""
        for denial in rules.denials:
            passable = search.any_word & ~self._ends(denial.terminators)
            front = self._ends(denial.cues)
            for _ in range(abs(denial.reach)):
                front = (front << 1 if denial.reach > 0 else front >> 1) & passable
                self.denied |= front

    def among(self, groups: Iterable[Role | Kind]) -> int:
        """The sentences that have any of these roles or kinds."""
        found = 0
        for group in groups:
            found |= self._groups.get(group, 0)
        return found

    def affirmed(self, cue: Cue) -> int:
        """The sentences that hold the cue undenied; a cue that is itself a denial is taken as it stands."""
        return self.search.find(cue, 0 if cue.negative else self.denied)

    def _any(self, cues: Iterable[str]) -> int:
        found = 0
        for cue in cues:
            found |= self.search.find(_GRAMMAR.cue(cue))
        return found

    def _ends(self, cues: Iterable[str]) -> int:
        found = 0
        for cue in cues:
            found |= self.search.ends(_GRAMMAR.cue(cue).required[0])
        return found

"""What a sentence says was dealt out: the subject of "were split", or the object of "we split"."""

from collections.abc import Sequence

from methodscore.extract.leakage.account import Account, Statement
from methodscore.extract.leakage.counts import UNITS, head
from methodscore.extract.leakage.lexicon import lexicon
from methodscore.extract.leakage.mentions import Mention
from methodscore.extract.leakage.sizes import PARTITIONS

_NOUNS = (*UNITS, "piece", "data", "cohort")
_BE = frozenset({"was", "were", "is", "are", "been", "be", "being"})
_PRONOUNS = frozenset({"they", "them", "these", "those", "it"})
_OBJECT_REACH = 10
_PHRASE_REACH = 9


def allocated(account: Account, statement: Statement, verb: Mention) -> tuple[Statement, Mention] | None:
    """The noun, and the statement that holds it, which for a pronoun can be the one before."""
    words = statement.words
    nouns = _nouns(statement)
    is_passive = not _BE.isdisjoint(words[max(verb.start - 3, 0) : verb.start])
    if not is_passive and _PRONOUNS.isdisjoint(words[verb.end : verb.end + 1]):
        target = next(
            (one.start for one in statement.having(*PARTITIONS) if one.start > verb.end + 2), len(words)
        )
        limit = min(verb.end + _OBJECT_REACH, target + 3)
        objects = [one for one in nouns if verb.end <= one.start < limit]
        if objects and {"into", "to", "as", "for", "in"}.isdisjoint(words[verb.end : objects[0].start]):
            return statement, _specific(statement, objects[0], nouns)
    earlier = [one for one in nouns if one.end <= verb.start]
    if subject := _subject(statement, earlier, verb.start):
        return statement, subject
    previous = account.neighbour(statement, -1)
    if previous and not _PRONOUNS.isdisjoint(words[: verb.end + 1]):
        subject = _subject(previous, _nouns(previous), len(previous.words))
        return (previous, subject) if subject else None
    return None


def is_partition(statement: Statement, noun: Mention) -> bool:
    """As in "the training images"."""
    return any(one.end == noun.start for one in statement.having(*PARTITIONS))


def _nouns(statement: Statement) -> list[Mention]:
    found = {mention.start: mention for mention in statement.having(*_NOUNS)}
    return list(dict.fromkeys(head(mention, found) for mention in found.values()))


def _subject(statement: Statement, nouns: Sequence[Mention], limit: int) -> Mention | None:
    words = statement.words
    outside = [one for one in nouns if words[one.end : limit].count(")") <= words[one.end : limit].count("(")]
    if "who" in words[max(limit - 4, 0) : limit]:
        outside = [one for one in outside if one.label == "patient"]
    free = [one for one in outside if not _is_governed(words, one.start)]
    if not free:
        return outside[0] if outside else None
    # "300 patients and their 900 scans were split" deals out both, so the patients lead.
    last = free[-1]
    if len(free) > 1 and free[-2].label == "patient" and "their" in words[free[-2].end : last.start][:4]:
        return free[-2]
    return last


def _specific(statement: Statement, noun: Mention, nouns: Sequence[Mention]) -> Mention:
    """In "the dataset of 900 images", the images."""
    if noun.label in ("data", "cohort") and statement.words[noun.end : noun.end + 1] == ["of"]:
        return next((one for one in nouns if noun.end < one.start <= noun.end + 5), noun)
    return noun


def _is_governed(words: Sequence[str], position: int) -> bool:
    known = lexicon().words
    for place in range(position - 1, max(position - _PHRASE_REACH, -1), -1):
        if words[place] in known["prepositions"]:
            return not (words[place] == "of" and (not place or words[place - 1] in known["shares"]))
        if words[place] in known["joints"] and words[place] not in ("and", "or"):
            return False
    return False

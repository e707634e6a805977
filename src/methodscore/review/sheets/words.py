"""How people write items and answers in a score sheet."""

import re
import unicodedata
from functools import lru_cache

from methodscore.checklist.schema import Answer, Checklist

_ID = r"(?: ?(?:id|ids|no|nr|number|name|code|key|initials))?"
TITLE = re.compile(r"(?:(?:paper|study|article|manuscript|publication) ?)?title")
PAPER = re.compile(
    rf"(?:papers?|study|article|manuscript|publication|reference|ref|citation|record|file|covidence){_ID}"
    rf"|dois?(?: \w+)?|pmid|pmcid|(?:first )?authors? (?:and )?year|{TITLE.pattern}"
)
RATER = re.compile(
    rf"(?:rater|reviewer|reader|assessor|observer|scorer|evaluator|annotator|extractor|coder|radiologist){_ID}"
    r"|(?:rated|scored|reviewed|assessed) by|initials|your name"
)
NUMBERED_RATER = re.compile(r"(?:r|rater|reviewer|reader|assessor|observer)[ _]?(?:\d+|[a-z])")
_SPELLINGS: dict[Answer, str] = {
    "yes": "yes|y|1|true|✓|✔|✅|reported|fully reported|met|present|adherent|ja|oui|si|sí|sì",
    "no": "no|n|0|false|✗|✘|❌|not reported|nr|not met|absent|non-adherent|nein|nee|non",
    "partial": "partial|partially|partly|p|0.5|½|partly reported|partially reported|partially met",
    "na": "n/a|na|n.a|n\\a|n a|n-a|#n/a|not applicable|not_applicable|does not apply",
}
_ANSWERS = {word: answer for answer, words in _SPELLINGS.items() for word in words.split("|")}
_NUMBER = re.compile(r"\d*[.,]\d+")
_LABEL = re.compile(
    r"(?:(?P<condition>condition|cond|c)|(?P<item>item|question|q|i|m|x))? ?(?:n[or] )?"
    r"0?(?P<number>[1-9]\d?)(?: 0|(?P<letter> ?[a-g]))?(?: (?P<rest>.+))?"
)
_COMMENT = re.compile(r"(.+) (?:comments?|notes?|remarks?|reason|justification)")
_OTHER_DETAIL = re.compile(r"(?:\w+ )?(?:page|pages|weight|weights|evidence|quote|location)(?: no| number)?")
_LONGEST_WORD = 300


def words(text: str) -> str:
    """Lower case, with one space wherever there is punctuation."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text[:_LONGEST_WORD]).casefold()))


@lru_cache(maxsize=1000)
def answer_in(cell: str) -> Answer | None:
    text = " ".join(cell.casefold().replace("\ufe0f", "").split()).removesuffix(".")
    if _NUMBER.fullmatch(text):
        text = f"{float(text.replace(',', '.')):g}"
    return _ANSWERS.get(text)


def is_blank(cell: str) -> bool:
    """A dash may mean no, n/a or not yet, so it gives no answer."""
    return not cell.strip("-–—?")


class Labels:
    """Recognises one checklist's items and conditions in headings."""

    def __init__(self, checklist: Checklist) -> None:
        self.checklist = checklist
        names = {words(checklist.id), words(checklist.name), words(checklist.id).split()[0]}
        self._prefix = re.compile(f"(?:{'|'.join(sorted(names, key=len, reverse=True))})(?: |(?=\\d))")
        self._ids = {words(question.id): question.id for question in checklist.questions}
        titles = [words(question.title) for question in checklist.questions]
        self._titles = {
            title: question.id
            for title, question in zip(titles, checklist.questions, strict=True)
            if titles.count(title) == 1
        }

    def is_named_in(self, heading: str) -> bool:
        return bool(self._prefix.match(words(heading)))

    def bare(self, heading: str) -> str:
        """The heading's words without the checklist's name in front."""
        text = words(heading)
        prefix = self._prefix.match(text)
        return text[prefix.end() :] if prefix else text

    def read(self, heading: str) -> tuple[str, int] | None:
        """The id that the heading stands for, and how surely: "Item 5" beats "5 year survival" and a title.

        The id may be one that the checklist lacks.
        """
        text = self.bare(heading)
        if known := self._ids.get(re.sub("^(?:item|condition) ", "", text)):
            is_misnumbered = text.startswith("condition") and known[0].isdigit()
            if not is_misnumbered:
                return known, 3
        if text in self._titles:
            return self._titles[text], 0
        label = _LABEL.fullmatch(text)
        if not label or _COMMENT.fullmatch(text) or _OTHER_DETAIL.fullmatch(label["rest"] or ""):
            return None
        number, letter = f"{'C' if label['condition'] else ''}{label['number']}", label["letter"] or ""
        key = number + letter.strip()
        if letter.startswith(" ") and key.lower() not in self._ids:
            key = number  # "Item 3 A reference standard"
        sureness = 3 if not label["rest"] else 2 if label["condition"] or label["item"] else 1
        return self._ids.get(key.lower(), key), sureness

    def question(self, heading: str) -> str | None:
        found = self.read(heading)
        return found[0] if found and words(found[0]) in self._ids else None

    def commented(self, heading: str) -> str | None:
        """The item whose comments stand under a heading such as "Item 18 comment"."""
        comment = _COMMENT.fullmatch(words(heading))
        return self.question(comment[1]) if comment else None

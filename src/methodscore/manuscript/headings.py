"""What the words and the number of a heading say about its section."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from methodscore.manuscript.blocks import Block
from methodscore.manuscript.model import Kind, Role

BODY = (Role.INTRODUCTION, Role.METHODS, Role.RESULTS, Role.DISCUSSION)
LONGEST_HEADING = 200
KEYWORDS = re.compile(r"key ?words?|index terms")
RUN_IN = 9
"""The level of a heading that opens its paragraph, below every other."""

_METHOD = r"(?:methods?|methodolog(?:y|ies))"
_MATERIAL = (
    r"(?:materials?|patients?|subjects?|participants?|data(?: ?sets?| ?bases?)?|population|design|"
    r"procedures?|models?|experiments?|analysis|tools|techniques|equipments?|theory|measurements|cohorts?)"
)
_QUALIFIER = r"(?:the|our|proposed|research|study|online|star|detailed|experimental|computational|extended)"
_CLOSING = (
    r"(?:discussions?|conclusions?|concluding remarks|final remarks|limitations?|outlook|perspectives?|"
    r"future (?:works?|directions?|research|scope|perspectives?))"
)
_DECLARATION = (
    r"acknowledge?ments?|funding|financial (?:support|disclosures?)|(?:grant|funding) support|"
    r"sources? of (?:funding|support)|role of the (?:funding source|funders?|sponsors?)|"
    r"(?:potential )?conflicts? of interests?|competing (?:financial )?interests?|duality of interest|"
    r"declarations?(?: of (?!helsinki)[a-z -]{5,90})?|statements and declarations|"
    r"(?:author )?disclosures?(?: of [a-z ]+)?|"
    r"(?:credit )?author(?:s|ship)? contributions?|contributors|contributions? of authors|credit author|"
    r"(?:data|code|software|materials?)(?: (?:and )?(?:data|code|software|materials?)){0,2} "
    r"(?:availability|sharing|accessibility|access)|availability of [a-z ]{4,50}|"
    r"ethic(?:s|al)(?: committee)?(?: (?:approval|declarations?|considerations?|"
    r"standards))?(?: and [a-z ]+)?|"
    r"compliance with ethical standards|institutional review board|(?:informed|patient) consent|"
    r"(?:patient )?consent (?:for|to) [a-z ]{7,30}|(?:patient and public|public and patient) involvement|"
    r"(?:additional|author|article|authors) (?:information|details|notes?)|publishers note|open access|"
    r"(?:list of )?abbreviations(?: and acronyms)?|(?:foot|end)notes?|guarantor|provenance and peer review|"
    r"peer review|orcid(?: ids?)?|(?:author )?biograph(?:y|ies)|about the authors?|transparency"
)
_NAMES = {
    Role.ABSTRACT: r"(?:structured |graphical )?abstract|summary|synopsis",
    Role.INTRODUCTION: r"(?:introduction|background)(?: and [a-z ]{4,30})?|main(?: text)?",
    Role.METHODS: rf"(?:{_QUALIFIER} ){{0,2}}(?:{_MATERIAL} (?:and )?){{0,3}}{_METHOD}"
    rf"(?: (?:and )?{_MATERIAL}){{0,2}}(?: used| details| summary)?|experimental(?: section| procedures?)?",
    Role.RESULTS: r"(?:(?:experiment(?:s|al|ation)?|simulations?|evaluations?|analysis|empirical) (?:and )?)?"
    r"(?:results?|findings)(?: (?:and )?(?:discussions?|analys[ie]s|"
    r"evaluations?|comparisons?|experiments?))?",
    Role.DISCUSSION: rf"(?:summary and |general )?{_CLOSING}(?: (?:and )?{_CLOSING}){{0,2}}(?: and [a-z ]+)?",
    Role.DECLARATIONS: rf"(?:{_DECLARATION})(?: statements?| information| sources?| disclosures?)?",
    Role.REFERENCES: r"(?:supplement(?:ary|al) |e|methods |list of )?references?(?: and notes| list| cited)?|"
    r"bibliography|(?:literature|works) cited",
    Role.SUPPLEMENT: r"(?:online |web |e)?appendi(?:x|ces|xes)\b.*|annex\b.*|supporting information|"
    r"additional files?|"
    r"(?:electronic |online )?supplement(?:ary|"
    r"al)?(?: (?:materials?|information|data|methods?|results|files?|"
    r"notes?|appendix|content|text|tables|figures|\d)\b.*)?|e(?:methods|results)",
}
_NAME = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in _NAMES.items()))

# For headings in the authors' own words. The first that is found counts.
_HINTS = {
    Role.INTRODUCTION: r"(?:related|previous|prior|existing) (?:works?|stud|research|literature)|literature|"
    r"prior art|^state of the art|^introduction|^motivation|^background|"
    r"^(?:our |main )?contributions?$|^objectives?$",
    Role.DISCUSSION: r"^discussion|^conclu|limitations|future (?:work|direction)|^summary|^comment$",
    Role.RESULTS: r"\bresults?\b|^ablation|^comparisons? (?:with|to|of)|^comparative",
    Role.METHODS: r"method|material|\bdata|propos|approach|experiment|model|architecture|framework|patients|"
    r"participants|subjects|cohort|population|study design|processing|feature|training|statistic|algorithm|"
    r"acquisition|segmentation|implementation|network|validation|setting|system",
}
_HINT = {role: re.compile(pattern) for role, pattern in _HINTS.items()}
_TOKEN = re.compile(r"[^\W_]+")
_NUMBER = re.compile(
    r"(?P<arabic>\d{1,2}(?:\.\d{1,2}){0,4})(?:[.:]? ?\|? |\.?(?=[A-Z][A-Za-z]))|"
    r"(?P<roman>[IVX]{1,4})(?:\. ?| )|"
    r"(?P<letter>[A-Z])[.)] |(?P<item>\(?\d{1,2}\)) |(?P<appendix>[A-Z]\.?\d(?:\.\d)*)\.? "
)


class Wording(NamedTuple):
    words: str
    """In lower case, without number or punctuation."""
    number: str
    depth: int
    """What the number implies; 0 without one."""
    name: Role | None
    """The role whose standard heading this is."""

    @property
    def hint(self) -> Role | None:
        return self.name or next((role for role, hint in _HINT.items() if hint.search(self.words)), None)


def wording(heading: str) -> Wording:
    heading = heading[:LONGEST_HEADING]
    number = _NUMBER.match(heading)
    depth = 0
    if number:
        heading = heading[number.end() :]
        depths = {"roman": 1, "letter": 2, "item": 3, "appendix": 2}
        depth = depths.get(number.lastgroup or "", 0) or number["arabic"].count(".") + 1
    tokens = _TOKEN.findall(heading.lower().replace("'", "").replace("’", "").replace("&", " and "))
    # Some journals space the letters out: "A B S T R A C T".
    words = ("" if all(len(token) == 1 for token in tokens) else " ").join(tokens)
    name = _NAME.fullmatch(words)
    return Wording(
        words, number[0].strip(" .|:") if number else "", depth, Role(name.lastgroup or "") if name else None
    )


@dataclass(slots=True)
class Heading:
    position: int
    """Its index among the blocks."""
    text: str
    wording: Wording
    level: int
    """0 where unknown."""
    length: int = 0
    """Of the running text up to the next heading."""

    @property
    def name(self) -> Role | None:
        return self.wording.name


def find_headings(blocks: Sequence[Block]) -> list[Heading]:
    headings: list[Heading] = []
    for position, block in enumerate(blocks):
        if block.kind is Kind.HEADING:
            headings.append(Heading(position, block.text, wording(block.text), block.level))
        elif headings and block.kind is Kind.TEXT:
            headings[-1].length += len(block.text)
    return headings

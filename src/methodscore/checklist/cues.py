"""The cue language, parsed. `docs/checklists.md` teaches it; `extract/search.py` runs it.

    scan split          these words in a row; case, hyphens, plurals and British spelling do not matter
    divid*              any word that starts so
    (a|b c)  (a)?       one of several; optional
    #  _                any number; any one word
    ..  ...             up to five words; anything further on in the sentence
    ~(a|b)              one word that is none of these, or the sentence's start or end
    ^  $  "(n ="        the sentence's start; its end; signs that would otherwise be syntax
    @name               a list from the file's vocabulary
    a & b & !c          in the same sentence, in any order; and not c

It has no repetition and is run without backtracking, so no cue can be slow.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from methodscore.checklist.words import forms, spellings, words

# No text gives these as words, since `words` cuts punctuation into single marks.
START, END, NUMBER, ANY = "<^>", "<$>", "<#>", "<_>"
SHORT_GAP = 5
MAX_NESTING = 8
MAX_STEPS = 5_000
_LEXEME = re.compile(r'"[^"]*"|\.\.\.?|[()|?~^$#&!"]|(?:[^\s()|?~^$#&!".]|\.(?!\.))+')
_NEGATIONS = frozenset({"no", "not", "none", "neither", "nor", "never", "without", "lack", "absence"})


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """One word out of a set, or, if inverted, any other."""

    exact: frozenset[str]
    prefixes: frozenset[str] = frozenset()
    inverted: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Gap:
    most: int | None


@dataclass(frozen=True, slots=True, eq=False)
class Series:
    parts: tuple["Node", ...]


@dataclass(frozen=True, slots=True, eq=False)
class Choice:
    options: tuple["Node", ...]


Node = Word | Gap | Series | Choice


@dataclass(frozen=True, slots=True, eq=False)
class Cue:
    required: tuple[Node, ...]
    forbidden: tuple[Node, ...]
    negative: bool
    """It spells out a negation itself, as "no funding" does."""


class Grammar:
    """Parses cues against one vocabulary, whose lists may use the lists above them."""

    def __init__(self, vocabulary: Mapping[str, Sequence[str]] | None = None) -> None:
        self._lists: dict[str, tuple[Node, int, int]] = {}
        self._cues: dict[str, Cue] = {}
        self.steps = 0
        """The size of all that was parsed, which bounds the time and memory of running it."""
        for name, entries in (vocabulary or {}).items():
            self.define(name, entries)

    def define(self, name: str, entries: Sequence[str]) -> None:
        parser = _Parser(" | ".join(entries), self._lists)
        node = parser.choice(0)
        parser.expect("")
        self._lists[name] = (node, parser.steps, parser.deepest)
        self.steps += parser.steps

    def cue(self, text: str) -> Cue:
        """Raises ValueError, with the cause, for a cue that is not well formed."""
        if text not in self._cues:
            parser = _Parser(text, self._lists)
            self._cues[text] = parser.cue()
            self.steps += parser.steps
        return self._cues[text]


class _Parser:
    def __init__(self, text: str, lists: Mapping[str, tuple[Node, int, int]]) -> None:
        self._text = text
        self._lists = lists
        self._lexemes = _LEXEME.findall(text)
        self._ahead = ["", *reversed(self._lexemes)]
        self.steps = self.deepest = 0

    def cue(self) -> Cue:
        required: list[Node] = []
        forbidden: list[Node] = []
        negative = False
        while True:
            clauses, start = forbidden if self._take("!") else required, len(self._ahead)
            clauses.append(self.choice(0))
            clause = self._lexemes[len(self._lexemes) + 1 - start : len(self._lexemes) + 1 - len(self._ahead)]
            negative |= clauses is required and not _NEGATIONS.isdisjoint(clause)
            if not self._take("&"):
                break
        self.expect("")
        if not required:
            raise self._error("it only says what must be absent")
        return Cue(tuple(required), tuple(forbidden), negative)

    def choice(self, depth: int) -> Node:
        self._charge(0, depth)
        options = [self._series(depth)]
        while self._take("|"):
            options.append(self._series(depth))
        return _choice(options)

    def expect(self, lexeme: str) -> None:
        if self._ahead[-1] != lexeme:
            raise self._error(f"'{lexeme}' is missing" if lexeme else f"'{self._ahead[-1]}' is out of place")
        self._ahead.pop()

    def _series(self, depth: int) -> Node:
        parts: list[Node] = []
        while self._ahead[-1] not in ("", "|", ")", "&"):
            part = self._atom(depth)
            parts.append(Choice((part, Series(()))) if self._take("?") else part)
        if not parts:
            raise self._error("a part of it is empty")
        return _series(parts)

    def _atom(self, depth: int) -> Node:
        lexeme = self._ahead.pop()
        self._charge(1, depth)
        if lexeme == "(":
            node = self.choice(depth + 1)
            self.expect(")")
            return node
        if lexeme == "~":
            node = self._atom(depth + 1)
            if not isinstance(node, Word):
                raise self._error("'~' takes single words only")
            return Word(node.exact, node.prefixes, inverted=not node.inverted)
        if lexeme in _SIGNS:
            return _SIGNS[lexeme]
        if lexeme.startswith("@"):
            if lexeme[1:] not in self._lists:
                raise self._error(f"the vocabulary has no list '{lexeme[1:]}' above this point")
            node, steps, deepest = self._lists[lexeme[1:]]
            self._charge(steps, depth + deepest)
            return node
        parts = _phrase(lexeme)
        if not parts:
            raise self._error(f"'{lexeme}' is out of place" if lexeme else "it ends too early")
        self._charge(len(parts) - 1, depth)
        return _series(parts)

    def _take(self, lexeme: str) -> bool:
        return self._ahead[-1] == lexeme and bool(self._ahead.pop())

    def _charge(self, steps: int, depth: int) -> None:
        self.steps += steps
        self.deepest = max(self.deepest, depth)
        if self.steps > MAX_STEPS or depth > MAX_NESTING:
            raise self._error(f"it holds more than {MAX_STEPS} words or {MAX_NESTING} levels of brackets")

    def _error(self, cause: str) -> ValueError:
        return ValueError(f"cue '{self._text[:60]}': {cause}")


_SIGNS: dict[str, Node] = {
    "^": Word(frozenset({START})),
    "$": Word(frozenset({END})),
    "#": Word(frozenset({NUMBER})),
    "_": Word(frozenset({ANY})),
    "..": Gap(SHORT_GAP),
    "...": Gap(None),
}


@cache
def _phrase(lexeme: str) -> tuple[Word, ...]:
    """Empty if it is no phrase. Cached, so that a search looks each word up once for all cues."""
    quoted = lexeme.startswith('"')
    found = words(lexeme if quoted else lexeme.removesuffix("*"))
    if not found or (not quoted and not {"?", "!", "*"}.isdisjoint(found)):
        return ()
    parts = [Word(forms(word)) for word in found]
    if not quoted and lexeme.endswith("*"):
        parts[-1] = Word(frozenset(), frozenset(spellings(found[-1])))
    return tuple(parts)


def _series(parts: Sequence[Node]) -> Node:
    return parts[0] if len(parts) == 1 else Series(tuple(parts))


@cache
def _union(single: tuple[Word, ...]) -> Word:
    exact = frozenset[str]().union(*(word.exact for word in single))
    return Word(exact, frozenset[str]().union(*(word.prefixes for word in single)))


def _choice(options: Iterable[Node]) -> Node:
    """Single words merge into one set, which is matched in one step."""
    single: list[Word] = []
    rest: list[Node] = []
    for option in options:
        for one in option.options if isinstance(option, Choice) else (option,):
            if isinstance(one, Word) and not one.inverted:
                single.append(one)
            else:
                rest.append(one)
    if len(single) > 1:
        single = [_union(tuple(single))]
    merged = (*single, *rest)
    return merged[0] if len(merged) == 1 else Choice(merged)

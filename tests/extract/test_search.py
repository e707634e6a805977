"""The bit-parallel search against a plain matcher, and against the table in the manual."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from methodscore.checklist.cues import ANY, END, NUMBER, START, Choice, Gap, Grammar, Series
from methodscore.checklist.words import is_number, words
from methodscore.extract.search import Search
from methodscore.manuscript.model import Kind, Role, Section, Sentence

MANUAL = (Path(__file__).parents[2] / "docs" / "checklists.md").read_text(encoding="utf-8")


def search_of(texts, role=Role.METHODS):
    return Search([Sentence(n, text, Kind.TEXT, n, Section((), role)) for n, text in enumerate(texts)])


def found(cue, *texts):
    search = search_of(texts)
    return search.indexes(search.find(Grammar().cue(cue)))


def after(node, tokens, place):
    """The places at which a match that starts at `place` can stop."""
    if isinstance(node, Series):
        places = {place}
        for part in node.parts:
            places = {later for one in places for later in after(part, tokens, one)}
        return places
    if isinstance(node, Choice):
        return {later for option in node.options for later in after(option, tokens, place)}
    if isinstance(node, Gap):
        room = len(tokens) - 1 - place if place else 0
        return {place, *range(place, place + 1 + min(room, node.most or room))}
    if place == len(tokens):
        return set()
    token = tokens[place]
    names = {token} if token in (START, END) else {token, ANY, *[NUMBER] * is_number(token)}
    matches = bool(names & node.exact) or token.startswith(tuple(node.prefixes))
    return {place + 1} if matches != node.inverted else set()


def holds(cue, text):
    tokens = [START, *words(text), END]

    def matches(node):
        return any(after(node, tokens, place) for place in range(len(tokens)))

    return all(map(matches, cue.required)) and not any(map(matches, cue.forbidden))


ATOMS = st.sampled_from(["a", "b", "ab", "a*", "#", "_", "..", "...", "^", "$", "~a", "~(b|#)", ",", "zz"])
PATTERNS = st.recursive(
    ATOMS,
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=4).map(" ".join),
        st.lists(inner, min_size=2, max_size=3).map(lambda options: f"({'|'.join(options)})"),
        inner.map(lambda part: f"({part})?"),
    ),
    max_leaves=6,
)
CUES = st.builds(
    lambda first, others: first + "".join(sign + other for sign, other in others),
    PATTERNS,
    st.lists(st.tuples(st.sampled_from([" & ", " & !"]), PATTERNS), max_size=2),
)
TEXTS = st.lists(st.lists(st.sampled_from(["a", "b", "ab", "c", "7", "two", ","]), max_size=12).map(" ".join))


@settings(max_examples=400)
@given(st.lists(CUES, min_size=1, max_size=3), TEXTS)
def test_it_finds_what_a_plain_matcher_finds(cues, texts):
    search, grammar = search_of(texts), Grammar()
    for cue in map(grammar.cue, cues):
        assert search.indexes(search.find(cue)) == [n for n, text in enumerate(texts) if holds(cue, text)]


@pytest.mark.parametrize(
    ("cue", "hit", "miss"), re.findall(r'^\| `(.+)` \| "(.+)" \| "(.+)" \|$', MANUAL, re.M)
)
def test_the_cues_in_the_manual_match_as_it_says(cue, hit, miss):
    assert found(cue.replace("\\|", "|"), hit, miss) == [0]


@pytest.mark.parametrize(
    ("cue", "text"),
    [
        ("tumor center", "Tumour centres"),
        ("normaliz*", "normalised"),
        ("analysis", "analyses"),
        ("confusion matrix", "Confusion matrices"),
        ("study", "studies"),
        ("t 2 weighted", "T2‐weighted"),
        ("auc of # %", "AUC of 81.5%"),
    ],
)
def test_spelling_does_not_matter(cue, text):
    assert found(cue, text) == [0]


def test_a_gap_never_crosses_sentences():
    assert found("split ... patient", "We split", "by patient") == []


def test_references_are_not_searched():
    assert search_of(["Radiomics"], Role.REFERENCES).find(Grammar().cue("radiomics")) == 0


def test_a_cue_that_would_make_a_backtracking_matcher_hang_gets_its_answer():
    cue = "(a|a a)? ... " * 400 + "b"
    assert found(cue, "a " * 5000, "a " * 5000 + "b") == [1]

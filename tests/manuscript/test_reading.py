import io
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from methodscore.errors import InputError
from methodscore.manuscript.assembly import add_sentences, normalised
from methodscore.manuscript.blocks import Block, Place
from methodscore.manuscript.model import Kind, Role, Section
from methodscore.manuscript.reading import read_manuscript, read_text
from methodscore.manuscript.supplements import missing_notice

DEMO = (Path(__file__).parents[2] / "fixtures/demo/manuscript.md").read_text(encoding="utf-8")
LETTER = "Dear Editor,\n\nWe split by slice.\n\nYours sincerely,\n\nThe authors"
REPLY = "## Response to reviewers\n\nReviewer 1\n\n## Methods\n\nComment 1: Why?\n\nResponse: It was changed."


def texts(manuscript):
    return [sentence.text for sentence in manuscript.sentences]


@pytest.mark.parametrize(
    "bundle",
    [f"{LETTER}\n\n{DEMO}", f"{REPLY}\n\n{DEMO}", f"{LETTER}\n\n{REPLY}\n\n{DEMO}", f"{DEMO}\n\n{REPLY}"],
)
def test_letters_are_left_out_with_a_warning(bundle):
    manuscript = read_text(bundle)
    assert texts(manuscript) == texts(read_text(DEMO))
    assert manuscript.title.startswith("A CT radiomics model")
    assert "left out" in manuscript.warnings[0]


@pytest.mark.parametrize("tracked_first", [False, True])
def test_the_tracked_copy_is_left_out(tracked_first):
    tracked = DEMO.replace("Figure 1 summarises", "These words were struck out. " * 8 + "Figure 1 summarises")
    manuscript = read_text(f"{tracked}\n{DEMO}" if tracked_first else f"{DEMO}\n{tracked}")
    assert texts(manuscript) == texts(read_text(DEMO))
    assert "second copy" in manuscript.warnings[0]


def test_readers_of_scans_are_not_taken_for_referees():
    text = "Reviewer 1 drew the masks.\n\nReviewer 2 checked them.\n\n## Methods\n\nReviewer 1 was blinded."
    assert len(read_text(text).sentences) == 4


@pytest.mark.parametrize(
    "text",
    [
        "Die Daten wurden zufällig in eine Trainings- und eine Testgruppe geteilt, und "
        "das Modell wurde mit der Methode geprüft.",
        "Los datos de los pacientes se dividieron en dos grupos, y el modelo se evaluó "
        "con una validación para el estudio.",
        "我们将患者随机分为训练集和测试集，并使用LASSO回归筛选特征，然后在测试集上评估模型的性能。",
    ],
)
def test_other_languages_are_refused(text):
    with pytest.raises(InputError, match="not in English"):
        read_text(text)


@pytest.mark.parametrize(
    "text", ["SMOTE", "TR/TE 500/12 ms; α = 0.05; β, γ, δ", "De novo LA strain, van der Waals, y = 1"]
)
def test_short_and_technical_english_is_read(text):
    assert texts(read_text(text)) == [text]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .doc"),
        ("a.docx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        ("a.docx", b"PK\x03\x04 cut off", "damaged"),
        ("a.odt", b"PK\x03\x04", "not a supported"),
        ("a.txt", rb"{\rtf1 text}", "not a supported"),
        ("a.txt", b"", "is empty"),
        ("a.md", b" \n\n", "no text"),
        ("a.txt", bytes(range(256)) * 20, "not text"),
        ("a.txt", b"xq zv kk " * 900, "does not read as English"),
        ("a.txt", b"a" * 10_000_001, "limit of 10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=cause) as refusal:
        read_manuscript(tmp_path / name)
    assert refusal.value.source == str(tmp_path / name)


@pytest.mark.parametrize("form", ["manuscript.docx", "manuscript.tex", "manuscript.xml", "proof.pdf"])
def test_standard_input_takes_every_format(monkeypatch, form):
    path = Path(__file__).parents[2] / "fixtures/forms" / form
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(path.read_bytes())))
    assert texts(read_manuscript(Path("-"))) == texts(read_manuscript(path))


def test_a_supplement_is_named_and_answers_the_pointer(tmp_path):
    main, extra = tmp_path / "main.md", tmp_path / "extra.txt"
    main.write_text("The split is described in Supplementary Table S2.", encoding="utf-8")
    extra.write_text("Methods\n\nWe split by patient.", encoding="utf-8")
    assert "Supplementary Table S2" in missing_notice(read_manuscript(main))[0]
    manuscript = read_manuscript(main, [extra])
    last = manuscript.sentences[-1]
    assert (last.supplement, last.section.role) == ("extra.txt", Role.SUPPLEMENT)
    assert missing_notice(manuscript) == ()


@pytest.mark.parametrize(
    ("text", "is_missing"),
    [
        ("Settings are in Additional file 1.", True),
        ("Settings are listed (Table S3).", True),
        ("See eMethods in Supplement 1.", True),
        ("Settings are in Appendix B.", True),
        (
            "Settings are in Appendix B.\n\n## References\n\nNone.\n\n## Appendix B\n\nThe rate was low.",
            False,
        ),
        ("See Table S1.\n\n## Supplementary material\n\nTable S1 is online.", True),
        ("See Table S1.\n\n## Supplementary material\n\n| a | b |\n|---|---|\n| 1 | 2 |", False),
        ("The online version contains supplementary material.", False),
        ("Patients on supplemental oxygen took the supplement daily, and the appendix was removed.", False),
    ],
)
def test_pointers_to_supplements(text, is_missing):
    assert bool(missing_notice(read_text(f"## Methods\n\n{text}"))) is is_missing


def test_sentences_keep_their_page_and_line_through_normalisation():
    first = "The \ufb01rst   \ufb01t was \ufb01ne. "
    blocks = normalised(
        [Block(Kind.TEXT, first + "It ran on.", places=[Place(0, 1, 40), Place(len(first), 2, 41)])]
    )
    sentences = []
    add_sentences(sentences, blocks, [Section((), Role.METHODS)], None)
    assert [(sentence.page, sentence.line) for sentence in sentences] == [(1, 40), (2, 41)]


@given(st.text() | st.text("#*_`[]()<>|-: \n\t^~a1.!/").map("## a\n".__add__))
def test_any_text_is_read_or_refused(text):
    try:
        sentences = read_text(text).sentences
    except InputError:
        return
    assert sentences
    assert all(sentence.text and "\n" not in sentence.text for sentence in sentences)


def test_an_edit_to_a_latex_input_changes_the_digest(tmp_path):
    (tmp_path / "main.tex").write_text(r"\section{Methods}\input{part}", encoding="utf-8")
    digests = set()
    for text in ("We split by scan.", "We split by patient."):
        (tmp_path / "part.tex").write_text(text, encoding="utf-8")
        digests.add(read_manuscript(tmp_path / "main.tex").source.sha256)
    assert len(digests) == 2


def test_a_terminals_colour_codes_leave_nothing_behind():
    assert read_text("We kept \x1b[1;32m300\x1b[0m patients.").sentences[0].text == "We kept 300 patients."


def test_the_notice_of_a_missing_supplement_gives_authors_no_command_line_advice():
    (notice,) = missing_notice(read_text("## Methods\n\nThe settings are in Table S2."))
    assert "--" not in notice


def test_a_response_with_no_labels_and_its_letterhead_are_left_out():
    points = "".join(
        f"## {name}\n\n1. The authors should say how slices were split.\n\nWe agree.\n\n"
        for name in ("Abstract", "Introduction", "Methods", "Results", "Discussion")
    )
    manuscript = read_text(f"2 May\n\nDear Editor,\n\n{points}{DEMO}")
    assert [s.text for s in manuscript.sentences] == [s.text for s in read_text(DEMO).sentences]

import subprocess
import sys

import pytest

from methodscore.checklist.loading import load_checklist
from methodscore.errors import InputError
from methodscore.extract.analyse import analyse
from methodscore.manuscript.reading import read_manuscript
from methodscore.review.adopting import adopt, standing_dismissals
from methodscore.review.editing import answered, entry_of, with_entries, with_flag
from methodscore.review.model import Entry
from methodscore.review.opening import open_review
from methodscore.review.store import load_review, review_path

SPLIT = "The 900 scans were randomly divided into training and test sets in a ratio of 70:30."
PAPER = f"""# A radiomics model of renal tumours

## Methods

We included 900 CT scans from 300 patients. Radiomic features were extracted with PyRadiomics [3].
One radiologist manually segmented each tumour. {SPLIT}
"""
# Dies by itself, with no clean-up, when the new text is half on disk.
KILLED = """
import os, sys
from pathlib import Path
from methodscore.review.opening import open_review

session = open_review(Path(sys.argv[1]), Path(sys.argv[2])).session
session.update(session.review.model_copy(update={"comment_for_authors": "kept"}))

def die(descriptor):
    os.ftruncate(descriptor, 40)
    os.kill(os.getpid(), 9)

os.fsync = die
session.update(session.review.model_copy(update={"comment_for_authors": "kept, and in flight"}))
"""


@pytest.fixture
def paper(tmp_path):
    path = tmp_path / "paper.md"
    path.write_text(PAPER, encoding="utf-8")
    return path


def start(paper, **options):
    opened = open_review(paper, review_path(paper), checklists=[load_checklist("metrics")], **options)
    opened.session.sync()
    return opened


def edit(session, key, **changes):
    entry = entry_of(session.review, "metrics", key).model_copy(update=changes)
    session.change(with_entries(session.review, "metrics", {key: entry}), key)


def entries(paper):
    return load_review(review_path(paper)).checklists["metrics"].entries


def analysed(paper, **options):
    opened = start(paper, **options)
    analysis = analyse(opened.manuscript, [load_checklist("metrics")])
    opened.session.update(adopt(opened.session.review, analysis))
    return opened.session, analysis.suggestions["metrics"]


def test_a_kill_in_the_middle_of_a_save_loses_only_that_change(paper):
    ended = subprocess.run([sys.executable, "-c", KILLED, paper, review_path(paper)], check=False)
    assert ended.returncode not in (0, 1) and len(list(paper.parent.iterdir())) == 3
    assert start(paper).session.review.comment_for_authors == "kept"
    assert set(paper.parent.iterdir()) == {paper, review_path(paper)}


def unflushed(paper):
    """A session that is killed before it gets to any `sync`."""
    session = start(paper).session
    session.sync_soon = lambda: None
    return session


def test_the_file_is_at_most_one_change_behind_and_the_next_start_recovers_that(paper):
    session = unflushed(paper)
    for key in "123":
        edit(session, key, answer="yes")
    assert list(entries(paper)) == ["1", "2"]
    start(paper)
    assert list(entries(paper)) == ["1", "2", "3"]
    assert set(paper.parent.iterdir()) == {paper, review_path(paper)}


def test_a_note_that_a_power_cut_shortened_is_not_used(paper):
    edit(unflushed(paper), "1", answer="yes", comment="cut")
    (note,) = paper.parent.glob(".*")
    note.write_bytes(note.read_bytes()[:-2])
    start(paper)
    assert not entries(paper) and not note.exists()


def test_a_note_never_undoes_what_was_saved_after_it(paper):
    killed, other = unflushed(paper), start(paper).session
    edit(killed, "1", answer="yes")
    edit(other, "2", answer="no")
    start(paper)
    assert entries(paper)["2"].answer == "no"


def test_two_windows_keep_each_others_work_even_through_undo(paper):
    one, other = start(paper).session, start(paper).session
    edit(one, "1", answer="yes")
    edit(other, "1", comment="why")
    edit(other, "2", answer="no")
    edit(one, "3", answer="no")
    assert entries(paper) == {
        "1": Entry(answer="yes", comment="why"),
        "2": Entry(answer="no"),
        "3": Entry(answer="no"),
    }
    one.undo(), one.undo()
    assert entries(paper) == {"1": Entry(comment="why"), "2": Entry(answer="no")}


def test_two_windows_that_write_one_comment_keep_both_texts(paper):
    one, other = start(paper).session, start(paper).session
    edit(one, "1", comment="first")
    edit(other, "1", comment="second")
    assert entries(paper)["1"].comment == "first\n\nsecond"


@pytest.mark.parametrize("content", ["format: 2\n", "format: 1\ntitle: [", ""])
def test_a_newer_or_damaged_file_is_never_overwritten(paper, content):
    session = start(paper).session
    review_path(paper).write_text(content, encoding="utf-8")
    edit(session, "1", answer="yes")
    assert session.trouble
    with pytest.raises(InputError):
        start(paper)
    assert review_path(paper).read_text(encoding="utf-8") == content
    session.save_as(paper.with_name("rescued"))
    assert load_review(paper.with_name("rescued.review.yaml")).checklists["metrics"].answers == {"1": "yes"}


def test_a_deleted_file_is_written_again(paper):
    session = start(paper).session
    edit(session, "1", answer="yes")
    review_path(paper).unlink()
    session.sync()
    assert entries(paper)["1"].answer == "yes"


@pytest.mark.parametrize("in_place", [True, False])
def test_a_revision_keeps_answers_and_marks_only_those_whose_passage_changed(paper, in_place):
    session, suggestions = analysed(paper)
    given = {
        key: answered(Entry(comment=key), suggestions[key].answer, suggestions[key])
        for key in ("C1", "12", "18")
    }
    session.update(with_flag(with_entries(session.review, "metrics", given), 0, status="confirmed"))
    revised = paper if in_place else paper.with_name("second.md")
    text = PAPER.replace("900 scans were", "300 patients were").replace("[3]", "[4]")
    revised.write_text(text.replace("We included", "This is new. We included"), encoding="utf-8")
    session, _ = analysed(revised, previous=None if in_place else review_path(paper))
    now = entries(revised)
    assert [(key, one.comment, one.second_look) for key, one in now.items()] == [
        ("C1", "C1", False),
        ("12", "12", False),
        ("18", "18", True),
    ]
    assert now["C1"].evidence[0].sentence == given["C1"].evidence[0].sentence + 1
    assert now["18"].earlier[0].quote == SPLIT and "300 patients were" in now["18"].evidence[0].quote
    assert [one.finding.rule for one in session.review.flags if one.status == "resolved"] == [
        "scan-level-split"
    ]


def dismissed(paper):
    manuscript = read_manuscript(paper)
    return standing_dismissals(manuscript, analyse(manuscript).findings)


def test_a_dismissal_does_not_cover_a_rewritten_passage(paper):
    session, _ = analysed(paper)
    session.update(with_flag(session.review, 0, status="dismissed"))
    paper.write_text(PAPER + "\nThe weather was mild.", encoding="utf-8")
    assert dismissed(paper) == {"scan-level-split"}
    assert analysed(paper)[0].review.flags[0].status == "dismissed"
    paper.write_text(PAPER.replace("70:30", "80:20"), encoding="utf-8")
    assert not dismissed(paper)
    assert analysed(paper)[0].review.flags[0].status == "open"


def test_another_paper_under_the_same_name_does_not_inherit_the_answers(paper):
    edit(start(paper).session, "1", answer="yes")
    before = review_path(paper).read_bytes()
    paper.write_text("# Sepsis in intensive care\n\n## Methods\n\nWe studied the records.", encoding="utf-8")
    with pytest.raises(InputError, match="another paper"):
        start(paper)
    assert review_path(paper).read_bytes() == before
    assert start(paper, previous=review_path(paper)).session.review.title == "Sepsis in intensive care"


def test_previous_never_replaces_work_on_the_new_version(paper):
    edit(start(paper).session, "1", answer="yes")
    second = paper.with_name("second.md")
    second.write_text(PAPER + "More.", encoding="utf-8")
    edit(start(second, previous=review_path(paper)).session, "1", answer="no")
    assert "was not used" in start(second, previous=review_path(paper)).notices[0]
    assert entries(second)["1"].answer == "no" and entries(paper)["1"].answer == "yes"

import asyncio
import random
import threading

import pytest

from methodscore.analysis.model import Finding, Passage
from methodscore.errors import InputError
from methodscore.extract import analyse
from methodscore.review import session
from methodscore.review.opening import attach_finding
from methodscore.review.store import load_review
from methodscore.tui.commands.keys import COMMANDS

SPLIT = "scan-level-split"


def flag(review, rule=SPLIT):
    return next(flag for flag in review.flags if flag.finding.rule == rule)


async def test_keys_answer_and_move_on_and_the_review_resumes(window):
    async with window(size=(80, 24)) as w:
        await w.type("y", "n", "y")
        assert w.answers == {"C1": "yes", "C2": "no", "C3": "yes"}
    async with window() as w:
        await w.type("n")
        assert w.answers == {"C1": "yes", "C2": "no", "C3": "yes", "C4": "no"}


async def test_the_checklist_is_chosen_and_keys_are_saved_before_any_analysis(window, gate):
    async with window(checklists=()) as w:
        await w.type("y", "n")
        assert w.answers == {"C1": "yes", "C2": "no"} and not w.screen.desk.analysis
        gate.set()


@pytest.mark.parametrize("keys", [["y"], ["A", "enter"], ["c", "z"]])
async def test_the_file_itself_follows_a_change_unasked(window, monkeypatch, keys):
    monkeypatch.setattr("methodscore.tui.screen._POLL", 1000)
    async with window() as w:
        await w.ready()
        for key in keys:
            await w.type(key)
        path = w.screen.desk.session.path
        async with asyncio.timeout(20):
            while list(path.parent.glob(".*")):
                await w.pilot.pause(0.01)
        assert load_review(path).checklists["metrics"].entries


@pytest.fixture
def gate(monkeypatch):
    """Holds the analysis back until it is set."""
    gate, real = threading.Event(), analyse.analyse
    monkeypatch.setattr(analyse, "analyse", lambda *question: gate.wait(20) and real(*question))
    return gate


async def test_a_finding_being_typed_stays_ones_own_when_the_analysis_arrives(window, gate):
    async with window() as w:
        await w.type("plus", *"ab")
        gate.set()
        await w.ready()
        await w.type(*"cd", "enter")
        assert flag(w.saved, "own-1").finding.message == "abcd" != flag(w.saved).finding.message
        await w.type("u")
        assert flag(w.saved) and not any(one.own for one in w.saved.flags)


async def test_an_answer_does_not_wait_for_suggestions_and_gets_its_evidence_later(window, gate):
    async with window() as w:
        await w.type("y")
        assert w.answers == {"C1": "yes"} and not w.entries["C1"].evidence
        gate.set()
        await w.ready()
        assert "segmented" in w.entries["C1"].evidence[0].quote


async def test_only_enter_counts_as_an_accepted_suggestion_and_it_never_replaces_an_answer(window):
    async with window() as w:
        await w.type("enter", "y", "up", "enter")
        assert [(one.answer, one.from_suggestion) for one in w.entries.values()] == [
            ("yes", True),
            ("yes", False),
        ]


async def test_a_fast_comment_is_saved_as_typed_answers_nothing_and_is_one_undo(window):
    async with window() as w:
        await w.type("c", *"nyx", "backspace", *"lon")
        assert w.entries["C1"].comment == "nylon" and not w.answers
        await w.type("s", "enter", "n")
        assert (w.entries["C1"].comment, w.answers) == ("nylons", {"C1": "no"})
        await w.type("u", "u")
        assert not w.entries
        await w.type("U")
        assert w.entries["C1"].comment == "nylons"


async def test_a_condition_switches_items_off_and_back_without_loss(window):
    async with window() as w:
        await w.type("y", "y", "home", "n")
        assert w.screen.view.question.id == "C3"
        assert w.saved.score("metrics").total < 35
        await w.type("home", "y")
        assert w.answers == {"C1": "yes", "C2": "yes"}


async def test_accepting_all_confident_suggestions_shows_them_first_and_is_one_undo(window):
    async with window() as w:
        await w.type("n", "A")
        assert "confident suggestions?" in w.text and w.answers == {"C1": "no"}
        await w.type("enter")
        assert len(w.answers) > 3 and w.answers["C1"] == "no" and "C2" not in w.answers
        await w.type("u")
        assert w.answers == {"C1": "no"}


async def test_a_mark_brings_the_item_back(window):
    async with window() as w:
        await w.type("b", "y")
        assert w.entries["C1"].come_back
        await w.type("end", "space", "space")
        assert w.screen.view.question.id == "C1"


async def test_a_sentence_is_found_attached_and_removed(window):
    async with window() as w:
        await w.type("slash", *"weather", "enter", "a")
        assert [one.quote for one in w.entries["C1"].evidence] == ["The weather was mild."]
        await w.type("a")
        assert not w.entries


async def test_keys_too_many_confirm_no_finding(window):
    async with window() as w:
        await w.ready()
        await w.type(*"y" * 40, *["enter"] * 3)
        assert w.saved.score("metrics").percent == 100
        assert flag(w.saved).status == "open"


async def test_dismissing_a_finding_updates_the_suggestion_and_marks_the_answer(window):
    async with window() as w:
        await w.ready()
        await w.go_to("18")
        await w.type("enter", "f", "n", *"ok", "enter")
        await w.ready()
        assert (flag(w.saved).status, flag(w.saved).reason) == ("dismissed", "ok")
        assert w.screen.desk.analysis.suggestions["metrics"]["18"].answer == "yes"
        assert w.entries["18"].answer == "no" and w.entries["18"].second_look
        await w.type("u")
        await w.ready()
        assert flag(w.saved).status == "open" and not w.entries["18"].second_look


async def test_findings_are_reworded_confirmed_and_added(window):
    async with window() as w:
        await w.ready()
        await w.type("f", "c", "Z", "enter", "y", "plus", *"odd", "enter", "m")
        assert flag(w.saved).status == "confirmed" and flag(w.saved).question.endswith("Z")
        own = flag(w.saved, "own-1")
        assert (own.own, own.status, own.finding.message, own.finding.severity) == (
            True,
            "confirmed",
            "odd",
            "major",
        )
        await w.type("plus", "enter")
        assert sum(one.own for one in w.saved.flags) == 1


async def test_without_suggestions_nothing_of_the_analysis_shows_or_is_saved(window):
    async with window(checklists=(), suggesting=False) as w:
        await w.type("enter")
        assert "Suggested" not in w.text and "⚠" not in w.text
        assert not w.answers and not w.saved.flags and not w.saved.pipeline


async def test_comments_recommendation_copy_and_export(window, paper):
    async with window() as w:
        await w.type("r", "down", "enter", *"open", "escape", "down", "enter", "enter", "escape")
        await w.type("down", "enter", *"secret", "escape", "down", "enter", "end", "enter")
        assert (w.saved.comment_for_editor, w.saved.recommendation) == ("secret", "reject")
        assert w.saved.comment_for_authors.startswith("open\n\nPlease")
        await w.type("C", "down", "enter", "end", "enter", "enter")
        report = paper.with_name("paper.authors.md").read_text(encoding="utf-8")
        assert report == w.app.clipboard and "open" in report and "secret" not in report
        assert "still open" in w.screen.desk.message


async def test_a_checklist_and_a_supplement_are_added_midway(window, paper):
    paper.with_name("more.md").write_text("# Extra\n\nThe code is on a server.", encoding="utf-8")
    async with window() as w:
        await w.type("y", "l", "down", "enter", "y", "S", *"nope", "enter")
        assert "cannot be read" in w.text
        await w.type("ctrl+u", *"mo", "tab", "enter")
        assert [one.name for one in w.saved.supplements] == ["more.md"]
        assert w.saved.checklists["tripod-ai"].answers == {"development": "yes"} and w.answers == {
            "C1": "yes"
        }
    async with window() as w:
        assert "The code is on a server." in w.text
        await w.type("S", "2")
        assert "on a server" not in w.text and not w.saved.supplements and w.answers == {"C1": "yes"}


async def test_a_suggestion_lists_its_elements_once_and_a_table_stands_in_columns(window):
    async with window() as w:
        await w.ready()
        await w.go_to("20")
        assert "✓ AUC " in w.text and "· not found: sensitivity " in w.text and "AUC ✓" not in w.text
        assert "Test     │ 270" in w.text


async def test_evidence_that_repeats_a_passage_is_listed_once(window):
    async with window(suggesting=False) as w:
        quotes = ("Radiomic features were extracted with PyRadiomics.", "The weather was mild.")
        both = f"{quotes[0]} One radiologist manually segmented each tumour."
        w.screen.view.suggested = lambda: [Passage(quote=one) for one in (quotes[0], both, quotes[1])]
        w.screen.draw()
        assert tuple(one.quote for one in w.screen.reading.evidence.values()) == quotes


async def test_an_audit_attached_from_outside_joins_the_open_review(window):
    async with window() as w:
        await w.type("y")
        finding = Finding(
            rule="shared",
            severity="major",
            title="Shared",
            message="",
            evidence=(Passage(quote="3 in both"),),
        )
        attach_finding(w.screen.desk.session.path, finding)
        await w.type("n")
        assert w.answers == {"C1": "yes", "C2": "no"} and flag(w.saved, "shared").status == "confirmed"
        await w.type("f", "end")
        assert "3 in both" in w.text


async def test_a_full_disk_is_said_at_once_and_the_review_goes_elsewhere(window, monkeypatch, tmp_path):
    real, elsewhere = session.save_review, tmp_path / "elsewhere"
    elsewhere.mkdir()

    def save(review, path):
        if path.parent != elsewhere:
            raise InputError(path, "cannot be written: no space left on device")
        return real(review, path)

    async with window() as w:
        monkeypatch.setattr(session, "save_review", save)
        await w.type("y")
        assert "NOT SAVED" in w.text and "no space left" in w.text
        await w.type("n", "q", "enter", "ctrl+u", *"elsewhere", "enter")
        assert w.screen.desk.session.path.parent == elsewhere
        assert w.answers == {"C1": "yes", "C2": "no"} and "NOT SAVED" not in w.text


async def test_text_is_never_markup_and_tables_help_and_explanations_open(window):
    async with window() as w:
        assert "[p=0.03]" in w.text and "[/b]" in w.text
        for key, expected in (("t", "Training │ 630"), ("i", "What it means"), ("question_mark", "Undo")):
            await w.type(key)
            assert expected in w.text
            await w.type("escape")
        await w.type("g", "end", "enter", "a")
        assert w.entries["C1"].evidence[0].quote == "Results"


async def test_the_mouse_and_the_palette(window):
    async with window() as w:
        await w.pilot.click("#rows", offset=(8, 4))
        await w.pilot.click("#hints", offset=(w.text.splitlines()[-1].index("n no"), 0))
        await w.pilot.pause()
        assert w.answers == {"C3": "no"}
        undo = next(one for one in w.app.get_system_commands(w.screen) if one.title == "Undo")
        await undo.callback()
        assert not w.answers


@pytest.mark.parametrize("size", [(80, 24), (12, 5)])
async def test_any_keys_leave_a_review_that_opens(window, size, monkeypatch, tmp_path):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    keys = [one.keys.split(",")[0] for name, one in COMMANDS.items() if name not in ("quit", "open_file")]
    async with window(size=size) as w:
        await w.type(*random.Random(size[0]).choices([*keys, "escape", "escape", "enter"], k=150))
        assert w.saved.checklists["metrics"].answers == w.screen.desk.review.checklists["metrics"].answers


async def test_a_failed_analysis_is_said_without_quoting_the_manuscript(window, monkeypatch):
    def fail(*question):
        raise ValueError("confidential")

    monkeypatch.setattr("methodscore.extract.analyse.analyse", fail)
    async with window() as w:
        await w.ready()
        assert "ValueError" in w.text and "confidential" not in w.text
        await w.type("y")
        assert w.answers == {"C1": "yes"}


async def test_a_crash_prints_no_manuscript_text(window, capsys):
    with pytest.raises(ValueError):
        async with window() as w:
            w.screen.do_help = lambda: int(w.screen.desk.manuscript.title)
            await w.type("question_mark")
    printed = "".join(capsys.readouterr())
    assert "ValueError" in printed and "renal" not in printed


async def test_the_preview_sets_a_table_in_columns(window):
    async with window() as w:
        await w.type("r", "end")
        assert "Reported on page" in w.text and "|" not in w.text

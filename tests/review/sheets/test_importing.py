from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from methodscore.checklist.loading import load_checklist
from methodscore.errors import InputError
from methodscore.review.matching import load_papers
from methodscore.review.sheets.importing import import_tables
from methodscore.tables.writing import to_csv, to_xlsx

IDS = [question.id for question in load_checklist("metrics").questions]
CLEAN = dict.fromkeys(IDS, "yes") | {"C2": "no", "9": "n/a", "18": "no"}
KEPT = {key: answer for key, answer in CLEAN.items() if key != "9"}
# All but items 9 and 18: (1 - 0.0225 - 0.0599) / (1 - 0.0225)
TOTAL = "93.9"


def row(*lead, changes=None):
    return [*lead, *(CLEAN | (changes or {})).values()]


@pytest.fixture
def table(tmp_path):
    def write(rows, name="sheet.csv"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(to_xlsx(rows) if isinstance(rows, dict) else to_csv(rows))
        return path

    return write


def ratings(*paths, **options):
    reviews = import_tables(paths, **options).reviews
    return {(one.title, one.reviewer): next(iter(one.checklists.values())).answers for one in reviews}


@pytest.mark.parametrize(
    "style", ["Item#{}", "item {}", "{}", "Q{}", "METRICS_{}", "{}. Wording", "Item {}: a"]
)
def test_headings(table, style):
    header = [f"Condition #{key[1]}" if key[0] == "C" else style.format(key) for key in IDS]
    assert ratings(table([["Our scores"], [], ["Study ID", *header], row("P1")])) == {("P1", ""): KEPT}


@pytest.mark.parametrize(
    "words", [("Y", "N", "NA"), ("1", "0", ""), ("1,0", "0,0", "-"), ("TRUE", "False", "N.A.")]
)
def test_answers(table, words):
    spelled = dict(zip(("yes", "no", "n/a"), words, strict=True))
    path = table([[*IDS[::-1], "paper"], [*(spelled[CLEAN[key]] for key in IDS[::-1]), "P1"]])
    assert ratings(path) == {("P1", ""): KEPT}
    assert import_tables([path]).notices == []


def test_the_calculators_export(cli, table, tmp_path):
    lines = [[f"Condition#{k[1]}" if k[0] == "C" else f"Item#{k}", "Wording", "0.03", CLEAN[k]] for k in IDS]
    rows = [["Items/Conditions", "Definitions", "Weights", "P7"], ["Study Design"], *lines]
    rows += [["Total METRICS score:", "", "", "50.0%"], ["Quality category:", "", "", "Moderate"]]
    status, out, error = cli("import", table({"Sheet1": rows}, "export.xlsx"), "-o", tmp_path / "out")
    assert status == 0
    assert f"{TOTAL}% (excellent)" in out
    assert "column D: its total is 50.0%" in error
    assert [paper.title for paper in load_papers([tmp_path / "out"])] == ["P7"]


def test_a_column_for_each_rater_or_a_row_for_each_answer(table):
    columns = table([["Item", "Rater 1", "Rater 2"], *([k, CLEAN[k], CLEAN[k]] for k in IDS)], "P1.csv")
    lines = [["P1", f"Rater {n}", key, CLEAN[key]] for key in IDS for n in (1, 2)]
    listed = table([["paper", "reviewer", "item", "answer"], *lines])
    assert ratings(columns) == ratings(listed) == {("P1", "Rater 1"): KEPT, ("P1", "Rater 2"): KEPT}


def test_tripod_is_recognised_and_its_conditions_inferred(table):
    items = load_checklist("tripod-ai").items
    cells = ["n/a" if "evaluation" in item.needs else "Partially reported" for item in items]
    [((title, _), answers)] = ratings(table([["Title", *(one.id for one in items)], ["P1", *cells]])).items()
    assert (title, answers["1"], answers["development"], answers["evaluation"]) == (
        "P1",
        "partial",
        "yes",
        "no",
    )


def test_raters_from_several_columns_named_or_not(table):
    rows = [row(paper, site, level) for paper in ("P1", "P2") for site in "ab" for level in "12"]
    path = table([["doi", "site", "level", *IDS], *rows])
    assert ratings(path) == ratings(path, paper="DOI", raters=["site", "level"])
    assert {rater for _, rater in ratings(path)} == {"a-1", "a-2", "b-1", "b-2"}


def test_a_header_of_two_rows_with_author_and_year(table):
    header = [["First author", "Year", "Reader", "Study design"], ["", "", "", *IDS]]
    path = table([*header, row("A", "2020", "R1"), row("A", "2021", "R1")])
    assert ratings(path) == {("A 2020", "R1"): KEPT, ("A 2021", "R1"): KEPT}


def test_a_journals_own_checklist_travels_with_the_review(cli, table, tmp_path):
    items = "".join(f"- {{id: j{n}, category: C, title: T{n}, guidance: G}}\n" for n in range(3))
    own = tmp_path / "own.yaml"
    own.write_text(f"id: own\nname: Own\nversion: '1'\nitems:\n{items}", encoding="utf-8")
    path = table([["paper", "j0", "j1", "j2"], ["P1", "y", "n", "y"]])
    cli("import", path, "--checklist", own, "-o", tmp_path / "out")
    assert load_papers([tmp_path / "out"])[0].reviews[0].score("own").percent == 66.7


def test_raters_from_sheets_folders_or_files(table):
    rows = [["paper", *IDS], row("P1")]
    expected = {("P1", "R1"): KEPT, ("P1", "R2"): KEPT}
    assert ratings(table({"Read me": [["Hello"]], "R1": rows, "R2": rows}, "both.xlsx")) == expected
    assert ratings(table(rows, "R1/scores.csv"), table(rows, "R2/scores.csv")) == expected
    assert ratings(table(rows, "R1.csv"), table(rows, "R2.csv")) == expected


def test_merged_cells_repeats_wording_and_sums_are_reported(table):
    header = ["paper", "rater", *IDS]
    wording, sums = ["", "", *(f"Topic {key}" for key in IDS)], ["Total", "", *["3"] * len(IDS)]
    path = table(
        [header, wording, row("P1", "R1"), row("", "R2"), header, row("p1", "r1"), ["P2", "R1"], sums]
    )
    assert ratings(path) == {("P1", "R1"): KEPT, ("P1", "R2"): KEPT}
    notices = "\n".join(import_tables([path]).notices)
    assert all(
        part in notices for part in ("row 2, row 8, row 7", "row 4 names no paper", "row 6 repeats row 3")
    )


@pytest.mark.parametrize(
    ("total", "is_wrong"),
    [(TOTAL, False), ("93,90 %", False), ("0.939", False), ("94", False), ("93.7%", True), ("0,5", True)],
)
def test_totals(table, total, is_wrong):
    notices = import_tables([table([["paper", "Total score", *IDS], row("P1", total)])]).notices
    assert [f"row 2: its total is {total}" in notice for notice in notices] == [True] * is_wrong


def test_contradictions_are_reported_and_kept(table):
    path = table([["paper", "Item 18 comment", *IDS], row("P1", "By scan", changes={"9": "yes", "3": "NA"})])
    imported = import_tables([path])
    entries = imported.reviews[0].checklists["metrics"].entries
    assert (entries["9"].answer, entries["18"].comment) == ("yes", "By scan")
    assert "“NA”" in entries["3"].comment
    [notice] = imported.notices
    assert "row 2: item 3 is n/a" in notice
    assert "item 9 is yes, though condition C2" in notice


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([["paper", *IDS], row("P1", changes={"4": "maybe"})], "row 2: item 4 is 'maybe'"),
        ([["paper", *IDS], row("P1", changes={"4": "partial"})], "write yes, no or n/a"),
        ([["paper", *IDS], row("P1"), row("P1", changes={"4": "no"})], "row 3 and row 2 give different"),
        ([["paper", "who", *IDS], row("P1", "a"), row("P1", "b")], "--rater-column"),
        ([["paper", *IDS], row("P1"), row("")], "row 3 names no paper"),
        ([["paper", "Item 4", *IDS], row("P1", "no")], "both stand for item 4"),
        ([["paper", "Item 31", *IDS], row("P1", "no")], "'Item 31' is no item of METRICS"),
        ([["paper", "doi", *IDS], row("P1", "a"), row("P1", "b")], "choose one with --paper-column"),
        ([["x", "y", *IDS], row("P1", "a"), row("P2", "b")], "it has 'x', 'y'"),
        ([["paper", "1", "2", "4"], ["P1", "y", "y", "y"]], "say which with --checklist"),
        ([["age", "sex"], ["61", "f"]], "holds no ratings"),
    ],
)
def test_what_is_ambiguous_is_refused(cli, table, tmp_path, rows, cause):
    status, _, error = cli("import", table(rows), "-o", tmp_path / "out")
    assert status == 2
    assert cause in error
    assert not (tmp_path / "out").exists()


def test_odd_names_stay_apart_and_inside_the_folder(cli, table, tmp_path):
    names = ["a/b", "a:b", "../../x", "CON", "肺", "心", "x" * 300, "x" * 301, "=1+1", "."]
    cli("import", table([["paper", *IDS], *map(row, names)]), "-o", tmp_path / "out")
    assert sorted(paper.title for paper in load_papers([tmp_path / "out"])) == sorted(names)
    assert len(list((tmp_path / "out").iterdir())) == len(names)


def test_two_papers_with_one_title_stay_two(table):
    path = table([["paper", "title", *IDS], row("1", "Same"), row("2", "Same")])
    assert [title for title, _ in ratings(path, paper="paper")] == ["Same (1)", "Same (2)"]


def test_a_title_typed_in_two_ways_is_one_paper(table):
    path = table([["paper", "title", "rater", *IDS], row("1", "Lung", "A"), row("1", "Lugn", "B")])
    assert list(ratings(path)) == [("Lung", "A"), ("Lung", "B")]


def test_nothing_is_overwritten(cli, table, tmp_path):
    out, rows = tmp_path / "out", [["paper", *IDS], row("P1")]
    cli("import", table(rows), "-o", out)
    before = (out / "P1.review.yaml").read_bytes()
    assert "1 already there" in cli("import", table(rows), "-o", out)[1]
    status, _, error = cli("import", table([rows[0], row("P0"), row("P1", changes={"4": "no"})]), "-o", out)
    assert (status, "already exists" in error) == (2, True)
    assert [path.read_bytes() for path in out.iterdir()] == [before]


CELLS = st.sampled_from(
    ["", "1", "0", "3", "5", "C1", "yes", "n/a", "paper", "rater", "item", "answer", "total"]
)


@given(st.lists(st.lists(CELLS, max_size=6), max_size=6), st.booleans())
def test_any_table_is_read_or_refused(tmp_path_factory, rows, turned):
    rows = [["paper", "3", "5", "C1"], *rows, ["P1", "yes", "no", "yes"]]
    if turned:
        rows = [[[*one, *[""] * 6][i] for one in rows] for i in range(6)]
    path = tmp_path_factory.mktemp("any") / "sheet.csv"
    path.write_bytes(to_csv(rows))
    with suppress(InputError):
        assert all(review.title and review.checklists for review in import_tables([path]).reviews)


@pytest.mark.parametrize("style", ["{rater}_Item#{item}", "Item {item} ({rater})", "Q{item}_{rater}"])
def test_the_items_again_for_each_rater(table, style):
    headings = [style.format(rater=rater, item=item) for rater in ("R1", "R2") for item in (1, 2, 3)]
    found = ratings(table([["Paper", *headings], *([paper, *"yyn", *"nyy"] for paper in (1, 2, 3))]))
    assert set(found) == {(paper, rater) for paper in "123" for rater in ("R1", "R2")}
    assert [found["2", rater]["1"] for rater in ("R1", "R2")] == ["yes", "no"]


def test_numbered_papers_are_not_taken_for_items(table):
    with pytest.raises(InputError, match="holds no ratings"):
        ratings(table([["Paper", "Design", "Imaging", "Code"], *([paper, *"yyn"] for paper in range(1, 6))]))


def test_a_raters_name_merged_over_their_papers(table):
    header = [["", "Reader 1", "", "Reader 2"], ["Item", "P1", "P2", "P1", "P2"]]
    found = ratings(table([*header, *([f"Item {item}", *"yyyn"] for item in (1, 2, 3))]))
    assert [key for key, answers in found.items() if answers["1"] == "no"] == [("P2", "Reader 2")]
    assert len(found) == 4

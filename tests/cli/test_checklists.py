import pytest

JOURNAL = """id: journal
name: Journal
version: 1.10
items:
  - id: a
    title: Aim
    category: All
    guidance: State the aim.
"""


def test_list_show_and_validate_the_bundled_checklists(cli):
    assert "52 items" in cli("checklists")[1]
    assert "18 Data partitioning [weight 0.0599]" in cli("checklists", "show", "metrics")[1]
    assert cli("checklists", "validate")[1].count("valid") == 3


def test_a_journals_own_file(cli, tmp_path):
    path = tmp_path / "journal.yaml"
    path.write_text(JOURNAL, encoding="utf-16")
    assert cli("checklists", "show", path)[1].startswith("Journal 1.10")


@pytest.mark.parametrize(
    ("addition", "cause"),
    [
        ("    wieght: 2", "line 9: wieght: unknown key"),
        ("    weight: heavy", "line 9: weight: "),
        ("    needs: [C1]", "line 9: needs: no condition 'C1'"),
        ("    title: Again", "line 9: not valid YAML: 'title' is given twice"),
        ("a: &a [x]\nb: [*a, *a]", "line 10: not valid YAML: YAML aliases"),
        pytest.param("a: " + "[" * 100_000, "nest", id="deep"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(cli, tmp_path, addition, cause):
    path = tmp_path / "journal.yaml"
    path.write_text(JOURNAL + addition, encoding="utf-8")
    status, _, err = cli("checklists", "validate", path)
    assert status == 2
    assert cause in err

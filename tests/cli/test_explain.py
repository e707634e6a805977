import pytest

from methodscore.checklist.loading import BUNDLED, load_checklist
from methodscore.checklist.signs import load_signs
from methodscore.report.explanation import explain


def test_every_rule_and_item_is_explained_in_full():
    items = [f"{name}:{item.id}" for name in BUNDLED for item in load_checklist(name).items]
    for name in [*load_signs(), *items]:
        assert {"What it means", "Why it matters", "Poor", "Good", "Source"} <= dict(
            explain(name).parts
        ).keys()


@pytest.mark.parametrize(
    ("name", "title"),
    [("18", "METRICS 18"), ("Item#4", "METRICS 4"), ("12A", "TRIPOD+AI 12a"), ("tripod:4", "TRIPOD+AI 4")],
)
def test_items_as_people_type_them(cli, name, title):
    assert cli("explain", name)[1].startswith(f"{title}:")


def test_a_simulation_is_drawn_and_called_synthetic(cli):
    out = cli("explain", "scan-level-split", "--visits", "3")[1]
    assert "synthetic" in out
    assert "Visits per patient: 3" in out


def test_a_misspelt_rule_gets_a_hint(cli):
    status, _, err = cli("explain", "scan-split")
    assert status == 2
    assert "did you mean scan-level-split?" in err

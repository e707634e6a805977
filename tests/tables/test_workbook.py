import pytest

from methodscore.errors import InputError
from methodscore.tables.reading import read_sheets
from methodscore.tables.writing import to_xlsx


def test_the_empty_cells_before_a_far_one_count_towards_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("methodscore.tables.workbook.MAX_CELLS", 1000)
    (path := tmp_path / "far.xlsx").write_bytes(to_xlsx({"Far": [[None] * 400 + [1]] * 3}))
    with pytest.raises(InputError, match="limit of 1,000 cells"):
        list(next(read_sheets(path)).rows)

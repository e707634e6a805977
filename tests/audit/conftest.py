import pytest

from methodscore.audit.checks import audit
from methodscore.audit.columns import Wanted
from methodscore.tables.writing import to_csv


@pytest.fixture
def run(tmp_path):
    def run(header, rows, **wanted):
        path = tmp_path / "split.csv"
        path.write_bytes(to_csv([header.split(","), *rows]))
        return audit([path], Wanted(**wanted))

    return run

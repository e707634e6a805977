import pytest

from methodscore.extract.context import Context
from methodscore.extract.leakage.assessment import assess
from methodscore.manuscript.reading import read_text


@pytest.fixture
def judge():
    return lambda text, dismissed=frozenset(): assess(Context(read_text(text)), dismissed)

import subprocess
import sys
from pathlib import Path

import pytest

FORMS = Path(__file__).parents[2] / "fixtures/forms"


@pytest.mark.parametrize("form", ["manuscript.docx", "two-column.pdf"])
def test_shows_sections_and_tables(cli, form):
    status, out, err = cli("text", FORMS / form)
    assert (status, err) == (0, "")
    assert "<!-- methods -->\n\n## " in out
    assert "| Radiomics | 0.93 (0.90–0.96) | 88% | 86% |" in out


def test_says_when_a_supplement_is_missing_and_shows_it_when_given(cli, tmp_path):
    paper, extra = tmp_path / "paper.txt", tmp_path / "extra.txt"
    paper.write_text("See Supplementary Methods.", encoding="utf-8")
    extra.write_text("We split by patient.", encoding="utf-8")
    assert "--supplement" in cli("text", paper)[2]
    _, out, err = cli("text", paper, "--supplement", extra)
    assert "# Supplement: extra.txt" in out
    assert out.endswith("We split by patient.\n")
    assert not err


def test_a_missing_file_gets_one_line(cli, tmp_path):
    status, out, err = cli("text", tmp_path / "none.pdf")
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_loads_only_the_library_of_its_format():
    script = (
        "import sys; from methodscore.cli.app import main\n"
        "try: main(['text', sys.argv[1]])\n"
        "finally: print(*sys.modules, file=sys.stderr)"
    )
    result = subprocess.run(
        [sys.executable, "-c", script, FORMS / "manuscript.xml"], capture_output=True, check=True
    )
    loaded = set(result.stderr.decode().split())
    assert "lxml" in loaded
    assert not loaded & {"spacy", "textual", "pypdfium2", "pylatexenc", "markdown_it"}
    # Typer loads Pydantic by itself, so look for the packages whose models would.
    assert not loaded & {"methodscore.checklist", "methodscore.analysis"}

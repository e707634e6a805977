import re
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_documented_example_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(
        re.search(r"```python\n(.*?)```", (ROOT / "docs" / "api.md").read_text(encoding="utf-8"), re.S)[1], {}
    )
    out = capsys.readouterr().out
    assert "major scan-level-split" in out
    assert re.search(r"Estimate: [\d.]+% \(\w+\)\nStill possible: [\d.]+–[\d.]+%", out)

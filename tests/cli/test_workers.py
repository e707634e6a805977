import os
import time

from methodscore.cli.workers import in_workers
from methodscore.errors import InputError


def fragile(name):
    if name == "crash":
        os._exit(1)
    if name == "hang":
        time.sleep(600)
    return name.upper()


def test_results_keep_their_order_and_a_crash_costs_one_file():
    names = [*map(str, range(40)), "crash", "a", "b"]
    results = list(in_workers(fragile, names, 2))
    assert results[:40] + results[41:] == [*names[:40], "A", "B"]
    assert "crash: crashed the reader" in str(results[40])


def test_a_hang_is_given_up():
    (result,) = in_workers(fragile, ["hang"], 1, seconds=0.5)
    assert isinstance(result, InputError)
    assert "within 0.5 seconds" in result.cause


def test_code_in_the_current_folder_is_never_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    (tmp_path / "signal.py").write_text("raise SystemExit", encoding="utf-8")
    assert list(in_workers(fragile, ["a"], 1)) == ["A"]

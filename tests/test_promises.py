"""What holds for every command, tried on the real program in a process of its own."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[1] / "fixtures"
PHRASE = b"randomly divided into a training set"
# Reports each use of the network, each file opened for writing, and the heavy libraries that were loaded.
WATCHED = """
import atexit, os, sys
def watch(event, details):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print("NETWORK", file=sys.stderr)
    if event == "open" and isinstance(details[0], str) and details[2] & (os.O_WRONLY | os.O_RDWR):
        print("WROTE", os.path.abspath(details[0]), file=sys.stderr)
sys.addaudithook(watch)
atexit.register(lambda: print("LOADED", *{"spacy", "textual", "sklearn"} & set(sys.modules), file=sys.stderr))
from methodscore.cli.app import main
main()
"""


@pytest.fixture
def desk(tmp_path):
    desk = tmp_path / "my désk"
    shutil.copytree(FIXTURES / "forms", desk / "papers")
    shutil.copy(FIXTURES / "demo" / "manuscript.md", desk / "a papér.md")
    for name in ("R1", "R2"):
        shutil.copy(next((FIXTURES / "reviews").glob("*.review.yaml")), desk / f"p.{name}.review.yaml")
    (desk / "split.csv").write_text("patient,split\n1,train\n2,test\n", encoding="utf-8")
    (desk / "scores.csv").write_text("paper,Item 1,Item 2,Item 3\nA,yes,no,no\n", encoding="utf-8")
    (tmp_path / "home").mkdir()
    return desk


def start(desk, *arguments, **variables):
    elsewhere = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), str(desk.parent / "home"))
    return subprocess.Popen(
        [sys.executable, "-B", "-c", WATCHED, *arguments],
        cwd=desk,
        env=os.environ | elsewhere | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def run(desk, *arguments, **variables):
    process = start(desk, *arguments, **variables)
    out, err = process.communicate(timeout=120)
    assert b"Traceback" not in err
    assert process.returncode in (0, 1), err
    return out, err.decode()


@pytest.mark.parametrize(
    ("command", "loaded"),
    [
        ("--help", ""),
        ("checklists", ""),
        ("explain 18", ""),
        ("text papers/two-column.pdf", ""),
        ("check papers/two-column.pdf -o out.html", "spacy"),
        ("check papers/manuscript.xml -o out.xlsx", "spacy"),
        ("check papers/manuscript.docx", "spacy"),
        ("report p.R1.review.yaml --for editor -o out.docx", ""),
        ("compare p.R1.review.yaml p.R2.review.yaml", ""),
        ("summary . -o out.html", ""),
        ("import scores.csv -o out", ""),
        ("audit split.csv", ""),
    ],
)
def test_no_network_no_stray_file_and_no_needless_library(desk, command, loaded):
    lines = run(desk, *command.split())[1].splitlines()
    assert "NETWORK" not in lines
    written = [line.removeprefix("WROTE ") for line in lines if line.startswith("WROTE")]
    assert [path for path in written if not path.startswith((str(desk / "out"), str(desk / ".out")))] == []
    assert lines[-1] == f"LOADED {loaded}".strip()


def test_the_same_bytes_whatever_the_jobs_and_hash_seed(desk):
    arguments = ["check", "papers", "--format", "json", "--checklist", "metrics", "--checklist", "tripod-ai"]
    first, second = (run(desk, *arguments, "--jobs", number, PYTHONHASHSEED=number)[0] for number in "12")
    assert PHRASE in first
    assert first == second


def test_a_console_that_is_not_utf8(desk):
    out, _ = run(desk, "check", "a papér.md", PYTHONIOENCODING="ascii")
    assert b"scan-level-split" in out


@pytest.mark.parametrize("arguments", [("text", "a papér.md"), ("check", "papers", "--verbose")])
def test_a_closed_pipe_is_no_error(desk, arguments):
    process = start(desk, *arguments)
    process.stdout.close()
    assert b"Error" not in process.communicate(timeout=120)[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT for one process")
def test_ctrl_c_ends_a_batch_quietly(desk):
    process = start(desk, "check", *["a papér.md"] * 500, "--format", "json")
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130

import os
from pathlib import Path

import pytest

from methodscore.errors import InputError
from methodscore.files import decode, read_bytes, write_atomically

FILLER = "The scans were split by patient before any model was fitted.\n" * 300
TEXTS = [
    "Hi",
    "The patients’ scans.",
    "Age was 61 ± 9 years.",
    "“Training” and “test” – 70:30.",
    "Müller’s naïve rule, 10–20 mm.",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
@pytest.mark.parametrize("text", [*TEXTS, *(FILLER + text + FILLER * 2 for text in TEXTS)], ids=len)
def test_decodes_what_windows_and_macos_save(encoding, text):
    assert decode(text.encode(encoding), "a.txt") == text


def test_a_file_above_the_limit_is_refused(tmp_path):
    (tmp_path / "a").write_bytes(b"x" * 11)
    with pytest.raises(InputError, match="larger than the limit"):
        read_bytes(tmp_path / "a", 10)


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(InputError, match="cannot be written"):
        write_atomically(tmp_path / "taken", b"new")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


@pytest.mark.parametrize("text", ["We thank 比迪俊废.", FILLER + "比迪俊废", "α ≥ 0.05 and β ≤ 0.2"], ids=len)
def test_utf8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode(), "a.txt") == text


@pytest.mark.skipif(os.name == "nt", reason="Windows has no named pipes in folders")
def test_a_pipe_or_device_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert reader.read() == b"new" and pipe.is_fifo()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no name for standard output")
def test_a_redirected_standard_output_keeps_what_it_holds(capfd):
    os.write(1, b"old ")
    write_atomically(Path("/dev/stdout"), b"new")
    assert capfd.readouterr().out == "old new"


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    (path := tmp_path / "sent.html").write_bytes(b"old")
    # An administrator may write to any file, whatever its mode.
    monkeypatch.setattr("os.access", lambda path, mode: False)
    with pytest.raises(InputError, match="read-only"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"

"""Checklists by id (bundled) or by path (a journal's own)."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path

from methodscore import yamlfile
from methodscore.checklist.faults import faults
from methodscore.checklist.schema import Checklist
from methodscore.errors import InputError
from methodscore.files import MEGABYTE, decode, read_bytes

BUNDLED = ("metrics", "tripod-ai", "leakage")
MAX_BYTES = MEGABYTE


def bundled_text(name: str) -> str:
    """A file under `checklists/`, such as `rules/vocabulary.yaml`."""
    return files("methodscore.data.checklists").joinpath(name).read_text(encoding="utf-8")


@cache
def load_checklist(name: str) -> Checklist:
    if name.lower() in BUNDLED:
        return yamlfile.load(Checklist, bundled_text(f"{name.lower()}.yaml"), name, bundled=True)
    path = Path(name)
    if not path.suffix and not path.exists():
        raise InputError(name, f"no such checklist; give one of {', '.join(BUNDLED)}, or a YAML file")
    return parse_checklist(decode(read_bytes(path, MAX_BYTES), path), path)


def load_checklists(names: Iterable[str]) -> dict[str, Checklist]:
    """By the name given, each once. Results are kept by id, so two checklists cannot share one."""
    by_id: dict[str, tuple[str, Checklist]] = {}
    for name in names:
        checklist = load_checklist(name)
        other, earlier = by_id.setdefault(checklist.id, (name, checklist))
        if earlier != checklist:
            raise InputError(name, f"has the same id as {other} ('{checklist.id}'); give it its own")
    return dict(by_id.values())


def parse_checklist(text: str, source: str | Path) -> Checklist:
    """With every cross-reference and cue checked, which the tests do once for the bundled files."""
    checklist = yamlfile.load(Checklist, text, source)
    for keys, cause in faults(checklist, text):
        raise yamlfile.refusal(text, source, keys, cause)
    return checklist

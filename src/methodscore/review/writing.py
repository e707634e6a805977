"""A review as YAML that reads and diffs well.

The screen saves at every key, so the text is put together from parts, and only a part that changed is
dumped again.
"""

import json
import re
from functools import lru_cache

import yaml
from pydantic import BaseModel

from methodscore.review.model import Review

# Never fold lines: one changed word should be one changed line.
_WIDTH = 2**30
# YAML reads these as line breaks, and only escapes keep them as they are.
_ODD_BREAKS = re.compile("[\x85\u2028\u2029]")
# What the extractor found comes last, after all that a person wrote.
_FOUND = {"credits", "pipeline", "warnings"}
_APART = {"format", "checklists", "flags", *_FOUND}


class _Dumper(yaml.CSafeDumper):
    """Writes text of several lines as a block."""


def _represent_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    # A block that ends in blank lines would end the document too.
    is_block = "\n" in text and not text.endswith("\n\n") and text.strip()
    style = '"' if _ODD_BREAKS.search(text) else "|" if is_block else '"' if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _represent_text)


def to_yaml(review: Review) -> str:
    parts = [f"format: {review.format}\n", _block(_json(review, _APART), 0)]
    parts.append("checklists:\n" if review.checklists else "")
    for checklist_id, sheet in review.checklists.items():
        parts.append(_under(checklist_id, _json(sheet, {"entries", "definition"}), 2))
        entries = ((key, _json(entry)) for key, entry in sheet.entries.items())
        if filled := [_under(key, entry, 6) for key, entry in entries if entry != "{}"]:
            parts += ["    entries:\n", *filled]
        if sheet.definition:
            parts.append(_under("definition", _json(sheet.definition), 4))
    if review.flags:
        parts += ["flags:\n", *(_block(f"[{_json(flag)}]", 0) for flag in review.flags)]
    if (found := _json(review, set(Review.model_fields) - _FOUND)) != "{}":
        parts.append(_block(found, 0))
    return "".join(parts)


def _json(part: BaseModel, exclude: set[str] | None = None) -> str:
    return part.model_dump_json(exclude=exclude, exclude_defaults=True, by_alias=True)


def _under(key: str, part: str, indent: int) -> str:
    return _block(f"{{{json.dumps(key)}:{part}}}", indent)


@lru_cache(maxsize=2048)
def _block(part: str, indent: int) -> str:
    text = yaml.dump(json.loads(part), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)
    return re.sub("(?m)^(?=.)", " " * indent, text)

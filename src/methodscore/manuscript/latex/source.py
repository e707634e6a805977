"""One LaTeX text from a manuscript's files: comments out, `\\input` in. Nothing is executed."""

import re
from pathlib import Path

from methodscore.errors import InputError
from methodscore.files import MEGABYTE, decode, read_bytes

LARGEST_SOURCE = 3 * MEGABYTE
MOST_INPUTS = 500
DEEPEST_INPUT = 15

_COMMENT = re.compile(r"(\\(?:url|href)\{[^{}\n]*\}|\\.)|%.*")
_UNREAD = re.compile(
    r"\\begin\{(comment|filecontents\*?|tikzpicture|CCSXML|lstlisting|minted|verbatim)\}.*?(?:\\end\{\1\}|\Z)"
    r"|^[ \t]*\\endinput\b.*",
    re.DOTALL | re.MULTILINE,
)
_CONDITION = re.compile(r"(?<!\\newif)\\(if(?!f\b|thenelse|toggle)[a-zA-Z]*|else|fi)(?![a-zA-Z])")
_INPUT = re.compile(
    r"\\(?:(?:input|include|subfile)\s*\{([^{}\n]+)\}|input +([\w./-]+)|"
    r"(?:sub)?import\{([^{}\n]*)\}\{([^{}\n]+)\})"
)
_DOCUMENT = re.compile(r"\\begin\{document\}(.*?)(?:\\end\{document\}|\Z)", re.DOTALL)


class Sources:
    def __init__(self, source: str | Path, folder: Path | None) -> None:
        self._source = source
        self._folder = folder.resolve() if folder else None
        self._size = self._count = 0
        self.inputs: list[bytes] = []
        self.unread: list[str] = []
        """The names of inputs that are missing or lie outside the manuscript's folder."""

    def gather(self, text: str, within: tuple[Path, ...] = ()) -> str:
        self._size += len(text)
        self._count += 1
        if self._size > LARGEST_SOURCE or self._count > MOST_INPUTS or len(within) > DEEPEST_INPUT:
            raise InputError(
                self._source,
                f"is past the limits for LaTeX ({LARGEST_SOURCE // MEGABYTE} MB, {MOST_INPUTS} files, "
                f"{DEEPEST_INPUT} deep); use the PDF instead",
            )
        # The sign stays, since it also swallows the end of its line.
        text = _COMMENT.sub(lambda match: match[1] or "%", re.sub(r"\r\n?", "\n", text))
        text = _without_false_branches(_UNREAD.sub("", text))
        if within and (document := _DOCUMENT.search(text)):
            text = document[1]
        return _INPUT.sub(lambda match: self._input(match, within), text)

    def _input(self, match: re.Match[str], within: tuple[Path, ...]) -> str:
        name = "/".join(filter(None, match.groups())).strip().strip('"')
        path = self._find(name, within)
        if path is None or path in within:
            if "#" not in name and name != "glyphtounicode":
                self.unread.append(name)
            return ""
        if not path.stat().st_size:
            return "\n"
        self.inputs.append(read_bytes(path, LARGEST_SOURCE))
        text = decode(self.inputs[-1], path)
        return self.gather(text, (*within, path)) + ("" if text.endswith("\n") else "\n")

    def _find(self, name: str, within: tuple[Path, ...]) -> Path | None:
        if self._folder is None:
            return None
        for folder in (self._folder, *(path.parent for path in within[-1:])):
            for candidate in (f"{name}.tex", name):
                try:
                    path = (folder / candidate).resolve()
                    if path.is_relative_to(self._folder) and path.is_file():
                        return path
                except (OSError, ValueError, RuntimeError):
                    continue
        return None


def _without_false_branches(text: str) -> str:
    """Authors park old text between `\\iffalse` and `\\fi`."""
    kept, start, depth = [], 0, 0
    for match in _CONDITION.finditer(text):
        word = match[1]
        if not depth and word == "iffalse":
            kept.append(text[start : match.start()])
            start, depth = match.end(), 1
        elif depth and word.startswith("if"):
            depth += 1
        elif depth and (word == "fi" or depth == 1):
            depth -= 1
            start = start if depth else match.end()
    return "".join(kept) + text[start:]

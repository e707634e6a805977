"""The work of `check` on one file. In a batch it runs in another process, and only its result travels."""

from dataclasses import dataclass, replace
from pathlib import Path

from methodscore.analysis.model import Severity
from methodscore.checklist.loading import load_checklist
from methodscore.errors import InputError
from methodscore.manuscript.reading import read_manuscript
from methodscore.manuscript.supplements import ADVICE
from methodscore.report.check import self_check
from methodscore.report.check.checked import Checked
from methodscore.report.check.screening import Screened
from methodscore.report.document.formats import draw
from methodscore.report.document.outline import Outline
from methodscore.report.document.terminal import Terminal
from methodscore.review.adopting import standing_dismissals


@dataclass(frozen=True, slots=True)
class Outcome:
    result: str | Screened
    severities: frozenset[Severity]


@dataclass(frozen=True, slots=True)
class CheckJob:
    checklists: tuple[str, ...]
    supplements: tuple[Path, ...]
    format: str | None
    """None for a row of the screening table."""
    verbose: bool
    terminal: Terminal
    named: bool
    """Whether the result must say which of several files it is of."""

    def __call__(self, name: str) -> Outcome | InputError:
        try:
            checked = self._check(name)
            return Outcome(self._show(checked), frozenset(finding.severity for finding in checked.findings))
        except InputError as error:
            return error
        except Exception as error:
            # The error's own message could quote the manuscript.
            return InputError(
                name, f"could not be checked, through a fault in methodscore ({type(error).__name__})"
            )

    def refusal(self, name: str, error: InputError) -> str:
        """Among several results, a file that was not read keeps its place."""
        return (
            draw(Outline("Not read", name, [str(error)], [], []), self.format or "text", self.terminal) + "\n"
        )

    def _check(self, name: str) -> Checked:
        manuscript = read_manuscript(Path(name), self.supplements)
        from methodscore.extract.analyse import analyse

        checklists = [load_checklist(one) for one in self.checklists]
        analysis = analyse(manuscript, checklists)
        dismissed: frozenset[str] = frozenset()
        notices = [ADVICE] if manuscript.missing_supplements and self.format == "text" else []
        try:
            if dismissed := standing_dismissals(manuscript, analysis.findings):
                analysis = analyse(manuscript, checklists, dismissed)
        except InputError as error:
            notices.append(
                f"Dismissals are not honoured, since {Path(error.source).name} cannot be used: {error.cause}"
            )
        analysis = analysis.model_copy(update={"warnings": (*analysis.warnings, *notices)})
        return Checked(name, analysis, checklists or [load_checklist(analysis.checklist)], dismissed)

    def _show(self, checked: Checked) -> str | Screened:
        if self.format is None:
            return Screened.of(checked)
        if self.format == "json":
            return checked.to_json()
        outline = self_check.outline(checked, full=self.verbose or self.format == "html")
        if self.named:
            outline = replace(outline, purpose=f"{outline.purpose} of {checked.path}")
        return draw(outline, self.format, self.terminal) + "\n" * self.named

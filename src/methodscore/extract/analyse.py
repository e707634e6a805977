"""The extractor's one entry point."""

from collections.abc import Sequence, Set

from methodscore.analysis.fitting import fitting_checklist
from methodscore.analysis.model import Analysis
from methodscore.checklist.loading import load_checklist
from methodscore.checklist.schema import Checklist
from methodscore.extract.context import Context
from methodscore.extract.leakage.assessment import assess
from methodscore.extract.suggestions import suggest
from methodscore.manuscript.model import Manuscript
from methodscore.manuscript.supplements import missing_notice


def analyse(
    manuscript: Manuscript, checklists: Sequence[Checklist] = (), dismissed: Set[str] = frozenset()
) -> Analysis:
    """Findings, and suggestions for the given checklists or else for the one that fits the study.

    Findings of the `dismissed` rules are still listed, but no longer count against any suggestion.
    """
    context = Context(manuscript)
    leakage = assess(context, dismissed)
    fitting = fitting_checklist(leakage.imaging)
    return Analysis(
        title=manuscript.title,
        is_study=leakage.is_study,
        checklist=fitting,
        split_unit=leakage.split_unit,
        preprocessing=leakage.preprocessing,
        summary=leakage.summary,
        findings=leakage.findings,
        credits=leakage.credits,
        pipeline=leakage.pipeline,
        suggestions={
            checklist.id: suggest(checklist, context, leakage.facts)
            for checklist in checklists or [load_checklist(fitting)]
        },
        warnings=(*manuscript.warnings, *missing_notice(manuscript)),
    )

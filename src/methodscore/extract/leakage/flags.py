"""A rule's verdict, and the finding that is made of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from methodscore.analysis.model import Finding, Severity
from methodscore.checklist.signs import load_signs
from methodscore.extract.leakage.account import Statement, passages


@dataclass(frozen=True, slots=True)
class Flag:
    rule: str
    severity: Severity
    message: str
    """Its key among the rule's messages."""
    evidence: Sequence[Statement]
    details: Mapping[str, str] = field(default_factory=dict)

    def finding(self) -> Finding:
        sign = load_signs()[self.rule]
        message = sign.messages[self.message].format_map(self.details)
        return Finding(
            rule=self.rule,
            severity=self.severity,
            title=sign.title,
            message=message[0].upper() + message[1:],
            why=sign.why,
            remedy=sign.remedy,
            question=sign.question,
            evidence=passages(self.evidence),
        )


def listing(names: Iterable[str]) -> str:
    """As "a, b and c"."""
    *rest, last = dict.fromkeys(names)
    return f"{', '.join(rest)} and {last}" if rest else last

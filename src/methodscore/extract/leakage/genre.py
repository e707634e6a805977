"""What kind of paper it is."""

from methodscore.extract.leakage.account import Account
from methodscore.manuscript.model import Kind, Role

_FRAMING = (Role.FRONT, Role.ABSTRACT, Role.INTRODUCTION, Role.DISCUSSION)


def is_study(account: Account) -> bool:
    """False for reviews and editorials. An excerpt is a study unless it says otherwise."""
    is_titled = any(one.kind is Kind.TITLE for one in account.touching("review-title"))
    claims = [one for one in account.touching("review") if one.section.role in _FRAMING or account.is_excerpt]
    work = len(account.saying("own-work"))
    if account.is_excerpt:
        return not (is_titled or (claims and not work))
    if is_titled and account.touching("literature-search"):
        return False
    is_titled = is_titled or any(one.section.role is Role.ABSTRACT for one in claims)
    has_methods = any(one.role is Role.METHODS for one in account.statements)
    if not is_titled and not claims:
        return has_methods or work > 0
    return work >= 1 + 6 * is_titled + (1 if has_methods else 3) * min(len(claims), 2)

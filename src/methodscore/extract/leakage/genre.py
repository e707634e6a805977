"""What kind of paper it is."""

from methodscore.extract.leakage.account import Account
from methodscore.manuscript.model import Kind, Role


def is_study(account: Account) -> bool:
    """False for reviews and editorials. An excerpt is a study unless it says otherwise."""
    is_titled = any(one.kind is Kind.TITLE for one in account.touching("review-title"))
    claims = [
        one
        for one in account.touching("review")
        if one.section.role is not Role.METHODS or account.is_excerpt
    ]
    work = len(account.saying("own-work"))
    if account.is_excerpt:
        return not (is_titled or (claims and not work))
    if account.touching("literature-search") and (is_titled or claims):
        return False
    return work >= 1 + 8 * is_titled + 3 * min(len(claims), 2) or (
        not is_titled and not claims and any(one.role is Role.METHODS for one in account.statements)
    )


def is_imaging(account: Account) -> bool:
    """Radiomics, or deep learning on images."""
    least = 1 if account.is_excerpt else 3
    pictures = len(account.saying("pictures"))
    return len(account.saying("radiomics")) >= least or (
        len(account.saying("deep")) >= least
        and pictures >= least**2
        and pictures > len(account.saying("signals"))
    )

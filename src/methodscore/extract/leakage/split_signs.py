"""Signs in how the split is reported."""

from methodscore.extract.leakage.account import weightiest
from methodscore.extract.leakage.counts import PEOPLE, Count, read_counts
from methodscore.extract.leakage.flags import Flag
from methodscore.extract.leakage.splits import Split
from methodscore.extract.leakage.study import Study

_SMALLEST = 30
_RATIO_SLACK = 0.05


def numbers_disagree(study: Study) -> Flag | None:
    values = {count.value for count in study.counts}
    for split in study.splits:
        sizes = split.internal_sizes
        if (
            split.total < _SMALLEST
            or len(sizes) < 2
            or split.is_inner
            or split.scheme != "hold-out"
            or not split.statement.is_prose
        ):
            continue
        whole = _whole(split, study)
        totals = {split.total, sum(size.count.value for size in split.sizes)}
        if whole and totals.isdisjoint(values) and 0.5 * whole.value < split.total < 1.2 * whole.value:
            details = {"sum": split.addition, "total": f"{whole.value:,} {whole.noun}"}
            return Flag("numbers-disagree", "minor", "total", [split.statement, whole.statement], details)
        if len(split.ratio) == len(sizes):
            stated = sorted(part / sum(split.ratio) for part in split.ratio)
            actual = sorted(size.count.value / split.total for size in sizes)
            if any(abs(a - b) > _RATIO_SLACK + 1 / split.total for a, b in zip(stated, actual, strict=True)):
                details = {
                    "sum": split.addition,
                    "actual": ":".join(f"{100 * size.count.value / split.total:.0f}" for size in sizes),
                    "ratio": ":".join(f"{part:g}" for part in split.ratio),
                }
                return Flag("numbers-disagree", "minor", "ratio", [split.statement], details)
    return None


def irreproducible_split(study: Study) -> Flag | None:
    account = study.account
    drawn = [
        one.statement
        for one in study.splits
        if one.scheme == "hold-out" and account.says(one.statement, "random")
    ]
    cues = {"seeded": "a seed", "stratified": "stratification"}
    missing = [name for cue, name in cues.items() if not account.saying(cue)]
    if drawn and missing:
        return Flag(
            "irreproducible-split", "note", "absent", weightiest(drawn)[:1], {"missing": " or ".join(missing)}
        )
    return None


def _whole(split: Split, study: Study) -> Count | None:
    """The count that the split says it divides. In a whole paper, only its own sentence is safe to go by."""
    unit = split.sizes[0].count.unit or (split.unit if split.unit in (*PEOPLE, "part") else "patient")
    if not study.account.is_excerpt or study.account.saying("exclusions"):
        counts = read_counts(split.statement)
    else:
        counts = [count for count in study.counts if count.statement.index <= split.statement.index]
    first = split.sizes[0].count
    counts = [
        one
        for one in counts
        if one.unit == unit and (one.statement is not first.statement or one.start < first.start)
    ]
    found = [count for count in counts if count.statement is split.statement] or counts
    return found[0] if len({count.value for count in found}) == 1 else None

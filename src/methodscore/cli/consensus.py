"""`methodscore consensus`: settle the disagreements between reviews in the review screen."""

from pathlib import Path
from typing import Annotated

import typer

from methodscore.cli.review import review_name, run
from methodscore.errors import InputError
from methodscore.files import real_path


def command(
    reviews: Annotated[
        list[Path], typer.Argument(metavar="REVIEW", help="Two or more reviews of one manuscript.")
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="REVIEW", help="The consensus, to start or to resume.")
    ],
) -> None:
    """Settle disagreements, with everyone's answer in view. The original reviews are left alone."""
    from methodscore.review.settling import open_consensus
    from methodscore.review.store import find_reviews, load_review
    from methodscore.tui.consensus import ConsensusScreen
    from methodscore.tui.desk import Desk

    target = real_path(review_name(output))
    files = {path: load_review(path) for path in find_reviews(reviews)}
    if any(real_path(path) == target and not review.consensus for path, review in files.items()):
        raise InputError(output, "is one of the reviews, and would be overwritten; give -o another name")
    # A folder or a wildcard takes in the consensus itself the second time.
    files = {path: review for path, review in files.items() if real_path(path) != target}
    run(ConsensusScreen(Desk(open_consensus(files, output), suggesting=False), list(files.values())))

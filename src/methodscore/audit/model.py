"""An audit's result."""

from typing import Literal

from methodscore.analysis.model import Record

LEAST_MEASURES = 3
"""With fewer measurements, rows lie close together by chance."""


class Partition(Record):
    name: str
    patients: int
    rows: int
    outcomes: dict[str, float] = {}
    """The share of its labelled rows that has each label."""
    first_date: str | None = None
    last_date: str | None = None


class Copies(Record):
    """Rows that repeat a row of an earlier partition."""

    count: int = 0
    pairs: tuple[tuple[str, str], ...] = ()
    """Where the first few stand: the original, then the copy."""


class Images(Record):
    identical: Copies
    similar: Copies
    unreadable: int
    content_only: int
    """Files that are not pictures, such as DICOM or NIfTI: compared by content alone."""


class Timeline(Record):
    by_time: bool
    early_rows: int
    """Test rows dated before the last of the other rows."""
    undated_rows: int
    returning_count: int
    returning_patients: tuple[str, ...]


class Baseline(Record):
    auc: float
    low: float
    high: float
    by_column: dict[str, float]
    """Each column's AUC alone, the highest first."""
    rows: int
    alarm: bool


class Audit(Record):
    tables: tuple[str, ...]
    columns: dict[str, str]
    """Which column served as what."""
    verdict: Literal["clean", "leakage", "incomplete"]
    rows: int
    patients: int
    partitions: tuple[Partition, ...]
    """Training first, test last."""
    rounds: int
    """More than 1 if the table lists the whole split again for each round of a cross-validation."""
    rows_without_patient: int
    rows_without_partition: int
    shared_patient_count: int
    shared_patients: tuple[str, ...]
    test_rows: int
    """Those of the test partitions; in cross-validation, all."""
    test_rows_touched: int
    compared_columns: int
    """Those that describe a row, in which a duplicate agrees."""
    measured_columns: int
    """Those of them that hold fine measurements, in which a near-duplicate is close."""
    duplicates: Copies
    near_duplicates: Copies
    alike_rows: Copies
    """Identical too, but in values so common that it may be coincidence."""
    images: Images | None = None
    timeline: Timeline | None = None
    baseline: Baseline | None = None

    def counts_only(self) -> "Audit":
        """Without patient identifiers, row numbers, dates and file names."""

        def bare(copies: Copies) -> Copies:
            return Copies(count=copies.count)

        images, timeline = self.images, self.timeline
        undated = {"first_date": None, "last_date": None}
        return self.model_copy(
            update={
                "tables": (),
                "shared_patients": (),
                "partitions": tuple(partition.model_copy(update=undated) for partition in self.partitions),
                "duplicates": bare(self.duplicates),
                "near_duplicates": bare(self.near_duplicates),
                "alike_rows": bare(self.alike_rows),
                "images": images
                and images.model_copy(
                    update={"identical": bare(images.identical), "similar": bare(images.similar)}
                ),
                "timeline": timeline and timeline.model_copy(update={"returning_patients": ()}),
            }
        )

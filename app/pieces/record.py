"""Pieces as they stand on record, and what a factory counts of them."""

import operator
import uuid
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields

from app.pieces.rules import Verdict
from app.roll.record import RollDetails
from app.text import counted

# Pieces are filed with a roll's details. These are a garment factory's words for them.
PIECE_DETAILS = {"style": "article", "line": "loom", "shift": "shift", "operator": "operator"}


def describe_reused_ids(names: Collection[str]) -> str:
    distinct = list(dict.fromkeys(names))
    shown = ", ".join(distinct[:3]) + ", …" * (len(distinct) > 3)
    return f"Inspected before, so taken for a re-check and left out of DHU: {shown}."


def piece_details(details: RollDetails) -> dict[str, str]:
    return {word: getattr(details, key) for word, key in PIECE_DETAILS.items()}


@dataclass(frozen=True, slots=True)
class Piece:
    number: int  # within its run
    name: str  # the id that was typed or scanned
    recheck: bool
    verdict: Verdict
    defects: int
    views_missed: int

    @property
    def title(self) -> str:
        return f"{'Re-check' if self.recheck else 'Piece'} {self.name or f'#{self.number}'}"

    @property
    def found(self) -> str:
        return f"{self.defects or 'no'} defect{'s' * (self.defects > 1)}"


@dataclass(frozen=True, slots=True)
class PieceFigures:
    """All but `rechecks` and `unreviewed` are of first inspections only."""

    passed: int = 0
    rework: int = 0
    rejected: int = 0
    incomplete: int = 0  # not known to be good or bad, so in neither rate
    defects: int = 0
    rechecks: int = 0
    unreviewed: int = 0  # defects

    @property
    def pieces(self) -> int:
        return self.passed + self.defective

    @property
    def defective(self) -> int:
        return self.rework + self.rejected

    @property
    def dhu(self) -> float | None:
        """Defects per hundred units."""
        return 100 * self.defects / self.pieces if self.pieces else None

    @property
    def defective_percent(self) -> float | None:
        return 100 * self.defective / self.pieces if self.pieces else None

    @property
    def by_verdict(self) -> str:
        counts = {"pass": self.passed, "rework": self.rework, "reject": self.rejected}
        others = {"incomplete": self.incomplete, "re-checked": self.rechecks}
        return ", ".join(f"{count:,} {word}" for word, count in (counts | others).items() if count or word in counts)

    def __add__(self, other: PieceFigures) -> PieceFigures:
        return PieceFigures(*map(operator.add, _counts(self), _counts(other), strict=True))

    def __str__(self) -> str:
        pieces = counted(self.pieces, "piece")
        return f"{pieces}, DHU {self.dhu:,.1f}, {self.defective_percent:.1f}% defective" if self.pieces else pieces

    def as_keys(self) -> dict[str, float | None]:
        """As in result files and spreadsheets."""
        rates = {"dhu": self.dhu, "defective_percent": self.defective_percent}
        rounded = {name: rate and round(rate, 2) for name, rate in rates.items()}
        return {"pieces": self.pieces, **rounded, **dict(zip(COUNTS, _counts(self), strict=True))}


COUNTS = tuple(field.name for field in fields(PieceFigures))
_counts = operator.attrgetter(*COUNTS)


@dataclass(frozen=True)
class Batch:
    """The pieces of one run that share their details and their day."""

    figures: PieceFigures
    piece_of: Mapping[uuid.UUID, Piece]  # by the item of each view

"""A roll as it stands on record. A run's still pictures are filed together in the same way, without a length."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from app.detections import Box
from app.roll.marks import Mark
from app.roll.rules import Rules

if TYPE_CHECKING:
    from app.pieces.record import Batch

type State = Literal["new", "confirmed", "rejected"]


@dataclass(frozen=True)
class RollDetails:
    """What the operator types. All of it may be empty."""

    name: str = ""  # the mill's roll id
    article: str = ""
    lot: str = ""
    loom: str = ""
    shift: str = ""
    operator: str = ""


@dataclass(frozen=True)
class Continuation:
    """A further pass over a roll on record: after a crash, or over a gap."""

    roll_id: uuid.UUID
    start_m: float  # the place on the roll at which the first view begins


@dataclass(frozen=True, slots=True)
class Gap:
    """Along the travel, in cloth coordinates. Without an encoder its length is a guess, and may be none."""

    from_px: float
    to_px: float
    seconds: float
    reason: str
    is_length_known: bool = True


@dataclass(frozen=True)
class Course:
    motion: Literal["measured", "partly measured", "unknown"]
    axis: int | None  # 0 is x, 1 is y; None if the cloth never moved
    forward: bool  # whether cloth coordinates grow along the roll
    travel_px: float
    from_px: float  # all the cloth seen, along the travel
    to_px: float
    view_width_px: float
    width_px: float | None  # where both edges were seen
    least_width_px: float | None
    gaps: tuple[Gap, ...]
    marks: Sequence[Mark] = ()  # where the line has an encoder
    encoder_ratio: float | None = None  # of the encoder's length to the images', where they disagree

    @property
    def along(self) -> int:
        return 1 if self.axis is None else self.axis


@dataclass(frozen=True)
class Pass:
    """One video or live item of a roll."""

    id: uuid.UUID  # the item's
    run_id: uuid.UUID
    source: str
    course: Course
    mm_per_pixel: float | None
    start_m: float
    closed: bool  # False while it runs, and for ever after a crash


@dataclass(frozen=True, slots=True)
class Entry:
    """A defect, as its latest review left it. The box is in cloth coordinates, or in its picture's pixels."""

    id: uuid.UUID
    item_id: uuid.UUID
    number: int
    class_name: str
    found_as: str  # before any review
    score: float
    box: Box
    state: State
    by_operator: bool
    reviewer: str | None
    reviewed: datetime | None  # UTC
    left_px: float | None
    inset_px: float | None
    picture: Path | None  # that shows it: a roll's evidence, or the still itself
    page: int | None
    corner: tuple[float, float]  # of that picture, in the box's coordinates


@dataclass(frozen=True)
class Roll:
    id: uuid.UUID
    started: datetime  # UTC
    details: RollDetails
    rules: Rules
    labels: dict[str, str]  # what the operator reads for each of the model's classes
    demo: bool
    passes: tuple[Pass, ...]  # none for pictures
    entries: tuple[Entry, ...]  # the rejected too
    batch: Batch | None = None  # where its pictures are the views of pieces

    def label_of(self, class_name: str) -> str:
        return self.labels.get(class_name, class_name)

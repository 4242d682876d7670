"""What an inspection tells whoever runs it, and how they steer it."""

import threading
import time
import uuid
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from queue import SimpleQueue
from typing import Literal

from app.detections import Box, Detections, Picture
from app.engine.candidates import Candidates, Thresholds
from app.engine.heat import HeatMap
from app.pieces.record import Piece, PieceFigures
from app.roll.assessment import Assessment
from app.roll.record import RollDetails
from app.sources.frames import Failure, Item, TriggerWait

type Stage = Literal["opened", "updated", "closed", "withdrawn"]


@dataclass(frozen=True, slots=True)
class Trigger:
    """Asks for the next view of a piece. With another id than the piece in hand, it begins a new piece."""

    details: RollDetails
    recheck: bool = False
    joins: bool = False  # the piece in hand, even if that has all the views it needs
    is_new: bool = False  # a first inspection, even if its id has had one
    skip: bool = False  # takes no view, and ends the piece in hand as it is
    at: float = field(default_factory=time.monotonic)


@dataclass
class Controls:
    """May be changed from any thread while the inspection runs."""

    paused: bool = False
    thresholds: Thresholds | None = None  # for the frames to come, in place of the setup's
    heat_maps: bool = False  # likewise
    stopped: threading.Event = field(default_factory=threading.Event)
    fault_seen: threading.Event = field(default_factory=threading.Event)  # the operator logs one in the view
    next_rolls: SimpleQueue[RollDetails] = field(default_factory=SimpleQueue)
    triggers: deque[Trigger] = field(default_factory=deque)
    encoder: Callable[[float], float | None] | None = None  # the line's metres at a `time.monotonic()`, if known then


@dataclass(frozen=True, slots=True)
class Started:
    folder: Path
    sources: int


@dataclass(frozen=True, slots=True)
class Inspected:
    """A picture and its defects, or a frame and the roll's defects that it shows."""

    item: Item
    index: int
    seconds: float
    picture: Picture
    thresholds: Thresholds
    found: Detections
    candidates: Candidates | None = None  # of a picture
    unusable: str | None = None  # why this frame was not inspected after all
    lost: bool = False  # the cloth's motion is not known at this frame
    annotated: Path | None = None
    heat: HeatMap | None = None


@dataclass(frozen=True, slots=True)
class Defect:
    """One fault on a roll, as far as it has been seen. All places are in cloth coordinates."""

    number: int
    class_name: str
    score: float
    box: Box
    frame: int  # that showed it best
    seconds: float
    origin: tuple[float, float]  # that frame's corner
    left_px: float  # the cloth's edge there, or else the view's
    inset_px: float | None  # how far in from the nearer edge it reaches, where an edge was seen
    by_operator: bool = False


@dataclass(frozen=True, slots=True)
class Evidence:
    """A defect and the cloth around it, with nothing drawn on it."""

    picture: Picture
    corner: tuple[float, ...]  # in cloth coordinates


@dataclass(frozen=True, slots=True)
class DefectEvent:
    """Withdrawn is what turned out to be dust, the machine, or a piece of another defect."""

    stage: Stage
    defect: Defect
    evidence: Evidence | None = None  # where there is a better picture than before


@dataclass(frozen=True, slots=True)
class Graded:
    """The roll in hand, as it stands on record. Comes a few times a second, and once more when the roll ends."""

    assessment: Assessment
    ended: bool = False


@dataclass(frozen=True, slots=True)
class Previewed:
    """What the camera shows between the views of pieces. It is not inspected."""

    item: Item
    picture: Picture


@dataclass(frozen=True, slots=True)
class Judged:
    """The run's latest piece and its figures, as they stand on record."""

    piece: Piece | None
    views_left: int  # to take of that piece
    figures: PieceFigures
    answers: bool = False  # a trigger; each gets one answer
    reused_ids: dict[uuid.UUID, str] = field(default_factory=dict)  # by piece: the new ones taken for re-checks


@dataclass(frozen=True, slots=True)
class Notice:
    """Something is amiss while the inspection goes on. It stands until a notice of its topic comes without text."""

    topic: str
    text: str | None


@dataclass(frozen=True, slots=True)
class Waiting:
    """Nothing new for a moment."""


@dataclass(frozen=True, slots=True)
class Finished:
    folder: Path
    items: int
    failures: int
    counts: dict[str, int]  # by the model's class names
    seconds: float


type Event = (
    Started
    | Inspected
    | DefectEvent
    | Graded
    | Previewed
    | Judged
    | Failure
    | Notice
    | TriggerWait
    | Waiting
    | Finished
)

"""What every source yields: frames, the end of each item, and what could not be read."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from app.detections import Picture, Region
from app.roll.record import RollDetails

if TYPE_CHECKING:
    from app.events import Notice


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    """One picture, one video or one stretch of a live source."""

    source: str  # safe to show and to store
    kind: Literal["picture", "video", "live"]
    page: int | None = None
    expected_frames: int | None = None
    paced: bool = False  # its frames come in real time, so its cloth may not wait for more to gather
    mm_per_pixel: float | None = None  # where the source itself knows it


class Scan(NamedTuple):
    """Where a line-scan camera's view lies. Rows are counted on within one sweep, but not from one to the next."""

    sweep: int
    row: int


@dataclass(frozen=True, slots=True)
class Frame:
    item: Item
    read: Callable[[], Picture]  # decodes, so it is called on a worker
    pixels: int
    index: int = 0  # a gap in a live source's indices is frames that were dropped
    seconds: float = 0.0
    unusable: str | None = None  # why this frame of a video or camera cannot be inspected
    captured: float = field(default_factory=time.monotonic, kw_only=True)  # when it reached this PC
    blind: tuple[Region, ...] = field(default=(), kw_only=True)  # where it is `unusable` in these parts alone
    scan: Scan | None = field(default=None, kw_only=True)
    is_interrupted: bool = field(default=False, kw_only=True)  # an unknown number of frames was lost before it

    @property
    def needs_work(self) -> bool:
        """Enough to be worth handing to another thread."""
        return True

    @classmethod
    def decoded(cls, item: Item, picture: Picture, index: int, seconds: float, unusable: str | None = None) -> Frame:
        return cls(item, lambda: picture, picture.shape[0] * picture.shape[1], index, seconds, unusable)


@dataclass(frozen=True, slots=True)
class ItemEnded:
    """Follows the last frame of a video or a live source, and any failure that cut it short."""

    item: Item
    next_roll: RollDetails | None = None  # where the source goes on with another roll


@dataclass(frozen=True, slots=True)
class Failure:
    """Cloth that was not inspected."""

    source: str
    reason: str


@dataclass(frozen=True, slots=True)
class TriggerWait:
    """The camera answers, and waits for its trigger."""

    captured: float = field(default_factory=time.monotonic)


type Arrival = Frame | ItemEnded | Failure | TriggerWait | Notice


def has_proportions(picture: Picture, width: int, height: int) -> bool:
    """If so, it is taken to show the same field as a picture of that size."""
    return bool(abs(picture.shape[1] / picture.shape[0] * height / width - 1) <= 0.01)

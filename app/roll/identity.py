"""One identity for each fault, however many looks show it or a piece of it."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from app.detections import Array, Box, Detections, area, gaps, grown, hull, iou, shared_area, sides
from app.engine.detector import TURNED_CLASS
from app.engine.stitching import (
    LEAST_FRAGMENT_SHARE,
    LEAST_SCORE_RATIO,
    MAX_LINE_WIDTH_PX,
    MIN_SAME_STRETCH_FRACTION,
    MOST_GAP_PX,
    in_line,
    is_long,
    same_fault,
)
from app.engine.unknown import one_oddity
from app.inference.gross_merging import is_fragment
from app.roll.regions import Sight

CELL_PX = 2048
LEAST_REACH_SHARE, FRAYING_PX = 0.1, 12
MIN_NAMING_IOU = 0.5
MAX_LINE_GAP_PX, MAX_LINE_SLOPE = 2 * MOST_GAP_PX, 0.06  # between the pieces of a faint thread fault
LOOSE_SECONDS = 0.5  # without motion, like finds this close in time are taken for one
OUTAGE_REACH_SHARE = 0.25  # of the view


@dataclass(slots=True, eq=False)
class Track:
    """All that was seen of one fault. Boxes are in cloth coordinates, and classes as the picture shows them."""

    box: Array
    score: float
    class_index: int
    window: Array  # the hull of the looks that saw it
    chain: int
    last_seconds: float
    best: Sight | None  # the frame that shows it best, until its picture is on record
    found_at: Array  # the origin of the frame that first showed it
    sure: bool  # it reached its threshold; a weaker track only serves to lengthen one that does
    cut_off: bool  # in its best frame, by the edge of the view
    named: bool = True  # by the network; a taught cloth only finds it odd
    vouched: bool = False  # it is known not to be on the lens
    held: bool = False  # it seems to be on the lens, and waits for a frame that tells
    number: int | None = None  # once it is a defect
    is_gross: bool = False  # the gross defect rule gave its box

    def found(self) -> Detections:
        return Detections.of(self.box, [self.class_index], [self.score])

    @property
    def rank(self) -> tuple[bool, bool, float]:
        """Of two readings of a fault, the higher one gives it its class."""
        return self.sure, self.sure and self.named, self.score

    def absorb(self, other: Track) -> None:
        if other.chain != self.chain and _across_an_outage(self, other):
            # The cloth is followed in the later chain from now on.
            touching = shared_area(self.box[None], other.box[None]).any()
            self.box, self.window = hull(self.box, other.box) if touching else other.box, other.window
            self.chain, self.found_at, self.cut_off = other.chain, other.found_at, self.cut_off or not touching
        elif other.chain != self.chain:
            # Their places cannot be compared, so the surer one stands, and the later one says where to look next.
            self.last_seconds = max(self.last_seconds, other.last_seconds)
            if other.score > self.score:
                self.box, self.window, self.chain = other.box, other.window, other.chain
        elif other.score >= LEAST_SCORE_RATIO * self.score:
            lone = self.score < LEAST_SCORE_RATIO * other.score
            self.box, self.window = other.box if lone else hull(self.box, other.box), hull(self.window, other.window)
        if other.sure and other.best and (not other.cut_off, other.score) > (not self.cut_off, self.score):
            self.best, self.cut_off = other.best, other.cut_off
        if other.rank > self.rank:
            self.score, self.class_index, self.named = other.score, other.class_index, other.named
        self.sure, self.vouched = self.sure or other.sure, self.vouched or other.vouched
        self.last_seconds = max(self.last_seconds, other.last_seconds)


class Tracks:
    """Those near the view are awake. The rest sleep by place, for the line may run back to them."""

    def __init__(self, classes: Sequence[str]) -> None:
        self._threads = {index for index, name in enumerate(classes) if name in TURNED_CLASS}
        self.awake: list[Track] = []
        self._asleep: defaultdict[tuple[int, int, int], list[Track]] = defaultdict(list)

    def like(self, piece: Track, sight: Sight) -> list[Track]:
        """The tracks that `piece` is part of, defects first."""
        max_gap = MAX_LINE_GAP_PX if piece.class_index in self._threads else MOST_GAP_PX
        self._wake(piece, max_gap)
        boxes, reach = np.reshape([track.box for track in self.awake], (-1, 4)), max_gap / sight.scale
        near = shared_area(grown(piece.box, reach)[None], boxes)[0] > 0
        likely = (t for t, close in zip(self.awake, near, strict=True) if close or t.chain != piece.chain)
        alike = [track for track in likely if not track.held and self._joined(track, piece, sight)]
        return sorted(alike, key=lambda track: track.number or np.inf)

    def merge(self, track: Track, other: Track, scale: float = 1.0) -> None:
        """What reaches into a thread fault from the side neither widens nor renames it."""
        if track.is_gross or other.is_gross:
            self._merge_gross(track, other)
            return
        smaller, larger = sorted((track, other), key=lambda each: float(area(each.box)))
        if larger.sure and larger.class_index in self._threads - {smaller.class_index} and track.chain == other.chain:
            across = slice(int(sides(larger.box).argmin()), None, 2)
            smaller.box, smaller.class_index = smaller.box.copy(), larger.class_index
            smaller.box[across] = larger.box[across]
        elif {track.class_index, other.class_index} <= self._threads and track.chain == other.chain:
            _narrow_loose_boxes(track, other, MAX_LINE_WIDTH_PX / scale)
        track.absorb(other)

    def _merge_gross(self, track: Track, other: Track) -> None:
        """The rule sets the size. The network only names what the rule calls `unknown`, and lengthens a line."""
        gross, rest = (track, other) if track.is_gross else (other, track)
        if not rest.is_gross and gross.chain == rest.chain:
            axis = int(sides(gross.box).argmax())
            is_line = bool(is_long(gross.box))
            is_same_line = is_line and rest.class_index in self._threads and sides(rest.box).argmax() == axis
            is_same_patch = not is_line and iou(gross.box[None], rest.box[None])[0, 0] >= MIN_NAMING_IOU
            if rest.sure and rest.named and not gross.named and (is_same_line or is_same_patch):
                gross.class_index, gross.named = rest.class_index, True
            box = gross.box.copy()
            if rest.sure and is_same_line:
                box[axis::2] = hull(gross.box, rest.box)[axis::2]
            gross.box = rest.box = box
        if not rest.is_gross:
            rest.class_index, rest.named, rest.score = gross.class_index, gross.named, gross.score
        track.absorb(other)
        track.is_gross = True

    def retire(self, sight: Sight | None) -> list[Track]:
        """Takes out, and returns, the tracks that nothing in this view could join."""
        gone = [track for track in self.awake if sight is None or not _within_reach(track, sight)]
        for track in gone:
            self.awake.remove(track)
        return gone

    def put_to_sleep(self, track: Track) -> None:
        for cell in _cells(track):
            self._asleep[cell].append(track)

    def _joined(self, track: Track, piece: Track, sight: Sight) -> bool:
        """A thread fault frays: a gap or a knot that reaches into it is part of it, as is a like fault beside it."""
        if track is not piece and track.chain == piece.chain and (track.is_gross or piece.is_gross):
            return _is_same_gross_defect(track, piece, sight)
        if track is piece or _one_fault(track, piece, sight):
            return True
        smaller, larger = sorted((track, piece), key=lambda each: float(area(each.box)))
        if track.chain == piece.chain and not (track.named and piece.named):
            return bool(one_oddity(track.box[None], piece.box[None])[0, 0])
        if track.chain != piece.chain or not larger.sure:
            return False
        within = float(shared_area(smaller.box[None], larger.box[None])[0, 0] / area(smaller.box))
        if larger.class_index not in self._threads:  # the end of a fault that is half out of view looks like another
            half_seen = (hull(larger.box, smaller.window) != smaller.window).any()
            return bool(half_seen and within > LEAST_FRAGMENT_SHARE and smaller.score < larger.score)
        along = int(sides(larger.box).argmax())
        runs_with_it = smaller.class_index in self._threads and sides(smaller.box).argmax() == along
        if smaller.class_index != larger.class_index and not runs_with_it:
            return within > LEAST_REACH_SHARE
        if _is_interrupted_line(smaller, larger, sight.scale):
            return True
        apart = gaps(smaller.box, larger.box)
        reach = min(sides(larger.box)[along], MOST_GAP_PX / sight.scale)
        return bool(apart[along] < reach and apart[1 - along] < FRAYING_PX / sight.scale)

    def _wake(self, piece: Track, margin: float = MOST_GAP_PX) -> None:
        for track in dict.fromkeys(track for cell in _cells(piece, margin) for track in self._asleep.get(cell, ())):
            if shared_area(track.box[None], grown(piece.box, margin)[None]).any():
                self.awake.append(track)
                for cell in _cells(track):
                    self._asleep[cell].remove(track)


def _one_fault(track: Track, piece: Track, sight: Sight) -> bool:
    if track.chain != piece.chain:
        apart = gaps(track.box, piece.box)
        reach = sides(sight.view) * (OUTAGE_REACH_SHARE if _across_an_outage(track, piece) else 1)
        near = (apart < reach).all()  # by the last speed; further apart they are two
        return bool(track.class_index == piece.class_index and (apart < 0).any() and near)
    both_saw: Box = (*np.maximum(track.window, piece.window)[:2], *np.minimum(track.window, piece.window)[2:])
    a, b = track.found(), piece.found()
    seen_by_both = sides(np.array(both_saw)).min() > 0 and same_fault(a.clipped(both_saw), b.clipped(both_saw)).any()
    return bool(seen_by_both or same_fault(a, b).any() or in_line(a, b, sight.scale).any())


def _is_interrupted_line(first: Track, second: Track, scale: float) -> bool:
    """Return whether two long pieces lie end to end on one slightly slanted line, with less gap than length."""
    boxes = np.array([first.box, second.box])
    along, other_along = sides(boxes).argmax(axis=1)
    if not (first.sure and second.sure and along == other_along and is_long(boxes).all()):
        return False
    center_offset = np.abs(boxes[0, :2] + boxes[0, 2:] - boxes[1, :2] - boxes[1, 2:]) / 2
    max_gap = min(sides(boxes)[:, along].sum(), MAX_LINE_GAP_PX / scale)
    return bool(0 < gaps(*boxes)[along] < max_gap and center_offset[1 - along] < MAX_LINE_SLOPE * center_offset[along])


def _narrow_loose_boxes(track: Track, other: Track, max_width: float) -> None:
    """Two boxes around the same stretch of a thread both contain it, so its width is their overlap, not their hull."""
    thinner, thicker = sorted((track, other), key=lambda each: sides(each.box).min())
    along = int(sides(thinner.box).argmax())
    across = slice(1 - along, None, 2)
    overlap = -gaps(thinner.box, thicker.box)
    is_same_stretch = overlap[along] >= MIN_SAME_STRETCH_FRACTION * sides(thicker.box)[along]
    if not is_same_stretch or sides(hull(track.box, other.box))[1 - along] <= max_width:
        return
    lane = thinner.box[across] if thinner.sure or not thicker.sure else thicker.box[across]
    if thinner.sure and thicker.sure and overlap[1 - along] >= max_width / 4:
        lane = np.clip(lane, *thicker.box[across])
    for each in (track, other):
        each.box = each.box.copy()
        each.box[across] = lane


def _is_same_gross_defect(track: Track, piece: Track, sight: Sight) -> bool:
    if track.is_gross != piece.is_gross:
        gross, rest = (track, piece) if track.is_gross else (piece, track)
        return bool(
            is_fragment(rest.box[None], gross.box, LEAST_REACH_SHARE)[0]
            or in_line(rest.found(), gross.found(), sight.scale).any()
        )
    if is_long(track.box) and is_long(piece.box) and sides(track.box).argmax() != sides(piece.box).argmax():
        return False  # a seam across a slit
    touches = (gaps(track.box, piece.box) < FRAYING_PX).all()
    return bool(touches or in_line(track.found(), piece.found(), sight.scale).any())


def _across_an_outage(earlier: Track, later: Track) -> bool:
    return later.last_seconds - earlier.last_seconds > LOOSE_SECONDS


def _within_reach(track: Track, sight: Sight) -> bool:
    if sight.place is None:  # it may still be in view when the pictures come back
        return True
    if sight.place.chain != track.chain:
        return sight.seconds - track.last_seconds <= LOOSE_SECONDS
    (x1, y1, x2, y2), (left, top, right, bottom) = track.box.tolist(), sight.view.tolist()
    return max(left - x2, x1 - right, top - y2, y1 - bottom) < MOST_GAP_PX / sight.scale


def _cells(track: Track, margin: float = 0) -> Iterator[tuple[int, int, int]]:
    x1, y1, x2, y2 = (grown(track.box, margin) // CELL_PX).astype(int).tolist()
    return itertools.product([track.chain], range(x1, x2 + 1), range(y1, y2 + 1))

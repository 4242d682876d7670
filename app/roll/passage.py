"""One pass of cloth under the camera: looks go in, and defects are opened, updated and closed."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from app.detections import UNKNOWN, Array, Detections, sides
from app.engine.candidates import Candidates, Thresholds
from app.engine.detector import Detector, classes_after_turn
from app.engine.stitching import is_long
from app.events import Defect, DefectEvent, Evidence, Stage
from app.records.crops import surroundings
from app.roll.course import Log
from app.roll.edges import Edges, find_edges
from app.roll.identity import Track, Tracks
from app.roll.record import Entry
from app.roll.regions import Sight
from app.roll.witnesses import Witnesses, may_be_dust
from app.tracking.gross_monitor import GrossMonitor

WEAK_SHARE = 0.5  # of its threshold, a piece may still lengthen a defect
SECOND_LOOK_SHARE = 0.75  # of its threshold
EDGE_PX = 12  # a find whose middle is this near the cloth's edge is the edge itself
# The first finds wait this long for the cloth to move, since only motion tells it from dust and the machine.
FIRST_WAIT_SECONDS, FIRST_TRAVEL_PX = 0.5, 96
CUT_OFF_PX = 4
LOGGED_PX = 32


class Passage:
    def __init__(self, first: Sight, log: Log, detector: Detector, smallest_mm: float, last_number: int) -> None:
        self.log, self._classes, self._last_number = log, detector.classes, last_number
        self._smallest_px = smallest_mm / first.mm_per_pixel if first.mm_per_pixel else 0
        self._tracks, self._witnesses = Tracks(detector.classes), Witnesses(detector)
        self._unknown_class = detector.unknown_class
        self._gross_monitor = GrossMonitor(detector.classes, first.region) if detector.is_fabric else None
        self._told: dict[Track, Defect] = {}
        self._open: set[Track] = set()
        self._edges, self._edges_due = Edges(), True
        self._sight, self._axis, self._began = first, 1, first.seconds
        self._looks: list[tuple[Sight, Detections]] = []
        self._named = np.arange(len(self._classes))  # the roll's name for each class of the picture
        self._least = np.ones(len(self._classes))

    def add(self, sight: Sight, candidates: Candidates | None, thresholds: Thresholds) -> Iterator[DefectEvent]:
        if not sight.again:
            self.log.add(sight)
        if sight.is_obscured:  # it can neither show a defect nor refute one
            return
        if sight.place:
            self._sight = sight
            yield from self._orient(sight.place.axis)
            self._least = np.array(thresholds.confidence)[self._named]
            yield from self._watch_edges(sight)
            if candidates and sight.band:
                found = candidates.resolve(Thresholds(tuple(self._least), thresholds.iou), WEAK_SHARE)
                self._looks.append((sight, found.mapped(shift=sight.band[:2])))
            if sight.seconds - self._began > FIRST_WAIT_SECONDS or np.abs(sight.origin).max() > FIRST_TRAVEL_PX:
                yield from self._take_looks()
            for track in [track for track in self._tracks.awake if track.sure and not track.vouched]:
                yield from self._try(track, sight)
            self._witnesses.add(sight)
        yield from self._retire(sight)

    def end(self) -> Iterator[DefectEvent]:
        yield from self._take_looks()
        yield from self._retire(None)

    def in_view(self) -> Detections:
        """The defects that the last frame shows, in its pixels."""
        if not self._open:
            return Detections.of()
        found = Detections.join([track.found() for track in self._tracks.awake if track in self._open])
        found = replace(found, classes=self._named[found.classes]).mapped(shift=tuple(-self._sight.origin))
        found = found.clipped(self._sight.region)
        return found[sides(found.boxes).min(axis=1) > 0]

    def log_fault(self) -> Iterator[DefectEvent]:
        """The operator saw a fault. It stands in the middle of the view until a review says where it is."""
        if (sight := self._sight).place:
            self._last_number += 1
            box = np.tile((sight.view[:2] + sight.view[2:]) / 2, 2) + LOGGED_PX * np.array([-0.5, -0.5, 0.5, 0.5])
            defect = replace(self._described(self._last_number, UNKNOWN, 1.0, box, sight), by_operator=True)
            yield DefectEvent("opened", defect, Evidence(sight.cut(sight.region), tuple(sight.view[:2].tolist())))
            yield DefectEvent("closed", defect)

    def _orient(self, axis: int | None) -> Iterator[DefectEvent]:
        """`warp` is along the roll, whichever way that runs in the picture."""
        if axis is not None and axis != self._axis:
            turned = classes_after_turn(self._classes)
            self._axis, self._edges = axis, Edges()
            self._named = self._named if turned is None else turned[self._named]
            for track in list(self._told):
                yield self._tell("updated", track)

    def _watch_edges(self, sight: Sight) -> Iterator[DefectEvent]:
        self._edges_due |= sight.band == sight.region
        earlier = self._edges_due and sight.place and sight.place.axis is not None and self._witnesses.apart_from(sight)
        if earlier and not (sight.unusable or earlier.unusable):
            self._edges_due = False
            if edges := find_edges(earlier, sight, self._axis):
                self._edges = edges
                self.log.add_width(edges)
                # What was found before the cloth first moved may turn out to be the machine.
                for track in [t for t in self._tracks.awake if not t.found_at.any() and self._off_cloth(t.box)]:
                    yield from self._withdraw(track)

    def _off_cloth(self, box: Array) -> bool:
        middle, (low, high) = float(box[1 - self._axis :: 2].mean()), (self._edges.low, self._edges.high)
        return (low is not None and middle < low + EDGE_PX) or (high is not None and middle > high - EDGE_PX)

    def _take_looks(self) -> Iterator[DefectEvent]:
        self._began = -np.inf
        while self._looks:
            sight, found = self._looks.pop(0)
            yield from self._add_gross_defects(sight)
            yield from self._add_pieces(sight, found)

    def _add_gross_defects(self, sight: Sight) -> Iterator[DefectEvent]:
        """They need no second frame: one may be longer than the view, and then seems to stand still."""
        if not (monitor := self._gross_monitor):
            return
        assert sight.place and self._sight.place
        detections = monitor.detect(sight, self._sight.place.axis).mapped(shift=tuple(sight.origin))
        for corners, score, index in detections[detections.scores >= self._least[detections.classes]]:
            box = np.array(corners)
            if _in_blind_part(box, sight) or (self._off_cloth(box) and not monitor.has_edges):
                continue
            piece = self._create_piece(box, score, index, sight.view, sight)
            piece.vouched = piece.is_gross = True
            yield from self._join(piece, sight)

    def _create_piece(self, box: Array, score: float, index: int, window: Array, sight: Sight) -> Track:
        assert sight.place
        is_sure = bool(score >= self._least[index])
        is_cut_off = bool(np.abs(box - window)[self._axis :: 2].min() < CUT_OFF_PX)
        origin = window, sight.place.chain, sight.seconds, sight, sight.origin
        return Track(box, score, index, *origin, is_sure, is_cut_off, index != self._unknown_class)

    def _add_pieces(self, sight: Sight, found: Detections) -> Iterator[DefectEvent]:
        assert sight.place and sight.band
        window = np.add(sight.band, np.tile(sight.origin, 2))
        for corners, score, index in found.mapped(shift=tuple(sight.origin)):
            piece = self._create_piece(box := np.array(corners), score, index, window, sight)
            sure = piece.sure
            if self._off_cloth(box) or _in_blind_part(box, sight) or not (sure or is_long(box)):
                continue
            piece.vouched = not may_be_dust(box, sight)
            known = any(track.vouched and track.sure for track in self._tracks.like(piece, sight))
            if sure and not piece.vouched and not known:
                if (real := self._second_look(piece, sight)) is False:
                    continue
                piece.vouched = bool(real)
                piece.held = not real and self._witnesses.on_lens(box, sight.origin, sight, self._floor(piece))
            yield from self._join(piece, sight)

    def _join(self, piece: Track, sight: Sight) -> Iterator[DefectEvent]:
        track, *others = [piece] if piece.held else [*self._tracks.like(piece, sight), piece]
        if track is piece:
            self._tracks.awake.append(piece)
        while others:
            for other in others:
                self._tracks.merge(track, other, sight.scale)
                if other in self._tracks.awake:
                    yield from self._withdraw(other)
            track, *others = self._tracks.like(track, sight)  # grown, it may reach further ones
        if track.number:
            self._open.add(track)
            yield self._tell("updated", track)
        elif track.sure and not track.held and sides(track.box).max() >= self._smallest_px:
            track.number = self._last_number = self._last_number + 1
            self._open.add(track)
            yield self._tell("opened", track)

    def _try(self, track: Track, sight: Sight) -> Iterator[DefectEvent]:
        """A find that no other frame showed at first is looked for again once one does."""
        if track not in self._tracks.awake or (real := self._second_look(track, sight)) is None:
            return
        track.vouched = real
        if not real:
            yield from self._withdraw(track)
        elif track.held:
            track.held = False
            self._tracks.awake.remove(track)
            yield from self._join(track, sight)

    def _second_look(self, track: Track, sight: Sight) -> bool | None:
        if sight.place is None or sight.place.chain != track.chain:
            return None
        return self._witnesses.on_cloth(track.box, track.found_at, sight, self._floor(track))

    def _floor(self, track: Track) -> float:
        """Each cloth is seen many times, so one look over the threshold may be luck. A second must come near."""
        return SECOND_LOOK_SHARE * float(self._least[track.class_index])

    def _withdraw(self, track: Track) -> Iterator[DefectEvent]:
        self._tracks.awake.remove(track)
        self._open.discard(track)
        if track.number:
            yield DefectEvent("withdrawn", self._told.pop(track))

    def _retire(self, sight: Sight | None) -> Iterator[DefectEvent]:
        for track in self._tracks.retire(sight):
            doubtful = track.number and not track.vouched  # its cloth left the view before another frame showed it
            if doubtful and self._witnesses.on_lens(track.box, track.found_at, self._sight, self._floor(track)):
                self._open.discard(track)
                yield DefectEvent("withdrawn", self._told.pop(track))
            elif track.number:
                self._tracks.put_to_sleep(track)
            if track in self._open:
                self._open.remove(track)
                yield DefectEvent("closed", self._told[track])

    def _tell(self, stage: Stage, track: Track) -> DefectEvent:
        assert track.number
        name, best, track.best = self._classes[self._named[track.class_index]], track.best, None
        defect = self._described(track.number, name, track.score, track.box, best or self._sight)
        if best is None:
            told = self._told[track]
            self._told[track] = replace(defect, frame=told.frame, seconds=told.seconds, origin=told.origin)
            return DefectEvent(stage, self._told[track])
        self._told[track] = defect
        part = surroundings(track.box - np.tile(best.origin, 2), best.region)
        return DefectEvent(stage, defect, Evidence(best.cut(part), tuple((best.origin + part[:2]).tolist())))

    def _described(self, number: int, name: str, score: float, box: Array, sight: Sight) -> Defect:
        (near, far), (low, high) = box[1 - self._axis :: 2].tolist(), (self._edges.low, self._edges.high)
        insets = [*([] if low is None else [far - low]), *([] if high is None else [high - near])]
        left = float(sight.view[1 - self._axis]) if low is None else low
        (x1, y1, x2, y2), (x, y) = box.tolist(), sight.origin.tolist()
        return Defect(
            number, name, score, (x1, y1, x2, y2), sight.index, sight.seconds, (x, y), left, min(insets, default=None)
        )


def awaits_its_box(entry: Entry) -> bool:
    """The operator logged it, and no review has said yet where in the view it is."""
    return entry.by_operator and entry.found_as == UNKNOWN and np.allclose(sides(np.array(entry.box)), LOGGED_PX)


def _in_blind_part(box: Array, sight: Sight) -> bool:
    """Where a camera has failed, the picture is blank, and its border looks like a thread fault."""
    middle = box[::2].mean() - sight.origin[0]
    return any(left - EDGE_PX < middle < right + EDGE_PX for left, _, right, _ in sight.blind)

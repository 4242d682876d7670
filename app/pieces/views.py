"""Which pictures are views of pieces: every picture file, and a camera's frame at each trigger."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from app.events import Controls, Notice, Trigger
from app.pieces.grouping import check_view_counts
from app.pieces.rules import PieceRules
from app.sources.cameras import Camera
from app.sources.catalogue import File, Source, WatchedFolder, all_arrivals
from app.sources.frames import Arrival, Failure, Frame, Item
from app.station import Station

MOST_DELAY_SECONDS = 3.0  # after a trigger; a later frame may show the next piece
NO_VIEW = "no view was taken, so no piece was inspected"
VIDEO_APART = "a video is inspected as moving cloth, not as pieces. Give it a run of its own"


@dataclass(frozen=True, slots=True, kw_only=True)
class Shot(Frame):
    """One view of a piece. If it is `unusable`, it still takes its place among the views."""

    trigger: Trigger
    filmed: bool = False  # it has no file of its own


def is_video(source: Source) -> bool:
    return isinstance(source, File) and source.is_video()


def shots(
    sources: Sequence[Source], rules: PieceRules, typed: Trigger, station: Station, controls: Controls
) -> Iterator[Arrival]:
    """Frames that are no shots are for the screen alone. `typed` holds for picture files, and its id for the first."""
    check_view_counts(sources, rules)  # before anything is recorded
    return _iter_shots(sources, rules, typed, station, controls)


def _iter_shots(
    sources: Sequence[Source], rules: PieceRules, typed: Trigger, station: Station, controls: Controls
) -> Iterator[Arrival]:
    first_name, last_id = typed.details.name, ""

    def trigger_for(source: str) -> Trigger:
        nonlocal first_name, last_id
        its_id = rules.id_of(Path(source))
        details, joins = replace(typed.details, name=its_id or first_name), bool(its_id) and its_id == last_id
        first_name, last_id = "", its_id
        return replace(typed, details=details, joins=joins)

    def is_view(source: Source) -> bool:
        """Of a picture that failed. After a stop, no new piece is begun."""
        in_hand = bool(last_id) and rules.id_of(Path(source.name)) == last_id
        return isinstance(source, File) and not source.path.is_dir() and (in_hand or not controls.stopped.is_set())

    for source in _one_by_one(sources, controls):
        if isinstance(source, Notice | Failure):
            yield source
            continue
        if is_video(source):
            yield Failure(source.name, VIDEO_APART)
            continue
        shutter = _Shutter(station, controls)
        for arrival in all_arrivals([source], controls.stopped):
            if isinstance(arrival, Failure) and is_view(source):
                yield _missed(source.name, arrival.reason, trigger_for(source.name), filmed=False)
            elif not isinstance(arrival, Frame):
                yield arrival
            elif arrival.item.kind == "picture":
                yield Shot(arrival.item, arrival.read, arrival.pixels, trigger=trigger_for(arrival.item.source))
            elif isinstance(taken := shutter.take(arrival), Shot) or not taken.unusable:
                yield taken  # a preview while the camera is away would keep the last verdict standing
        yield from shutter.close(source.name) if not isinstance(source, File) else ()


def _one_by_one(sources: Sequence[Source], controls: Controls) -> Iterator[Source | Notice | Failure]:
    for source in sources:
        if isinstance(source, WatchedFolder):
            yield from source.files(controls.stopped)
        else:
            yield replace(source, may_repeat=True) if isinstance(source, Camera) else source


class _Shutter:
    def __init__(self, station: Station, controls: Controls) -> None:
        self._station, self._triggers = station, controls.triggers
        self._saw_a_frame = self._used = False

    def take(self, frame: Frame) -> Frame:
        """A frame serves one trigger, and only one that came before it was filmed: it may have waited for us."""
        self._saw_a_frame = True
        if not self._triggers or self._triggers[0].at > frame.captured:
            return frame
        self._used, trigger = True, self._triggers.popleft()
        if frame.captured - trigger.at > MOST_DELAY_SECONDS:
            return _missed(frame.item.source, "no picture came in time for the view", trigger)
        return self._shot(frame, trigger)

    def close(self, source: str) -> Iterator[Shot | Failure]:
        if self._saw_a_frame and not (self._used or self._triggers):
            yield Failure(source, NO_VIEW)
        while self._triggers:
            yield _missed(source, "it ended before the view was taken", self._triggers.popleft())

    def _shot(self, frame: Frame, trigger: Trigger) -> Shot:
        height, width = frame.read().shape[:2]
        station = Station(mm_per_pixel=frame.item.mm_per_pixel) if frame.item.mm_per_pixel else self._station
        station = station.for_view(width, height)
        x1, y1, x2, y2 = station.region or (0, 0, width, height)
        picture = frame.read()[y1:y2, x1:x2].copy()
        unusable = frame.unusable if picture.size else f"the station's region lies outside its {width} × {height} view"
        item = Item(frame.item.source, "picture", paced=True, mm_per_pixel=station.mm_per_pixel)
        view = item, lambda: picture, frame.pixels
        return Shot(*view, unusable=unusable, captured=frame.captured, trigger=trigger, filmed=True)


def _missed(source: str, reason: str, trigger: Trigger, filmed: bool = True) -> Shot:
    nothing = np.empty((0, 0, 3), np.uint8)
    return Shot(Item(source, "picture"), lambda: nothing, 0, unusable=reason, trigger=trigger, filmed=filmed)

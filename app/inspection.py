"""The one inspection loop: frames in, events out. The window and `detect` both iterate it."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path

from app.detections import Detections, Picture
from app.engine.candidates import Candidates, Thresholds
from app.engine.heat import HeatMap
from app.errors import SourceError
from app.events import Controls, DefectEvent, Event, Finished, Inspected, Notice, Started, Trigger, Waiting
from app.pieces.inspector import PieceInspector
from app.pieces.views import shots
from app.pipeline import in_order
from app.plant.joining import Joint, reach_of
from app.plant.plant import Plant
from app.plant.signaller import Signaller
from app.records.locks import alive
from app.records.piece_recorder import PieceRecorder
from app.records.recorder import Recorder
from app.records.run_folder import RunFolder, Saving
from app.roll.course import Log
from app.roll.heat_trail import HeatTrail
from app.roll.passage import WEAK_SHARE, Passage
from app.roll.record import Continuation, RollDetails
from app.roll.regions import Sight, follow
from app.setup import Setup
from app.sources.cameras import Camera
from app.sources.catalogue import Source, all_arrivals
from app.sources.exposure import find_still_error
from app.sources.frames import Arrival, Failure, Frame, Item, ItemEnded, TriggerWait
from app.sources.triggered import group_triggered_sources
from app.station import Station
from app.teach.detector import ClothWatch
from app.tracking.triggered_scheduler import BoundaryBand, TriggeredScheduler
from app.tracking.triggered_tracker import TriggeredTracker


@dataclass(frozen=True)
class Job:
    sources: Sequence[Source]
    setup: Setup
    out: Path
    saving: Saving | None = None
    station: Station = field(default_factory=Station)
    details: RollDetails = field(default_factory=RollDetails)
    continuation: Continuation | None = None
    floor: float = 1.0  # a picture's candidates are kept down to this, for a caller that tries lower thresholds
    demo: bool = False
    recheck: bool = False  # its picture files show pieces after repair
    new_pieces: bool = False  # they show first inspections, even under ids that have had one
    plant: Plant | None = None  # links that outlast the run; without them, it has its own

    @property
    def is_triggered(self) -> bool:
        return self.station.is_triggered and not (self.demo or self.setup.recipe.pieces)


def inspect(job: Job, controls: Controls | None = None) -> Generator[Event]:
    """Yields at least every 100 ms. Whatever ends it, what was inspected until then is on record."""
    began, steering = time.monotonic(), controls or Controls()
    sources = job.sources
    scheduler_type = None
    if job.is_triggered:
        has_camera = all(isinstance(source, Camera) for source in sources)
        job.station.validate_trigger(has_camera, has_encoder=steering.encoder is not None)
        sources = group_triggered_sources(sources)
        scheduler_type = TriggeredScheduler
    arrivals: Iterator[Arrival] = follow(
        all_arrivals(sources, steering.stopped), job.setup.detector, job.station, steering, scheduler_type
    )
    if pieces := job.setup.recipe.pieces:
        arrivals = shots(
            job.sources, pieces, Trigger(job.details, job.recheck, is_new=job.new_pieces), job.station, steering
        )
    recording = PieceRecorder if pieces else Recorder

    def is_paused() -> bool:
        return steering.paused and not steering.stopped.is_set()

    with (
        Joint(job.plant, job.station.plant, job.setup, reach_of(job.sources, job.demo, job.station.plant)) as joint,
        alive((folder := RunFolder.create(job.out, job.setup.labels, job.saving)).run_id),
        recording(folder, job.setup, job.details, job.continuation, job.demo) as recorder,
    ):
        signaller = joint.signaller(folder.run_id, steering)
        inspector: _Inspector | PieceInspector = _Inspector(job, steering, folder, recorder, signaller)
        if isinstance(recorder, PieceRecorder):
            inspector = PieceInspector(inspector.examine, inspector.take, folder, recorder, signaller.listening)
        with closing(in_order(arrivals, inspector.examine, is_paused)) as results:
            try:
                with signaller:
                    yield Started(folder.path, len(sources))
                    for result in results:
                        signaller.turn()
                        yield from signaller.hearing(chain(inspector.take(result), recorder.store_if_due()))
                        yield from joint.news()
                        del result  # a large picture is let go before the next is read
                    yield from signaller.hearing(recorder.end_pieces()) if isinstance(recorder, PieceRecorder) else ()
            except BaseException:
                steering.stopped.set()  # or a camera would keep the reader waiting
                raise
    yield from joint.news()
    yield Finished(folder.path, recorder.items, recorder.failures, dict(recorder.counts), time.monotonic() - began)


@dataclass(frozen=True, slots=True)
class _Look:
    sight: Sight
    candidates: Candidates | None  # of its band
    thresholds: Thresholds
    heat: HeatMap | None = None  # of its band


class _Inspector:
    def __init__(
        self, job: Job, controls: Controls, folder: RunFolder, recorder: Recorder, signaller: Signaller
    ) -> None:
        self._job, self._controls, self._folder, self._recorder = job, controls, folder, recorder
        self._detector, self._signaller = job.setup.detector, signaller
        self._passage: Passage | None = None
        self._cloth = ClothWatch()
        self._trail = HeatTrail(self._detector.classes)

    def examine(self, frame: Frame) -> Inspected | _Look | Failure:
        """The network's work. Runs on several threads at once."""
        item, thresholds = frame.item, self._controls.thresholds or self._job.setup.thresholds
        look = partial(self._detector.look_with_heat, wanted=self._controls.heat_maps)
        try:
            if isinstance(frame, Sight):
                floor = WEAK_SHARE * min(thresholds.confidence)
                seen, heat = look(frame.cut(frame.band), floor, frame.scale) if frame.band else (None, None)
                return _Look(frame, seen, thresholds, heat)
            if unusable := find_still_error(picture := frame.read()):
                raise SourceError(unusable)
            candidates, heat = look(picture, min(self._job.floor, *thresholds.confidence))
        except SourceError as error:
            return Failure(item.source, f"page {item.page}: {error}" if item.page else str(error))
        if mm_per_pixel := self._mm_per_pixel(item, picture):
            candidates = replace(candidates, smallest_px=self._job.setup.recipe.smallest_defect_mm / mm_per_pixel)
        result = Inspected(item, 0, 0.0, picture, thresholds, candidates.resolve(thresholds), candidates, heat=heat)
        return replace(result, annotated=self._folder.save_picture(result))

    def take(self, result: object) -> Iterator[Event]:
        """The results in their order, and None for a tick without one."""
        recorder, passage = self._recorder, self._passage
        match result:
            case Inspected(picture=picture):
                self._signaller.see_picture(result, mm_per_pixel := self._mm_per_pixel(result.item, picture))
                recorder.add_picture(result, mm_per_pixel)
                yield from self._cloth.follow(result.candidates, moving=False)
                yield result
            case _Look(sight, candidates, thresholds, heat):
                yield from self._take_look(sight, candidates, thresholds, heat)
                yield from self._cloth.follow(candidates, moving=True)
            case Failure():
                self._signaller.fail(result)
                yield recorder.fail(result)
            case Notice() | TriggerWait():
                yield result
            case ItemEnded():
                yield from self._noted(passage.end()) if passage else ()
                yield from recorder.end_film()
                self._passage, recorder.details = None, result.next_roll or recorder.details
            case _:
                yield Waiting()
        if self._passage and self._controls.fault_seen.is_set():
            self._controls.fault_seen.clear()
            yield from self._noted(self._passage.log_fault())

    def _mm_per_pixel(self, item: Item, picture: Picture) -> float | None:
        return item.mm_per_pixel or self._job.station.for_view(picture.shape[1], picture.shape[0]).mm_per_pixel

    def _take_look(
        self, sight: Sight, candidates: Candidates | None, thresholds: Thresholds, heat: HeatMap | None
    ) -> Iterator[Event]:
        if self._passage is None:
            details, last_number = self._recorder.details, self._recorder.begin_film(sight, log := Log(sight))
            assert self._recorder.film
            self._signaller.begin_roll(self._recorder.film.roll_id, details, self._recorder.film.locate_box)
            tracker_type = TriggeredTracker if self._job.is_triggered else Passage
            smallest_mm = self._job.setup.recipe.smallest_defect_mm
            self._passage = tracker_type(sight, log, self._detector, smallest_mm, last_number)
            self._trail = HeatTrail(self._detector.classes)
        self._signaller.see(sight)
        if not isinstance(sight, BoundaryBand):
            heat = self._trail.follow(sight, heat)
        self._recorder.note_thresholds(thresholds, sight.index)
        yield from self._noted(self._passage.add(sight, candidates, thresholds))
        if not sight.again and (film := self._recorder.film):
            found = self._passage.in_view() if sight.place and not sight.is_obscured else Detections.of()
            lost = bool(sight.place and not sight.place.trusted)
            frame = sight.item, sight.index, sight.seconds, sight.read()
            film.add(result := Inspected(*frame, thresholds, found, None, sight.unusable, lost, heat=heat))
            yield result

    def _noted(self, events: Iterator[DefectEvent]) -> Iterator[DefectEvent]:
        assert self._recorder.film
        for event in events:
            self._recorder.film.note(event)
            yield event

"""What the window shows of a run. It is gathered on the worker's thread and handed over in snapshots."""

import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from app.detections import Box, Detections, Picture
from app.engine.candidates import Candidates, Thresholds
from app.engine.heat import HeatMap
from app.events import DefectEvent, Event, Finished, Graded, Inspected, Previewed, Started
from app.language import tr
from app.records.crops import close_up
from app.setup import Setup
from app.sources.frames import Failure, Item, TriggerWait
from ui.classes import shown_labels
from ui.pictures import Pyramid

MOST_SIGHTINGS = 150
KEPT_FAILURES = 3
LOGGED_LABEL = "logged"  # by the operator; counted after the model's classes


@dataclass(frozen=True, slots=True, eq=False)
class Sighting:
    class_index: int
    label: str
    score: float
    box: Box
    crop: Picture
    item: Item | None = None  # of a still picture, with its candidates
    candidates: Candidates | None = None


@dataclass(frozen=True, slots=True)
class View:
    """One picture on the screen. Without `found` it has not been inspected."""

    item: Item
    picture: Pyramid
    found: Detections | None = None
    thresholds: Thresholds | None = None  # that gave `found`
    retry: Callable[[Thresholds], Detections] | None = None  # what other thresholds would give
    unusable: str | None = None
    lost: bool = False
    heat: HeatMap | None = None

    @property
    def inspected(self) -> bool:
        return self.found is not None and not self.unusable

    def uninspected(self) -> View:
        return View(self.item, self.picture)


@dataclass(frozen=True, slots=True)
class Snapshot:
    counts: tuple[int, ...]  # by class; a roll's defect counts once, however many frames show it
    folder: Path | None = None
    seconds: float = 0.0
    pictures: int = 0
    frames: int = 0
    share_done: float | None = 0.0  # None for a live source
    failure_count: int = 0
    failures: tuple[Failure, ...] = ()
    failed_in_roll: bool = False  # since the run began, or since Next roll
    last_failed: bool = False  # nothing has been inspected since
    roll_has_gap: bool = False
    sightings: tuple[Sighting, ...] = ()
    last_defect_at: float | None = None  # on the monotonic clock
    last_result_at: float = field(default_factory=time.monotonic)
    finished: bool = False
    live: View | None = None  # what the camera shows between the views of pieces


class Tally:
    def __init__(self, setup: Setup) -> None:
        self._labels, self._began = (*shown_labels(setup), tr(LOGGED_LABEL)), time.monotonic()
        self._index_of = {name: index for index, name in enumerate(setup.detector.classes)}
        self._state = Snapshot(())
        self._counts = np.zeros(len(self._labels), int)
        self._class_of: dict[int, int] = {}  # each defect of the roll in hand, by its number
        self._sightings: dict[object, Sighting] = {}  # oldest first
        self._sources = self._items = self._rolls = 0
        self._item: Item | None = None
        self._unshown: Inspected | None = None
        self._preview: Previewed | None = None

    def add(self, event: Event) -> None:
        state = self._state
        match event:
            case Started():
                self._sources, state = event.sources, replace(state, folder=event.folder)
            case Inspected():
                state = self._with_result(event)
            case Previewed():
                self._preview, state = event, replace(state, share_done=None, last_result_at=time.monotonic())
            case TriggerWait():
                state = replace(state, last_result_at=time.monotonic())
            case DefectEvent():
                self._note(event)
                state = replace(state, last_defect_at=time.monotonic()) if event.stage == "opened" else state
            case Graded():
                state = replace(state, roll_has_gap=bool(event.assessment.uninspected))
                if event.ended:
                    self._rolls, self._class_of = self._rolls + 1, {}
            case Failure():
                failures = (event,) if state.live else (*state.failures, event)[:KEPT_FAILURES]  # of the piece in hand
                count = state.failure_count + 1
                state = replace(state, failure_count=count, failures=failures, failed_in_roll=True, last_failed=True)
            case Finished():
                state = replace(state, finished=True, share_done=1.0)
        self._state = state

    def snapshot(self) -> tuple[Snapshot, View | None]:
        """With the latest picture, if it has not been handed over yet."""
        result, self._unshown = self._unshown, None
        view = None
        if preview := self._preview:
            live = View(preview.item, Pyramid.of(preview.picture))
            self._preview, self._state = None, replace(self._state, live=live)
        if result:
            picture, retry = Pyramid.of(result.picture), result.candidates.resolve if result.candidates else None
            outcome = result.found, result.thresholds, retry, result.unusable, result.lost, result.heat
            view = View(result.item, picture, *outcome)
        counts, sightings = tuple(self._counts.tolist()), tuple(reversed(self._sightings.values()))
        return replace(self._state, counts=counts, seconds=time.monotonic() - self._began, sightings=sightings), view

    def _with_result(self, result: Inspected) -> Snapshot:
        state, item, now = self._state, result.item, time.monotonic()
        if item is self._item and not result.index:  # the next roll
            state = replace(state, failed_in_roll=False, roll_has_gap=False)
        self._items += item is not self._item
        self._item, self._unshown = item, result
        if still := item.kind == "picture":
            np.add.at(self._counts, result.found.classes, 1)
            for box, score, index in result.found[:MOST_SIGHTINGS]:
                crop = close_up(result.picture, box)
                self._show(
                    uuid.uuid4(), Sighting(index, self._labels[index], score, box, crop, item, result.candidates)
                )
        of_item = (result.index + 1) / (item.expected_frames or result.index + 1)
        return replace(
            state,
            pictures=state.pictures + still,
            frames=state.frames + (not still),
            share_done=None
            if item.kind == "live" or state.live
            else min(1.0, (self._items - 1 + of_item) / self._sources),
            roll_has_gap=state.roll_has_gap or result.lost or bool(result.unusable),  # until the next grade says
            last_defect_at=now if len(result.found) else state.last_defect_at,
            last_result_at=now,
            last_failed=False,
        )

    def _note(self, event: DefectEvent) -> None:
        defect, key = event.defect, (self._rolls, event.defect.number)
        if (before := self._class_of.pop(defect.number, None)) is not None:
            self._counts[before] -= 1
        if event.stage == "withdrawn":
            self._sightings.pop(key, None)
            return
        logged = len(self._index_of)
        index = self._class_of[defect.number] = logged if defect.by_operator else self._index_of[defect.class_name]
        self._counts[index] += 1
        if evidence := event.evidence:
            (x1, y1, x2, y2), (x, y) = defect.box, evidence.corner
            height, width = evidence.picture.shape[:2]
            box = (0, 0, width, height) if defect.by_operator else (x1 - x, y1 - y, x2 - x, y2 - y)
            self._show(key, Sighting(index, self._labels[index], defect.score, box, close_up(evidence.picture, box)))
        elif index != before and (shown := self._sightings.get(key)):
            self._show(key, replace(shown, class_index=index, label=self._labels[index]))

    def _show(self, key: object, sighting: Sighting) -> None:
        self._sightings[key] = sighting
        if len(self._sightings) > MOST_SIGHTINGS:
            del self._sightings[next(iter(self._sightings))]

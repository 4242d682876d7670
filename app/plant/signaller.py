"""One run's voice towards the plant: the loop shows it everything, and it raises alarms, marks, and posts events."""

import threading
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Self

from app.detections import Box
from app.events import Controls, Defect, DefectEvent, Event, Graded, Inspected, Judged, Notice, Previewed
from app.plant.book import NO_RUN, Alarm
from app.plant.health import Condition, Health
from app.plant.lookout import Fault, Hit, Lookout
from app.plant.marker import Mark
from app.plant.places import Places
from app.plant.plant import Plant
from app.records.failures import broke_off
from app.roll.grading import Flaw
from app.roll.record import RollDetails
from app.roll.regions import Sight
from app.setup import Setup
from app.sources.frames import Failure, TriggerWait

WATCH_SECONDS = 0.05
# Notices that mean failure though frames may not show it, by the first word of their topic.
FAILING_TOPICS = {"record": "results cannot be put on record", "watch": "the watched folder cannot be opened"}
GAP = "some cloth passed unseen"
FAULTY_ENCODER = "The encoder's count jumps. Check its format and its register under Line, Signals"
NO_SCALE = (
    "Mm per pixel is not set, so signal rules take a defect of any size, and those by the metre are off. "
    "Set it under Station."
)


@dataclass(frozen=True)
class Reach:
    """How far a run's signals go. The demo reaches only the window."""

    broker: bool
    machine: bool
    encoder: bool


class Signaller:
    def __init__(self, plant: Plant, run_id: uuid.UUID, setup: Setup, controls: Controls, reach: Reach) -> None:
        self._plant, self._run_id, self._controls, self._reach = plant, run_id, controls, reach
        self._rules, self._classes, self._of_pieces = setup.recipe.signals, setup.detector.classes, setup.recipe.pieces
        self._machine = plant.machine if reach.machine else None
        self._posts = reach.broker and bool(plant.broker)
        self._lookout = Lookout(self._rules, setup.recipe.grading, dict(zip(self._classes, setup.labels, strict=True)))
        self._health, self._places = Health(controls, plant.settings.patience_seconds), Places()
        self._watch = threading.Thread(target=self._keep_watch, name="signal watch", daemon=True)
        self._ended, self._condition = threading.Event(), Condition("idle")
        self._roll_id: uuid.UUID | None = None
        self._captured = time.monotonic()
        self._chain: int | None = None  # of the roll's last frame that has a place
        self._last_failure: str | None = None  # if nothing was inspected since
        self._troubles: dict[str, str] = {}  # by topic
        self._piece_told: object = None
        self._has_reported_encoder = False
        self._notices = dict(self._misfits())

    @property
    def listening(self) -> bool:
        return self._posts or bool(self._rules)

    def __enter__(self) -> Self:
        if self._machine and self._machine.encoder and self._reach.encoder:
            self._controls.encoder = self._machine.encoder.metres_at
        if self._machine:
            self._machine.marker.missed = 0
        if self._reach.machine and self._plant.book:
            self._plant.condition = self._health.condition
            self._watch.start()
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        failure = broke_off(error) if error else self._last_failure
        self._health.end(None if self._controls.stopped.is_set() else failure)
        self._ended.set()
        if self._watch.is_alive():
            self._watch.join()
        if self._machine:
            self._plant.report_missed_marks(self._machine.marker.abandon_marks(self._places.travel))

    def notices(self) -> dict[str, str]:
        return self._notices

    def turn(self) -> None:
        """Each time that the loop comes round."""
        self._health.turn()
        for reason in self._troubles.values():
            self._health.doubt(reason)

    def begin_roll(self, roll_id: uuid.UUID, details: RollDetails, locate_box: Callable[[Box], float]) -> None:
        """`locate_box` returns the record's position of a box on this roll, in meters."""
        self._roll_id, self._chain = roll_id, None
        self._locate_box = locate_box
        self._lookout.begin_roll()
        self._places.begin_roll()
        self._post("roll_started", details=asdict(details))

    def see(self, sight: Sight) -> None:
        """Before the defects that it shows."""
        self._captured = sight.captured
        if place := sight.place:
            # An encoder, a count of rows or a count of triggers finds gaps between good frames.
            if sight.gap_reason or self._chain not in (None, place.chain):
                self._health.doubt(GAP)
            self._chain = place.chain
        if self.listening:
            self._places.see(sight)
            self._note_scale(sight.mm_per_pixel)

    def see_picture(self, result: Inspected, mm_per_pixel: float | None) -> None:
        self._captured = time.monotonic()
        if not self.listening:
            return
        self._note_scale(mm_per_pixel)
        mm, faults = mm_per_pixel or 1.0, []
        for (x1, y1, x2, y2), score, index in result.found:
            fault = Fault(Flaw(self._classes[index], 0, (y2 - y1) * mm, (x2 - x1) * mm), measured=bool(mm_per_pixel))
            faults.append(fault)
            self._post("defect", source=result.item.source, score=round(score, 3), **_described(fault))
        if self._of_pieces:
            self._lookout.in_view(faults)
        self._act(self._lookout.in_picture(faults))

    def fail(self, failure: Failure) -> None:
        """For what fails now. The failures at a roll's end only sum up its gaps."""
        self._last_failure = failure.reason
        self._health.doubt(failure.reason)

    def signal_uninspected(self, reason: str | None) -> None:
        """Fire the `uninspected` rules."""
        what = f"Cloth is not being inspected: {reason}"
        self._act(Hit(rule, what) for rule in self._rules if rule.when == "uninspected")

    def hearing(self, events: Iterable[Event]) -> Iterator[Event]:
        """Each is signalled before it is handed on."""
        for event in events:
            self._take(event)
            yield event

    def _take(self, event: Event) -> None:
        match event:
            case Inspected(unusable=unusable, lost=lost) if unusable or lost:
                self._health.doubt(unusable or "the cloth's motion is lost")
            case Inspected() | Previewed():
                self._last_failure = None
                self._health.vouch(self._captured if isinstance(event, Inspected) else time.monotonic())
            case TriggerWait(captured):
                self._health.vouch(captured)
            case DefectEvent(stage, defect) if self.listening:
                self._take_defect(stage, defect)
            case Judged(piece=piece, views_left=views_left) if piece:
                self._act(self._lookout.on_piece(piece, done=not views_left))
                if not views_left and piece != self._piece_told:
                    self._piece_told = piece
                    self._post("piece", **asdict(piece))
            case Graded(assessment, ended=True) if grade := assessment.grade:
                known = {"length_m": round(assessment.length_m, 3), "points": grade.points}
                figures = {name: figure if assessment.measured else None for name, figure in known.items()}
                self._post("roll_ended", verdict=grade.verdict, defects=len(assessment.counted), **figures)
                self._roll_id = None
            case Failure(source, reason):
                self._post("not_inspected", source=source, reason=reason)
            case Notice(topic, text):
                self._troubles.pop(topic, None)
                if text and (trouble := FAILING_TOPICS.get(topic.partition(" ")[0])):
                    self._troubles[topic] = trouble
                self._post("notice", topic=topic, text=text)

    def _take_defect(self, stage: str, defect: Defect) -> None:
        fault = self._places.fault(defect)
        if stage == "withdrawn":
            self._lookout.withdraw(defect.number)
            if self._machine:
                self._machine.marker.cancel((self._roll_id, defect.number))
        elif stage != "closed":
            self._act(self._lookout.on_roll(defect.number, fault), defect)
        if stage != "updated":
            at_m = round(self._locate_box(defect.box), 3) if fault.measured else None
            facts = {"number": defect.number, "score": round(defect.score, 3), "at_m": at_m, **_described(fault)}
            self._post("defect" if stage == "opened" else f"defect_{stage}", **facts)

    def _act(self, hits: Iterable[Hit], defect: Defect | None = None) -> None:
        for hit in hits:
            do, machine, alarm = hit.rule.do, self._machine, None
            if "alarm" in do or "stop" in do:
                stop = "due" if "stop" in do and machine and machine.settings.stop_coil is not None else None
                alarm = Alarm(self._run_id, self._roll_id, hit.rule.when, hit.what, self._reach.machine, stop)
                self._plant.raise_alarm(alarm)
            if "mark" in do and machine and machine.settings.marker_coil is not None:
                self._mark(defect)
            facts = {"rule": hit.rule.when, "do": list(do), "what": hit.what, "number": defect and defect.number}
            self._post("signal", alarm=alarm and str(alarm.id), **facts)

    def _mark(self, defect: Defect | None) -> None:
        """By the encoder where it is known, for that counts on when the camera fails or the run ends."""
        assert self._machine
        machine, key, now = self._machine, defect and (self._roll_id, defect.number), time.monotonic()
        if not (to_go_m := machine.settings.marker_mm / 1000):
            machine.marker.add(Mark(key, now))
            machine.wake()
            return
        seen_at = self._captured if defect else now
        if defect and (sight := self._places.sight) and sight.mm_per_pixel:
            seen_at, to_go_m = sight.captured, to_go_m + self._places.ahead_m(defect)
        for travel in filter(None, (machine.encoder if self._reach.encoder else None, self._places.travel)):
            if (metres := travel.metres_at(seen_at)) is not None:
                machine.marker.add(Mark(key, now, travel, metres + to_go_m, travel.breaks))
                machine.wake()
                return
        machine.marker.missed += 1

    def _keep_watch(self) -> None:
        """On its own thread, since a loop that hangs cannot tell of it."""
        ended = False
        while not ended:
            ended = self._ended.wait(WATCH_SECONDS)
            self._watch_encoder()
            before, self._condition = self._condition, (condition := self._health.condition())
            if condition.state != before.state:
                self._plant.wake()
                self._post("state", state=condition.state, reason=condition.reason)
                if condition.state == "failing":
                    self.signal_uninspected(condition.reason)

    def _watch_encoder(self) -> None:
        is_faulty = bool(self._machine and self._machine.encoder and self._machine.encoder.is_faulty)
        if is_faulty and not self._has_reported_encoder:
            self._has_reported_encoder = True
            self._plant.raise_alarm(Alarm(self._run_id, self._roll_id, "encoder", FAULTY_ENCODER, self._reach.machine))
            self._post("notice", topic="encoder", text=FAULTY_ENCODER)

    def _post(self, kind: str, /, **facts: object) -> None:
        if self._posts:
            roll = self._roll_id and str(self._roll_id)
            run = None if self._run_id == NO_RUN else str(self._run_id)
            self._plant.post(kind, run=run, roll=roll, live=self._reach.machine, **facts)

    def _note_scale(self, mm_per_pixel: float | None) -> None:
        measures = (rule.size_mm or rule.length_m or (rule.within_m and not self._of_pieces) for rule in self._rules)
        if not mm_per_pixel and "signal scale" not in self._notices and any(measures):
            self._notices["signal scale"] = NO_SCALE

    def _misfits(self) -> Iterator[tuple[str, str]]:
        wanted = {action for rule in self._rules for action in rule.do}
        coils = self._machine.settings.coils if self._machine else {}
        if not self._reach.machine:
            if wanted & {"stop", "mark"}:
                yield "signals", "This run does not come from a camera, so no stop or mark goes to the machine."
            return
        if "stop" in wanted and "stop_coil" not in coils:
            yield "no stop", "The config has rules that stop the machine, but no stop coil is set under Line, Signals."
        if "mark" in wanted and "marker_coil" not in coils:
            yield (
                "no marker",
                "The config has rules that mark the cloth, but no marker coil is set under Line, Signals.",
            )


def _described(fault: Fault) -> dict[str, object]:
    size_mm = round(fault.flaw.size_mm, 1) if fault.measured and not fault.logged else None
    return {"class": fault.flaw.class_name, "size_mm": size_mm}

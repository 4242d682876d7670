"""The roll in hand: what the operator typed about it, its grade so far, and a further pass that is to come."""

import uuid
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from PyQt5.QtCore import QObject, pyqtSignal

from app.errors import ConfigError
from app.events import Graded
from app.paths import database_file
from app.roll.assessment import Assessment, Span
from app.roll.record import Continuation, RollDetails
from app.typed_values import parse_number
from ui.background import RECORD, Background
from ui.records.corrections import correct
from ui.records.refresher import Refresher
from ui.settings import Settings
from ui.supervisor import Supervisor

REMEMBERED = [key for key in asdict(RollDetails()) if key != "name"]
RUN_UP_M = 0.5  # since nobody winds a roll to the centimetre


def start_before(gap: Span) -> float:
    return max(0.0, gap.from_m - RUN_UP_M)


@dataclass
class FurtherPass:
    assessment: Assessment
    proposed_m: float
    typed_mark: str = ""

    @property
    def from_the_break(self) -> bool:
        return self.proposed_m >= self.assessment.length_m

    def start_of_video(self, source: str) -> float | None:
        """A video that the roll has seen before begins where it began then."""
        again = (each.start_m for each in self.assessment.roll.passes if each.source == source)
        return next(again, None) if Path(source).is_file() else None

    def continuation(self, source: str) -> Continuation:
        start_m = self.start_of_video(source)
        if start_m is None:
            typed = self.typed_mark.strip().removesuffix("m")
            start_m = parse_number(typed) if typed else self.proposed_m
        if start_m is None:
            raise ConfigError(f"`{self.typed_mark}` is not a metre mark. Type a number such as 12.5, or nothing.")
        return Continuation(self.assessment.roll.id, start_m)


class RollWork(QObject):
    changed = pyqtSignal()

    def __init__(self, background: Background, settings: Settings, supervisor: Supervisor) -> None:
        super().__init__(background)
        self._background, self._settings, self._supervisor = background, settings, supervisor
        self.details = RollDetails(**{key: settings.get(f"roll/{key}") for key in REMEMBERED})
        supervisor.who = self.details.operator
        self.assessment: Assessment | None = None
        self.open = False  # whether what is typed belongs to that roll
        self.broken: Assessment | None = None  # on offer, after a crash
        self.further: FurtherPass | None = None
        self._on_record = self.details
        self._refresher = Refresher(background)

    def type(self, details: RollDetails) -> None:
        self.details, self._supervisor.who = details, details.operator
        for key in REMEMBERED:
            self._settings.set(f"roll/{key}", getattr(details, key))

    def send_details(self) -> None:
        if self.open and self.assessment and self.details != self._on_record:
            self._on_record = self.details
            self._amend(self.assessment.roll.id, self.details)

    def begin_run(self) -> None:
        self.assessment, self.open, self._on_record = None, False, self.details

    def take(self, graded: Graded) -> None:
        roll, before, self.assessment = graded.assessment.roll, self.assessment, graded.assessment
        if before is None or before.roll.id != roll.id:
            self.open, self.further, self._on_record = True, None, roll.details
            self.send_details()  # what was typed before the roll was on record
        if graded.ended:
            self.end_roll()
        self.changed.emit()

    def end_roll(self) -> None:
        if self.open:
            self.send_details()
            self.open, self.details = False, replace(self.details, name="")

    def end_pictures(self, folder: Path) -> None:
        """Still pictures are never graded, so their place in the record has to be looked up."""
        details, self.details = self.details, replace(self.details, name="")
        if details != self._on_record:
            self.with_last_roll(folder, lambda roll_id: self._amend(roll_id, details))

    def with_last_roll(self, folder: Path, use: Callable[[uuid.UUID], object]) -> None:
        def find() -> list[uuid.UUID]:
            from app.records.database import opened
            from app.records.rolls import rolls_of_run
            from app.records.run_folder import run_id_of

            with opened() as connection:
                return rolls_of_run(connection, run_id) if (run_id := run_id_of(folder)) else []

        gone = f"The results in {folder} cannot be found. Look for them under History."
        self._background.queue(RECORD, find, lambda ids: use(ids[-1]) if ids else self._background.problem.emit(gone))

    def plan(self, further: FurtherPass) -> None:
        details = further.assessment.roll.details
        self.type(replace(details, operator=self.details.operator or details.operator))
        self.further, self.assessment, self.broken = further, further.assessment, None
        self.changed.emit()

    def drop_plan(self) -> None:
        if self.further:
            self.further, self.assessment, self.details = None, None, replace(self.details, name="")
        self.changed.emit()

    def decline_offer(self) -> None:
        self.broken = None
        self.changed.emit()

    def reload(self) -> None:
        """A review may have changed the grade of a roll that has ended."""
        if not (shown := self.assessment) or self.open:
            return

        def read() -> Assessment:
            from app.records.database import opened
            from app.records.rolls import load_roll
            from app.roll.assessment import assess

            with opened() as connection:
                return assess(load_roll(connection, shown.roll.id))

        def use(assessment: Assessment) -> None:
            self.assessment = assessment if self.assessment is shown else self.assessment

        self._background.run("roll in hand", read, use, after=RECORD)

    def look_for_crash(self) -> None:
        def look() -> Assessment | None:
            from app.records.database import opened
            from app.records.recovery import recover

            with opened() as connection:
                return recover(connection)

        def offer(broken: Assessment | None) -> None:
            self.broken = broken

        if database_file().exists():
            self._background.queue(RECORD, look, offer)
            self._refresher.resume_pending()

    def _amend(self, roll_id: uuid.UUID, details: RollDetails) -> None:
        def done(run_has_ended: bool) -> None:
            if run_has_ended:  # or it has yet to write its result files
                self._refresher.note_change(roll_id)

        correct(self._background, roll_id, details.operator, done, details)

"""The roll that is chosen in History: its log of changes, and all that can be done with it."""

import uuid
from functools import partial
from pathlib import Path

from PyQt5.QtCore import QTimer, pyqtSignal

from app.language import retold, tr, with_class_labels
from app.records.reviews import Logged, log_of
from app.records.rolls import load_roll
from app.roll.assessment import Assessment, assess
from app.roll.record import RollDetails
from app.roll.rules import Rules
from ui import forms
from ui.background import RECORD, Background
from ui.records.corrections import correct
from ui.records.heading import show_reasons
from ui.records.refresher import Refresher
from ui.records.reporting import Reporter
from ui.records.scope import OWN, Scope
from ui.records.table import Column, Table
from ui.records.wording import local_time, title_of
from ui.roll_work import start_before
from ui.supervisor import Supervisor
from ui.theme import MUTED, px, scaled
from ui.widgets.basics import Line, Panel, button, label, row


class RollCard(Panel):
    review_wanted = pyqtSignal(object)
    continue_wanted = pyqtSignal(object, float)
    amended = pyqtSignal()

    def __init__(self, background: Background, supervisor: Supervisor) -> None:
        super().__init__()
        self.roll_id: uuid.UUID | None = None
        self.assessment: Assessment | None = None
        self._background, self._supervisor, self._refresher = background, supervisor, Refresher(background)
        self._reporter = Reporter(self, background, self._enable)
        self._scope = self._lot_scope = OWN
        self.title, self.note = Line("brand"), label(role="caution", wrap=True)
        self.log = Table[Logged](
            [
                Column("Changed", lambda each: local_time(each.at)[5:], 88, ink=lambda _: MUTED),
                Column("By", lambda each: tr("alarm") if each.who == "alarm" else each.who, 66),
                Column("What", self._worded),
            ],
            "No changes",
            row_height=22,
        )
        self.log.setStyleSheet(scaled("QTableView { font-size: 13px; }"))
        self.review = button("Review", "eye-check-outline", self.ask_for_review, role="primary")
        self.resume = button("Continue", "play", self._continue, hint="Inspect the first gap", role="big")
        self.details = button("Details…", "pencil-outline", self._amend_details, hint="Correct what was typed")
        self.rules = button("Rules…", "scale-balance", self._amend_rules, hint="Grade this roll by other rules")
        self.roll_report = button("Roll report", "file-pdf-box", self._report_roll)
        self.lot_report = button("Lot report…", "file-multiple-outline", self._report_lot)
        pairs = (self.details, self.rules), (self.roll_report, self.lot_report), (self.review, self.resume)
        self.fill(self.title, self.note, (self.log, 1), *(row((one, 1), (other, 1), gap=6) for one, other in pairs))
        self.setFixedWidth(px(370))
        self._show(None, [])

    def show_roll(self, roll_id: uuid.UUID | None, scope: Scope = OWN, station: str | None = None) -> None:
        """Another station's roll can be read and reported, but not changed."""
        if roll_id != self.roll_id:
            self._show(None, [])
        self.roll_id, self._scope, self._lot_scope = roll_id, scope.of(station), scope
        if roll_id:
            work = partial(_loaded, self._scope, roll_id)
            self._background.run(self, work, lambda loaded: self._show(*loaded), after=RECORD)
        else:
            self._background.forget(self)

    def ask_for_review(self) -> None:
        if self.roll_id and self._scope is OWN:
            self.review_wanted.emit(self.roll_id)

    def _show(self, assessment: Assessment | None, log: list[Logged]) -> None:
        self.assessment = assessment
        self.title.show_text(title_of(assessment.roll) if assessment else "")
        show_reasons(self.note, assessment)
        self.log.show_rows(log)
        self._enable()

    def _worded(self, logged: Logged) -> str:
        subject, _, rest = logged.what.partition(": ")
        if subject.isidentifier() and subject.islower():  # a key, and what was typed for it
            return f"{tr(subject)}: {rest}"
        told = f"{subject}: {tr(rest)}" if subject.startswith("#") else retold(logged.what)
        return with_class_labels(told, self.assessment.roll.labels if self.assessment else {})

    def _enable(self) -> None:
        assessment, idle = self.assessment, self._reporter.idle
        filmed, own = bool(assessment and assessment.grade), self._scope is OWN
        for each in (self.review, self.details):
            each.setEnabled(own and assessment is not None)
        self.rules.setEnabled(own and filmed)
        self.resume.setEnabled(own and bool(assessment and assessment.calibrated and assessment.uninspected))
        self.roll_report.setEnabled(idle and assessment is not None)
        self.lot_report.setEnabled(idle and filmed and bool(assessment and assessment.roll.details.lot))

    def _continue(self) -> None:
        if self.assessment and self.assessment.uninspected:
            self.continue_wanted.emit(self.assessment, start_before(self.assessment.uninspected[0]))

    def _amend_details(self) -> None:
        if (shown := self.assessment) and self._supervisor.allows(self, "correct a roll's details"):
            self._amend(shown.roll.id, details=forms.ask_details(self, shown.roll.details))

    def _amend_rules(self) -> None:
        if (shown := self.assessment) and self._supervisor.allows(self, "grade a roll by other rules"):
            self._amend(shown.roll.id, rules=forms.ask_rules(self, shown.roll.rules, shown.roll.labels))

    def _amend(self, roll_id: uuid.UUID, details: RollDetails | None = None, rules: Rules | None = None) -> None:
        def done(_: object) -> None:
            self._refresher.note_change(roll_id)
            self.amended.emit()

        if details or rules:
            correct(self._background, roll_id, self._supervisor.who, done, details, rules)

    def _report_roll(self) -> None:
        """Where the run's own folder is gone or full, the banner says so and another folder is asked for."""
        if roll_id := self.roll_id:
            write = partial(_roll_reports, self._scope, roll_id)
            elsewhere = partial(self._reporter.write_in_chosen_folder, write)
            if self._scope is OWN:
                self._reporter.write(partial(write, None), lambda: QTimer.singleShot(0, elsewhere))
            else:
                elsewhere()

    def _report_lot(self) -> None:
        if shown := self.assessment:
            self._reporter.write_in_chosen_folder(partial(_lot_reports, self._lot_scope, shown.roll.details.lot))


def _loaded(scope: Scope, roll_id: uuid.UUID) -> tuple[Assessment, list[Logged]]:
    with scope.opened() as connection:
        roll = load_roll(connection, roll_id)
        return assess(roll), log_of(connection, roll_id, roll.labels)


def _roll_reports(scope: Scope, roll_id: uuid.UUID, folder: Path | None) -> list[Path]:
    from app.reports.writing import write_roll_reports  # the PDF library need not slow the window's opening

    with scope.opened() as connection:
        return write_roll_reports(connection, roll_id, folder)


def _lot_reports(scope: Scope, lot: str, folder: Path) -> list[Path]:
    from app.reports.writing import write_lot_reports

    with scope.opened() as connection:
        return write_lot_reports(connection, lot, folder)

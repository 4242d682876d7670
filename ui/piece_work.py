"""Piece work in hand: what the operator typed, the triggers that were sent, and the verdicts that came back."""

import math
import uuid
from dataclasses import replace
from pathlib import Path

from PyQt5.QtCore import QObject, pyqtSignal

from app.events import Controls, Judged, Trigger
from app.pieces.record import PIECE_DETAILS, piece_details
from app.roll.record import RollDetails
from ui.background import RECORD, Background
from ui.records.refresher import Refresher
from ui.settings import Settings
from ui.supervisor import Supervisor

BOUNCE_SECONDS = 0.3  # nobody turns a piece over sooner, and its front must not pass for its back


class PieceWork(QObject):
    changed = pyqtSignal()

    def __init__(self, background: Background, settings: Settings, supervisor: Supervisor) -> None:
        super().__init__(background)
        self._background, self._settings, self._supervisor = background, settings, supervisor
        self.details = RollDetails(**{key: settings.get(f"piece/{word}") for word, key in PIECE_DETAILS.items()})
        self.recheck = False
        self.judged: Judged | None = None
        self.unanswered = 0  # triggers
        self.reused_ids: dict[uuid.UUID, str] = {}  # by piece, until the operator says whether they are re-checks
        self._viewed_at = -math.inf
        self._refresher = Refresher(background)

    def type(self, details: RollDetails) -> None:
        self.details, self._supervisor.who = details, details.operator
        for word, text in piece_details(details).items():
            self._settings.set(f"piece/{word}", text)

    def toggle_recheck(self) -> None:
        self.recheck = not self.recheck
        self.changed.emit()

    def trigger(self, controls: Controls, skip: bool = False) -> None:
        trigger = Trigger(self.details, self.recheck, skip=skip)
        if not skip:
            if trigger.at - self._viewed_at < BOUNCE_SECONDS:
                return
            self._viewed_at = trigger.at
            self.use_up()
        controls.triggers.append(trigger)
        self.unanswered += 1
        self.changed.emit()

    def use_up(self) -> None:
        """An id is one piece's. So is Re-check: left on, it would keep first inspections out of the figures."""
        self.details, self.recheck = replace(self.details, name=""), False

    def forget(self) -> None:
        self.judged, self.unanswered = None, 0

    def take(self, judged: Judged) -> None:
        self.judged, self.unanswered = judged, self.unanswered - judged.answers
        self.reused_ids |= judged.reused_ids
        self.changed.emit()

    def answer_reused_ids(self, are_new: bool, run_directory: Path | None) -> None:
        """They are on record as re-checks, so only the answer `are_new` changes it."""
        piece_ids, self.reused_ids = list(self.reused_ids), {}

        def write() -> list[uuid.UUID]:
            from app.records.database import opened
            from app.records.pieces import count_as_first_inspections
            from app.records.rolls import runs_of_roll

            with opened() as connection:
                batch_ids = count_as_first_inspections(connection, piece_ids)
                # A run that goes on has yet to write its result files.
                return [batch_id for batch_id in batch_ids if runs_of_roll(connection, batch_id)[-1].ended]

        if are_new:
            self._background.queue(RECORD, write, lambda batch_ids: list(map(self._refresher.note_change, batch_ids)))
            self.reload(run_directory)
        self.changed.emit()

    def reload(self, folder: Path | None) -> None:
        """A review may have changed the verdict and the figures."""
        if not (folder and (shown := self.judged)):
            return

        def read() -> Judged:
            from app.records.database import opened
            from app.records.pieces import figures_of_run, last_piece
            from app.records.run_folder import run_id_of

            if (run_id := run_id_of(folder)) is None:
                return shown
            with opened() as connection:
                return Judged(last_piece(connection, run_id), shown.views_left, figures_of_run(connection, run_id))

        def use(judged: Judged) -> None:
            self.judged = judged if self.judged is shown else self.judged

        self._background.run("piece in hand", read, use, after=RECORD)

"""The Unattended tab: how the window starts, the disk budget, backups, and the doctor."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PyQt5.QtCore import QUrl
from PyQt5.QtGui import QDesktopServices, QShowEvent
from PyQt5.QtWidgets import QCheckBox, QFileDialog, QMessageBox, QWidget

from app.errors import LoomsightError
from app.language import tr
from app.paths import log_folder
from app.upkeep.backup import back_up
from app.upkeep.launchers import add_shortcuts, start_at_login, starts_at_login
from app.upkeep.restore import restore
from app.upkeep.settings import read_gigabytes
from ui.background import RECORD
from ui.controller import Controller
from ui.line.doctor import DoctorPanel
from ui.theme import px
from ui.widgets.basics import Panel, Scrolling, button, column, label, row
from ui.widgets.form import field, named_rows

LIMITS = {"media_budget_gb": "Media may take", "keep_free_gb": "Keep free"}


class UpkeepTab(Scrolling):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._state, self._background = controller, controller.background
        self.switches = {
            "full_screen": QCheckBox(tr("Fill the screen (F11 leaves it)")),
            "inspect_at_start": QCheckBox(tr("Inspect with the station's camera at once")),
        }
        self.at_login = QCheckBox(tr("Open Loomsight when this user logs in"))
        self.limits = {key: field(key, example="No limit") for key in LIMITS}
        self.shortcut = button("Desktop shortcut", "monitor-star", self._add_shortcuts)
        self.logs = button("Open the logs", "text-box-outline", self._open_logs)
        self.apply = button("Apply", "check", self._apply_limits)
        self.backup = button("Back up", "content-save-outline", self._back_up)
        self.restore = button("Restore", "backup-restore", self._restore)
        self.outcome, self.doctor = label(role="good", wrap=True), DoctorPanel(controller)
        self._lay_out()
        for key, switch in self.switches.items():
            switch.clicked.connect(partial(self._switch, key))
        for limit in self.limits.values():
            limit.returnPressed.connect(self._apply_limits)
        self.at_login.clicked.connect(self._switch_login)
        controller.keeper.changed.connect(self._show_settings)
        self._background.changed.connect(self._show_work)

    def showEvent(self, event: QShowEvent | None) -> None:
        self._show_settings()

    def _lay_out(self) -> None:
        def panel(heading: str, note: str, *parts: Any) -> Panel:
            return Panel(label(heading, "heading"), label(note, "note", wrap=True), *parts)

        start = panel(
            "At the start",
            "The window opens with the last config.",
            column(*self.switches.values(), self.at_login, gap=0),
            row(self.shortcut, self.logs, None),
        )
        budget = panel(
            "Disk budget",
            "Beyond a limit, the oldest annotated pictures and video are deleted, and then the oldest close-ups. "
            "Records, results and reports always stay.",
            row((named_rows({LIMITS[key]: limit for key, limit in self.limits.items()}), 1), column(None, self.apply)),
        )
        backups = panel(
            "Backup",
            "One file with the record, the station's settings, its configs, labelled pictures and trained models. "
            "Passwords and run folders are not in it.",
            row(self.backup, self.restore, None),
            self.outcome,
            None,
        )
        self.outcome.setMinimumWidth(1)
        (side := QWidget()).setFixedWidth(px(470))
        side.setLayout(column(start, budget, (backups, 1)))
        self.fill(row(side, (self.doctor, 1)))

    def _show_settings(self) -> None:
        settings = self._state.keeper.station.upkeep
        for key, switch in self.switches.items():
            switch.setChecked(getattr(settings, key))
        for key, limit in self.limits.items():
            limit.setText(f"{gigabytes:g} GB" if (gigabytes := getattr(settings, key)) else "")
        self.at_login.setChecked(starts_at_login())

    def _show_work(self) -> None:
        for each in (self.backup, self.restore):
            each.setEnabled(not self._background.working_on(self))

    def _change(self, wish: str, **changes: Any) -> None:
        keeper = self._state.keeper
        try:
            if self._state.supervisor.allows(self, wish):
                self._background.problem.emit("")
                keeper.change(replace(keeper.station, upkeep=replace(keeper.station.upkeep, **changes)))
        except LoomsightError as error:
            self._background.report(error)
        self._show_settings()

    def _switch(self, key: str, on: bool) -> None:
        self._change("change how the station starts", **{key: on})

    def _switch_login(self, on: bool) -> None:
        if self._state.supervisor.allows(self, "change how the station starts"):
            show = self._show_settings
            self._background.run(self.at_login, lambda: start_at_login(on), lambda _: show(), show)
        else:
            self._show_settings()

    def _apply_limits(self) -> None:
        typed = {key: limit.text().strip() for key, limit in self.limits.items()}
        try:
            limits = {key: read_gigabytes(text, LIMITS[key]) if text else None for key, text in typed.items()}
        except LoomsightError as error:
            self._background.report(error)
            return
        question = tr("Pictures and video beyond these limits will be deleted for good, from now on. Go on?")
        if not any(limits.values()) or self._confirmed(tr("Disk budget"), question):
            self._change("change the disk budget", **limits)

    def _add_shortcuts(self) -> None:
        self._background.run(self.shortcut, add_shortcuts, lambda _: self.shortcut.setText(tr("The shortcut is made")))

    def _open_logs(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(log_folder()))):
            self._background.problem.emit(f"The logs are in {log_folder()}, but this PC cannot open a folder.")

    def _back_up(self) -> None:
        settings, setup = self._state.settings, self._state.recipes.setup
        if folder := QFileDialog.getExistingDirectory(self, tr("Save the backup in"), settings.get("backups")):
            settings.set("backups", folder)
            self.outcome.setText(tr("Backing up…"))
            work = partial(back_up, Path(folder), setup.recipe.path if setup else None)
            self._background.queue(
                self, work, lambda file: self.outcome.setText(tr(t"Saved as {file}")), self.outcome.clear, RECORD
            )

    def _restore(self) -> None:
        state = self._state
        if self._background.working_on("training"):
            self._background.problem.emit("Stop the training first, then restore a backup.")
        elif state.free_to("restore a backup") and state.supervisor.allows(self, "restore a backup"):
            file = QFileDialog.getOpenFileName(
                self, tr("Restore"), state.settings.get("backups"), tr("Backups (*.zip)")
            )[0]
            question = tr("The record and the settings go back to that backup. The present ones are set aside. Go on?")
            if file and self._confirmed(tr("Restore"), question):
                self.outcome.setText(tr("Restoring…"))
                self._background.queue(self, partial(restore, Path(file)), self._restored, self.outcome.clear, RECORD)

    def _restored(self, aside: Path) -> None:
        self.outcome.setText(tr(t"Restored. Close Loomsight and open it again. What was replaced is in {aside}"))
        self._state.keeper.load()

    def _confirmed(self, title: str, question: str) -> bool:
        return QMessageBox.question(self, title, question) == QMessageBox.StandardButton.Yes

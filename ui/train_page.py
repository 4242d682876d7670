"""The Train page: a mill teaches the model its own cloth, sees old against new, and adopts it or not."""

import math

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QShowEvent
from PyQt5.QtWidgets import QMessageBox, QProgressBar, QStackedWidget, QWidget

from app.language import retold, tr
from ui.background import Background
from ui.controller import Controller
from ui.supervisor import Supervisor
from ui.theme import CAUTION, icon, px
from ui.training.choices import Choices
from ui.training.curves import Curves
from ui.training.versus import Versus, verdict_on
from ui.training.work import TrainingWork
from ui.widgets.basics import Line, Panel, button, column, row

BAR_STEPS = 1000


class TrainPage(QWidget):
    work: TrainingWork

    def __init__(self, background: Background, supervisor: Supervisor) -> None:
        super().__init__()
        self._supervisor = supervisor
        self.choices, self.curves, self.versus = Choices(background), Curves(), Versus(background)
        self.headline, self.detail, self.model = Line("brand"), Line("muted"), Line()
        self.bar, self.views = QProgressBar(), QStackedWidget()
        self.start = button("Start training", "school-outline", self._start, role="primary")
        self.pause = button("Pause", "pause", lambda: self.work.toggle_pause(), role="big")
        self.resume = button("Resume", "play", self._resume, role="primary")
        self.cancel = button("Cancel", "stop", lambda: self.work.cancel(), role="big", hint="It can be resumed later")
        self.adopt = button("Adopt the new model", "check", self._adopt, role="primary")
        self.roll_back = button("Roll back", "undo", self._roll_back, role="big", hint="Go back to the model before")
        self.again = button("Compare again", "refresh", lambda: self.work.compare_again(), role="big")
        self.tabs = {
            self.curves: button("Learning", "chart-line", lambda: self._view(self.curves), role="tab"),
            self.versus: button("Old against new", "compare", lambda: self._view(self.versus), role="tab"),
        }
        for view, tab in self.tabs.items():
            tab.setCheckable(True)
            self.views.addWidget(view)
        self._lay_out()

    def attach(self, controller: Controller) -> None:
        self.work = TrainingWork(controller)
        self.choices.attach(controller)
        self.choices.changed.connect(self._refresh)
        self.work.changed.connect(self._refresh)
        self.work.compared.connect(self._show_comparison)
        self._view(self.curves)

    def showEvent(self, event: QShowEvent | None) -> None:
        self._refresh()

    def _lay_out(self) -> None:
        self.bar.setRange(0, BAR_STEPS)
        self.bar.setTextVisible(False)
        for each in (self.pause, self.resume, self.cancel, self.roll_back):
            each.setMinimumWidth(px(120))
        self.choices.setFixedWidth(px(400))
        words = column(self.headline, self.detail, gap=0)
        status = Panel(row((words, 1), self.again, self.pause, self.resume, self.cancel), self.bar, gap=8)
        results = Panel(row(*self.tabs.values(), None, gap=2), (self.views, 1))
        right = column(status, (results, 1), row((self.model, 1), self.roll_back, self.adopt))
        self.setLayout(row(column((self.choices, 1), self.start), (right, 1)))

    def _view(self, chosen: QWidget) -> None:
        self.views.setCurrentWidget(chosen)
        for view, tab in self.tabs.items():
            tab.setChecked(view is chosen)

    def _show_comparison(self) -> None:
        if self.work.comparison:
            self.versus.show_comparison(self.work.comparison)
            self._view(self.versus)

    def _refresh(self) -> None:
        """Nothing is drawn or compared for a page that nobody sees."""
        if not self.isVisible():
            return
        work, process = self.work, self.work.process
        work.compare_if_due()
        for line, text in zip((self.headline, self.detail), _status(work), strict=True):
            line.show_text(text)
        self.bar.setValue(round(BAR_STEPS * work.progress.share))
        self.curves.show_epochs(work.progress.epochs)
        self.model.show_text(tr(t"Model in use: {work.title_in_use or tr('none')}"))
        self.choices.allow_changes(not work.busy)
        self.start.setEnabled(not work.busy and self.choices.ready)
        self.pause.setVisible(bool(process and not process.paused))
        self.resume.setVisible(process.paused if process else bool(work.run and not (work.finished or work.busy)))
        self.cancel.setVisible(process is not None)
        self.again.setVisible(work.finished and not (work.in_use or work.comparison or work.comparing))
        self.adopt.setEnabled(work.adoptable is not None)
        self.roll_back.setEnabled(work.can_roll_back)
        self.tabs[self.versus].setEnabled(work.comparison is not None)
        if work.comparison is None:
            self._view(self.curves)

    def _start(self) -> None:
        waiting = self.work.run and not self.work.finished and self.work.progress.epochs
        if not waiting or self._agreed(
            tr("Start afresh"), tr("The last training is not finished."), tr("It will be given up.")
        ):
            self.work.start(self.choices.planner())

    def _resume(self) -> None:
        if self.work.process:
            self.work.toggle_pause()
        else:
            self.work.resume()

    def _adopt(self) -> None:
        if (comparison := self.work.adoptable) and self._may("adopt a model"):
            concerns = comparison.concerns
            if not concerns or self._agreed(tr("Adopt anyway"), verdict_on(comparison)[0], *map(retold, concerns)):
                self.work.adopt(concerns)

    def _roll_back(self) -> None:
        if self._may("roll back the model"):
            self.work.roll_back()

    def _may(self, wish: str) -> bool:
        return self.work.free_to_swap() and self._supervisor.allows(self, wish)

    def _agreed(self, deed: str, headline: str, *warnings: str) -> bool:
        """Enter and Esc both decline."""
        box = QMessageBox(self)
        box.setWindowTitle(f"{deed}?")
        box.setIconPixmap(icon("alert", CAUTION).pixmap(px(40)))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText("\n\n".join((headline, *warnings)))
        agree = box.addButton(deed, QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton(tr("Not now"), QMessageBox.ButtonRole.RejectRole))
        box.exec()
        box.deleteLater()
        return box.clickedButton() is agree


def _status(work: TrainingWork) -> tuple[str, str]:
    """A headline, and what follows from it."""
    progress = work.progress
    done = tr(t"{math.floor(100 * progress.share)}% done.")
    if work.process:
        if work.process.paused:
            return tr("Paused"), tr(t"{done} The pause does not count against the time.")
        if progress.share >= 1:
            return tr("Finishing"), tr("The model is being made ready to inspect with.")
        if progress.seconds_left is None:
            return tr("Getting ready"), tr("The pictures and the starting model are being read.")
        minutes = math.ceil(progress.seconds_left / 60)
        left = tr(t"about {minutes} minutes") if minutes > 1 else tr("under a minute")
        return tr(t"Learning: {left} left"), tr(t"{done} You can go on inspecting meanwhile.")
    if work.busy:
        return tr("One moment"), ""
    if not work.run:
        return tr("Teach the model your cloth"), tr("Choose the pictures and the time, and press Start training.")
    if not work.finished:
        return tr("Stopped"), tr(t"{done} Resume goes on from there.")
    if work.in_use:
        return tr("The new model is in use"), tr("Roll back returns to the one before.") * work.can_roll_back
    if work.comparing:
        return tr("Comparing"), tr("Both models are looking at the same held-out pictures.")
    if work.comparison is None:
        return tr("Not compared"), tr("A new model can be adopted only after it has been compared with the one in use.")
    return tr("A new model is ready"), tr("Inspection keeps the old model until you adopt the new one.")

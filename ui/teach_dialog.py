"""Teaches a cloth from pictures, a video or the camera, and shows the samples that look odd."""

import threading
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from PyQt5.QtCore import QSize, Qt, QTimer
from PyQt5.QtGui import QIcon, QPixmap
from PyQt5.QtWidgets import QDialog, QDoubleSpinBox, QListView, QListWidget, QListWidgetItem, QProgressBar, QWidget

from app.detections import Picture
from app.errors import LoomsightError
from app.language import counted, retold, tr
from app.paths import dated_folder, taught_folder
from app.sources.catalogue import VIDEO_SUFFIXES
from app.sources.pictures import PICTURE_SUFFIXES
from ui.controller import Controller
from ui.pictures import Pyramid, to_qimage
from ui.source_choice import SourceChoice
from ui.theme import px
from ui.widgets.basics import Panel, button, column, label, row, say, tooltip
from ui.widgets.form import field, named_rows, tick
from ui.widgets.picture_view import PictureView, Viewport

if TYPE_CHECKING:
    from app.teach.job import Taught

type Picker = Callable[[str, Iterable[str]], SourceChoice | None]

USUAL_METRES, REFRESH_MS = 3, 100


class TeachDialog(QDialog):
    def __init__(self, parent: QWidget, controller: Controller, pick: Picker) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Teach a cloth"))
        self._state, self._enough = controller, threading.Event()
        self._closed = threading.Event()
        self._latest: tuple[Picture | None, float] = None, 0.0  # written by the worker
        self.config: Path | None = None
        self._taught: Taught | None = None
        self.accept_detections = tick("accept_detections", tr("All marked “Fault?” are good cloth"), False)
        station = controller.keeper.station
        self.name = field("name", controller.rolls.details.article, "The article")
        self.metres = QDoubleSpinBox()
        self.metres.setRange(0.2, 100)
        self.metres.setValue(USUAL_METRES)
        self.metres.setDecimals(1)
        self.metres.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.metres.setEnabled(bool(station.mm_per_pixel))
        self.metres.setToolTip("" if station.mm_per_pixel else tr("This needs a calibrated station."))
        choices: dict[tuple[str, str], Callable[[], SourceChoice | None]] = {
            (tr("Pictures"), "image-outline"): lambda: pick(tr("Pictures"), PICTURE_SUFFIXES),
            (tr("Video"), "filmstrip"): lambda: pick(tr("Videos"), VIDEO_SUFFIXES),
            (tr("Camera"), "webcam"): lambda: SourceChoice.camera(station.camera),
        }
        self.pictures, self.video, self.camera = (
            self._source_button(*face, choose) for face, choose in choices.items()
        )
        self.enough = button("That is enough", "stop", lambda: self._enough.set(), role="big")
        self.use = button("Use this cloth", "check", self.accept, role="primary")
        self.view, self.progress = PictureView(Viewport(self), tr("Show it good cloth")), QProgressBar()
        self.progress.setTextVisible(False)
        self.outcome, self.odd = label(role="muted", wrap=True), _odd_list()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._show_progress)
        self._lay_out()
        self._show_state(working=False)

    def ask(self) -> Path | None:
        """The config to load."""
        accepted = self.exec()
        self._closed.set()
        self._enough.set()
        self.deleteLater()
        return self.config if accepted else None

    def accept(self) -> None:
        if self._taught and self.accept_detections.isChecked():
            from app.teach.job import accept_detections

            try:
                accept_detections(self._taught)
            except LoomsightError as error:
                self._say(retold(error), "caution")
                return
        super().accept()

    def _source_button(self, text: str, symbol: str, choose: Callable[[], SourceChoice | None]) -> QWidget:
        return button(text, symbol, lambda: self._teach(choose()), role="big")

    def _lay_out(self) -> None:
        advice = label(
            "Show it a few metres of good cloth, or eight pictures or more, from the camera that will inspect it. "
            "Whatever is unlike them is then found as unknown. A stray fault among them does no harm.",
            wrap=True,
        )
        name, metres = named_rows({"Name": self.name}), named_rows({"Metres from the camera": self.metres})
        sources = row(*((each, 1) for each in (self.camera, self.video, self.pictures, self.enough)), gap=6)
        seen = Panel((self.view, 1), self.progress, self.odd, self.accept_detections)
        (cancel := button("Cancel", "", self.reject, role="big")).setMinimumWidth(px(110))
        self.metres.setFixedWidth(px(90))
        self.outcome.setMinimumHeight(px(56))
        ending = row((self.outcome, 1), cancel, self.use)
        self.setLayout(column(advice, row((name, 1), metres, gap=24), sources, (seen, 1), ending, gap=10, margin=16))
        self.resize(px(900), px(640))

    def _teach(self, source: SourceChoice | None) -> None:
        setup, station = self._state.recipes.as_inspecting, self._state.keeper.station
        if not (source and setup):
            return
        metres, name = self.metres.value() if source.kind == "camera" else None, self.name.text()
        self._enough, self._latest, self.config = (enough := threading.Event()), (None, 0.0), None

        def note(view: Picture, share: float) -> None:
            self._latest = view, share

        def work() -> Taught | LoomsightError:
            from app.teach.job import teach
            from app.teach.samples import Gathering

            gathering = Gathering(setup.detector, station, metres, enough, note)
            try:
                with closing(gathering.samples(source.find())) as samples:  # or a camera would stay open
                    return teach(samples, setup, dated_folder(taught_folder(), name), self._closed.is_set)
            except LoomsightError as error:
                return error

        self._say(tr("Run the cloth under the camera…") if source.kind == "camera" else tr("Teaching…"))
        self.odd.clear()
        self._taught = None
        self.accept_detections.setChecked(False)
        self._show_state(working=True)
        self._state.background.run("teaching", work, self._show_outcome, self._give_up)

    def _give_up(self) -> None:
        if not self._closed.is_set():  # it is deleted once it has closed
            self.reject()

    def _show_progress(self) -> None:
        (view, share), self._latest = self._latest, (None, self._latest[1])
        self.progress.setValue(round(100 * share))
        if view is not None:  # a full pyramid of a large picture would stall the window
            step = max(1, round((view.shape[0] * view.shape[1] / 1e6) ** 0.5))
            self.view.show_picture(Pyramid.of(view[::step, ::step].copy()))

    def _show_outcome(self, taught: Taught | LoomsightError) -> None:
        if self._closed.is_set():
            return
        self._show_progress()
        if isinstance(taught, LoomsightError):
            self._say(retold(taught), "caution")
        else:
            self.config, self._taught = taught.recipe.path, taught
            self.progress.setValue(100)
            for odd in taught.odd:
                caption = tr("Fault?") if odd.is_reported else Path(odd.name).name
                item = QListWidgetItem(QIcon(QPixmap.fromImage(to_qimage(odd.picture))), caption, self.odd)
                item.setToolTip(tooltip(odd.name))
            self._say(_summary(taught), "caution" if taught.odd or taught.failures else "good")
        self._show_state(working=False)

    def _show_state(self, working: bool) -> None:
        for control in (self.pictures, self.video, self.camera, self.name):
            control.setEnabled(not working)
        self.enough.setEnabled(working)
        self.use.setEnabled(self.config is not None)
        self.accept_detections.setVisible(bool(self._taught and self._taught.has_detections))
        self.odd.setVisible(self.odd.count() > 0)
        self._timer.start(REFRESH_MS) if working else self._timer.stop()

    def _say(self, text: str, role: str = "muted") -> None:
        say(self.outcome, text, role)


def _odd_list() -> QListWidget:
    odd = QListWidget()
    odd.setViewMode(QListView.ViewMode.IconMode)
    odd.setMovement(QListView.Movement.Static)
    odd.setWrapping(False)
    odd.setIconSize(QSize(px(120), px(120)))
    odd.setGridSize(QSize(px(136), px(146)))
    odd.setTextElideMode(Qt.TextElideMode.ElideLeft)
    odd.setFixedHeight(px(150))
    return odd


def _summary(taught: Taught) -> str:
    lines = [tr(t"Taught from {counted(taught.samples, 'sample')}, {taught.megapixels:.1f} megapixels.")]
    if taught.has_detections:
        lines.append(tr("Those marked “Fault?” are still reported, unless you accept them."))
        lines += [] if all(odd.is_reported for odd in taught.odd) else [tr("The others look odd.")]
    elif taught.odd:
        lines.append(tr("Those above look odd. If they are good cloth, teach again with more like them."))
    lines += [tr(t"Not used: {Path(each.source).name}: {retold(each.reason)}.") for each in taught.failures[:2]]
    return " ".join(lines)

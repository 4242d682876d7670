"""The set-up view: the cameras' live picture, and what it says of focus, exposure and light."""

import threading
from collections.abc import Callable

from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QProgressBar, QWidget

from app.language import retold, tr
from app.sources.cameras import Camera
from app.sources.preview import Glance, glances
from app.sources.quality import Finding
from ui.controller import Controller
from ui.pictures import Pyramid
from ui.theme import px
from ui.widgets.basics import Line, Panel, button, column, label, row, say
from ui.widgets.picture_view import PictureView, Viewport

_STATES = {"good": ("Good", "good"), "bad": ("Adjust", "caution"), "untried": ("Try it", "muted")}


class Gauge(Panel):
    def __init__(self, name: str) -> None:
        self.state, self.bar, self.advice = label(), QProgressBar(), label(wrap=True)
        self.bar.setTextVisible(False)
        self.advice.setMinimumHeight(px(58))
        super().__init__(row(label(name, "heading"), None, self.state), self.bar, self.advice)

    def show_finding(self, finding: Finding | None) -> None:
        word, role = _STATES[finding.state] if finding else ("", "")
        say(self.state, tr(word), role)
        self.bar.setValue(round(100 * finding.share) if finding else 0)
        self.advice.setText(tr(finding.advice) if finding else "")


class CameraView(QWidget):
    """It lets go of the cameras when it is hidden, since only one program can have them."""

    _glanced = pyqtSignal(object, object, object)  # the event that stops its preview, a Glance, and a Pyramid

    def __init__(self, controller: Controller, toggle: Callable[[], object]) -> None:
        super().__init__()
        self._state, self._selected = controller, 0
        self._stopped, self._taken = threading.Event(), threading.Event()
        self.camera: Camera | None = None
        self.glance: Glance | None = None
        self.picture, self.title = PictureView(Viewport(self), ""), Line("muted")
        self.toggle = button("Show picture", "eye-outline", toggle)
        self.toggle.setCheckable(True)
        self.problem = label(role="caution", wrap=True)
        self.focus, self.exposure, self.evenness = Gauge("Focus"), Gauge("Exposure"), Gauge("Evenness of light")
        above = row(label("Live picture", "heading"), (self.title, 1), self.toggle, gap=12)
        gauges = row((self.focus, 1), (self.exposure, 1), (self.evenness, 1))
        self.setLayout(column((Panel(above, (self.picture, 1), self.problem), 1), gauges))
        self._glanced.connect(self._take)
        controller.background.closing.connect(self.stop)
        self.stop()

    def select(self, place: int) -> None:
        self._selected = place

    def watch(self, camera: Camera) -> None:
        self.stop()
        self.camera, self.picture.placeholder = camera, tr("Waiting for a picture…")
        self.toggle.setChecked(True)
        self._begin(camera)

    def stop(self) -> None:
        self._stopped.set()
        self._state.background.forget(self)
        self.camera, self.picture.placeholder = None, tr("Press Show picture, with cloth under the camera")
        self.toggle.setChecked(False)
        self._show(None, None)

    def _begin(self, camera: Camera) -> None:
        station = self._state.keeper.station
        stopped = self._stopped = threading.Event()

        def preview() -> None:
            for glance in glances(camera, station, stopped):
                alone = glance.pictures[self._selected % len(glance.pictures)]
                shown = alone if glance.joined is None else glance.joined
                if self._taken.is_set():
                    self._taken.clear()
                    self._glanced.emit(stopped, glance, None if shown is None else Pyramid.of(shown))

        self._taken.set()
        self._state.background.run(self, preview, refuse=self.stop)

    def _take(self, stopped: threading.Event, glance: Glance, picture: Pyramid | None) -> None:
        self._taken.set()
        if not stopped.is_set():
            self._show(glance, picture)

    def _show(self, glance: Glance | None, picture: Pyramid | None) -> None:
        self.glance, station = glance, self._state.keeper.station
        whole = picture if glance and glance.joined is not None else None
        self.picture.region = station.for_view(*whole.size).region if whole else None
        self.picture.show_picture(picture)
        self.title.show_text(tr(t"Not inspected   {picture.size[0]} × {picture.size[1]}") if picture else "")
        stale = whole and station.mm_per_pixel and not station.for_view(*whole.size).mm_per_pixel
        self.picture.note = tr("The calibration is for another size: measure it again under Station") if stale else ""
        self.problem.setText(retold(glance.problem) if glance else "")
        self.problem.setVisible(bool(self.problem.text()))
        quality = glance.qualities[self._selected % len(glance.qualities)] if glance else None
        self.focus.show_finding(quality.focus if quality else None)
        self.exposure.show_finding(quality.exposure if quality else None)
        self.evenness.show_finding(quality.evenness if quality else None)

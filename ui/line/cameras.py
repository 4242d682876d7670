"""The Cameras tab: the station's cameras from left to right, each one's settings, and their live picture."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PyQt5.QtGui import QHideEvent
from PyQt5.QtWidgets import QCheckBox, QComboBox, QFileDialog, QListWidget, QSizePolicy

from app.errors import ConfigError, LoomsightError
from app.language import retold, tr
from app.sources.addresses import GENICAM, STATION_CAMERAS, is_one_camera, is_stream, name_of
from app.sources.cameras import Camera
from app.sources.mosaic import measured_overlap
from app.sources.settings import TURNS, CameraSettings, CameraSetup
from app.typed_yaml import Value
from ui.controller import Controller
from ui.line.camera_view import CameraView
from ui.source_choice import SourceChoice
from ui.theme import px, scaled
from ui.widgets.basics import Panel, Scrolling, button, label, row, say
from ui.widgets.camera_field import CameraField
from ui.widgets.form import field, named_rows

RESOLUTIONS = "", "640x480", "1280x720", "1920x1080", "2592x1944", "3840x2160"


class CamerasTab(Scrolling):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._state, self._place = controller, 0
        self._typed: list[dict[str, str]] = []  # for each camera, as in the station file
        self._driver: str | None = None
        self._loaded: tuple[object, ...] = ()
        self.cameras, self.view = QListWidget(), CameraView(controller, self._toggle_picture)
        self.add = button("Add", "plus", self._add, hint="Another camera, to the right", role="small")
        self.move_left = button("Move up", "arrow-up", self._move_left, hint="Further to the left", role="small")
        self.remove = button("Remove", "minus", self._remove, role="small")
        self.camera = CameraField(controller.background, lambda: self._driver)
        self.resolution, self.turn = QComboBox(), QComboBox()
        self.lines = {
            "resolution": field("resolution", example="As the camera has it"),
            "exposure_ms": field("exposure_ms", example="As the camera has it"),
            "overlap": field("overlap", example="0"),
            "shift": field("shift", example="0"),
        }
        self.resolution.setLineEdit(self.lines["resolution"])
        self.resolution.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.resolution.addItems(RESOLUTIONS)
        self.turn.addItems(f"{degrees}°" for degrees in TURNS)
        self.line_scan = QCheckBox(tr("Line scan"))
        hint = tr("Stop the line, with cloth under both cameras")
        self.measure = button("Measure", "ruler", self._measure, hint=hint)
        self.driver = button("", "chip", self._choose_driver, hint="A .cti file from the camera's maker")
        self.save, self.message = button("Save", "check", self._save, role="primary"), label(wrap=True)
        self._lay_out()
        self.cameras.currentRowChanged.connect(self._select)
        self.camera.complained.connect(self._tell)
        edits = self.camera.edited, self.resolution.activated, self.turn.activated, self.line_scan.clicked
        for signal in (*edits, *(line.editingFinished for line in self.lines.values())):
            signal.connect(self._edited)
        self.camera.list.currentTextChanged.connect(self._enable)
        controller.keeper.changed.connect(self._load)
        controller.changed.connect(self._enable)
        self._load()

    def hideEvent(self, event: QHideEvent | None) -> None:
        self.view.stop()

    def _lay_out(self) -> None:
        self.cameras.setMinimumHeight(px(60))
        self.cameras.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.cameras.setStyleSheet(scaled("QListView::item { min-height: 30px; }"))
        settings = named_rows(
            {
                "Resolution": self.resolution,
                "Exposure, ms": self.lines["exposure_ms"],
                "Turn": row((self.turn, 1), self.line_scan, gap=12),
                "Overlap, px": row(self.lines["overlap"], self.measure, gap=6),
                "Shift, px": self.lines["shift"],
                "GenICam driver": self.driver,
            }
        )
        self.settings = Panel(
            label("Cameras, from left to right", "heading"),
            (self.cameras, 1),
            row(self.add, self.move_left, self.remove, None, gap=6),
            self.camera,
            settings,
            self.message,
            self.save,
            gap=8,
        )
        self.settings.setFixedWidth(px(400))
        self.fill(row(self.settings, (self.view, 1)))

    def _load(self) -> None:
        station = self._state.keeper.station
        if self._loaded != (station.camera, station.cameras):
            self._loaded, self._driver = (station.camera, station.cameras), station.cameras.driver
            cameras = self._saved().across
            self._typed = [{k: str(v) for k, v in c.as_keys().items()} | {"address": c.address} for c in cameras]
            self._show(min(self._place, len(cameras) - 1))

    def _saved(self) -> CameraSettings:
        station = self._state.keeper.station
        alone = CameraSetup(station.camera if is_one_camera(station.camera) else "0")
        return replace(station.cameras, across=station.cameras.across or (alone,))

    def _show(self, place: int) -> None:
        self._place, typed = place, self._typed[place]
        self.camera.show_address(typed["address"])
        for key, line in self.lines.items():
            line.setText(typed.get(key, ""))
        self.turn.setCurrentText(f"{typed.get('turn', '0').removesuffix('°')}°")
        self.line_scan.setChecked(bool(typed.get("line_scan")))
        self.view.select(place)
        self._show_list()
        self._enable()

    def _show_list(self) -> None:
        self.cameras.blockSignals(True)
        self.cameras.clear()
        self.cameras.addItems(f"{n}   {retold(name_of(typed['address']))}" for n, typed in enumerate(self._typed, 1))
        self.cameras.setCurrentRow(self._place)
        self.cameras.blockSignals(False)
        self.driver.setText(Path(self._driver).name if self._driver else tr("As installed"))

    def _enable(self) -> None:
        address, running = self.camera.typed.text().strip(), self._state.running
        self.settings.setEnabled(not running)
        self.view.toggle.setEnabled(not running)
        for widget in (self.resolution, self.lines["exposure_ms"]):
            widget.setEnabled(not is_stream(address))
        for each in (self.lines["overlap"], self.lines["shift"], self.measure, self.move_left):
            each.setEnabled(self._place > 0)
        self.line_scan.setEnabled(GENICAM in address)
        self.remove.setEnabled(len(self._typed) > 1)
        if running and self.view.camera:
            self.view.stop()

    def _keep_typed(self) -> None:
        """What does not apply to this camera is left out."""
        typed = {key: line.text().strip() for key, line in self.lines.items() if line.isEnabledTo(self.settings)}
        scans = self.line_scan.isChecked() and self.line_scan.isEnabledTo(self.settings)
        typed |= {"address": self.camera.address, "turn": self.turn.currentText(), "line_scan": "yes" * scans}
        self._typed[self._place] = typed

    def _read(self) -> CameraSettings:
        self._keep_typed()
        typed: list[Value] = [dict(keys) for keys in self._typed]
        first, *others = (CameraSetup.read(keys, f"Camera {number}") for number, keys in enumerate(typed, 1))
        across = replace(first, overlap=0, shift=0), *others
        return replace(self._saved(), across=across, driver=self._driver)

    def _select(self, place: int) -> None:
        self._keep_typed()
        self._show(place)

    def _add(self) -> None:
        self._keep_typed()
        self._typed.append({"address": ""})
        self._show(len(self._typed) - 1)
        self.camera.typed.setFocus()

    def _move_left(self) -> None:
        self._keep_typed()
        self._typed.insert(self._place - 1, self._typed.pop(self._place))
        self._show(self._place - 1)
        self._edited()

    def _remove(self) -> None:
        del self._typed[self._place]
        self._show(max(self._place - 1, 0))
        self._edited()

    def _choose_driver(self) -> None:
        path = QFileDialog.getOpenFileName(
            self, tr("The GenICam driver"), self._driver or "", tr("GenTL producers (*.cti)")
        )[0]
        self._driver = path or self._driver
        self._edited()

    def _edited(self) -> None:
        self._keep_typed()
        self._show_list()
        with suppress(ConfigError):  # it is only half typed
            settings = self._read()
            if settings != self._saved():
                self._tell(tr("Not saved yet."), "muted")
            if self.view.camera and settings != self.view.camera.settings:
                self._watch()

    def _toggle_picture(self) -> None:
        if self.view.camera:
            self.view.stop()
        else:
            self._watch()

    def _watch(self) -> None:
        self.view.stop()
        try:
            settings = self._read()
        except ConfigError as error:
            self._tell(retold(error))
            return
        if settings == self._saved() or self._allowed():  # a camera keeps what is tried on it
            self.view.watch(Camera(STATION_CAMERAS, settings))

    def _measure(self) -> None:
        place, glance = self._place, self.view.glance
        pictures = glance.pictures if glance else []
        left, right = pictures[place - 1 : place + 1] if place < len(pictures) else (None, None)
        if left is None or right is None:
            self._tell(tr("Press Show picture first, and wait for both cameras."))
        elif found := measured_overlap(left, right):
            self.lines["overlap"].setText(str(found[0]))
            self.lines["shift"].setText(str(found[1]))
            self._edited()
        else:
            self._tell(tr("No overlap was found. Check the cameras' order and turn, and that cloth lies under both."))

    def _save(self) -> None:
        try:
            settings, keeper = self._read(), self._state.keeper
            if not self._allowed():
                return
            only, *others = settings.across
            plain = not others and only == CameraSetup(only.address)
            address = only.address if plain else STATION_CAMERAS
            settings = replace(settings, across=()) if plain else settings
            keeper.change(replace(keeper.station, camera=address, cameras=settings))
        except LoomsightError as error:
            self._tell(retold(error))
            return
        self._state.choose(SourceChoice.camera(keeper.station.camera))
        self._tell(tr("Saved. Start Detection uses these cameras."), "good")

    def _allowed(self) -> bool:
        return self._state.supervisor.allows(self, "set up the cameras")

    def _tell(self, text: str, role: str = "caution") -> None:
        say(self.message, text, role)

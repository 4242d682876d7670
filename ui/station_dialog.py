"""Sets up the station: mm per pixel, the region to inspect, the device, the language and the supervisor's PIN."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PyQt5 import sip
from PyQt5.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from app.engine.devices import nvidia_cards
from app.errors import ConfigError, SourceError
from app.language import LANGUAGES, retold, tr
from app.station import Station, read_frame_pitch, read_mm_per_pixel
from app.typed_values import millimetres
from ui.controller import Controller
from ui.looks import first_view
from ui.source_choice import SourceChoice
from ui.tally import View
from ui.theme import px
from ui.widgets.basics import button, column, label, row
from ui.widgets.form import Form, field, fill_in
from ui.widgets.measuring_view import MeasuringView, Tool
from ui.widgets.picture_view import Viewport

LEAST_RULER_PX = 20
LANGUAGE = "Language / 语言"  # in both, for someone who cannot read the one in use
LANGUAGE_NOTE = "Of the window and its reports, from the next start. The Chinese is model-made."
DIRECTION_LABELS = {
    "": "Not triggered",
    "up": "Cloth moves up",
    "down": "Cloth moves down",
    "left": "Cloth moves left",
    "right": "Cloth moves right",
}
HINTS: dict[Tool, str] = {
    "ruler": "Lay a ruler on the cloth, click its two ends, and type its length. The wheel zooms.",
    "region": "Drag over the part of the picture that is to be inspected.",
}


class StationDialog(Form[Station]):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, "Station", self._read_station)
        self._state, self._station = controller, controller.keeper.station
        self.view = MeasuringView(Viewport(self), tr("Take a picture, or choose a video or an image first"))
        self.view.setMinimumSize(px(680), px(440))
        self.hint, self.scale, self.region = label(role="muted"), label(wrap=True), label()
        self.tools = {
            "ruler": button("Ruler", "ruler", partial(self._use, "ruler")),
            "region": button("Region", "selection-drag", partial(self._use, "region")),
        }
        self.take = button("Take a picture", "camera-outline", self._take_picture, hint="With the station's camera")
        self.whole = button("Whole picture", "", self._clear_region)
        self.length = field("length", example="Ruler's length: 300 mm, 12 in")
        self.direction = QComboBox()
        for direction, text in DIRECTION_LABELS.items():
            self.direction.addItem(tr(text), direction)
        self.frame_pitch = field("frame_pitch_mm", example="Frame pitch: 300 mm")
        fill_in({"direction": self.direction, "frame_pitch_mm": self.frame_pitch}, self._get_trigger_keys())
        self.direction.currentIndexChanged.connect(self._enable_frame_pitch)
        self._enable_frame_pitch()
        self.device = QComboBox()
        self.device.addItems(dict.fromkeys(("auto", "cpu", self._station.device)))
        self.device.setCurrentText(self._station.device)
        self.language = QComboBox()
        for code, name in LANGUAGES.items():
            self.language.addItem(name, code)
        self.language.setCurrentIndex(self.language.findData(self._station.language))
        self.pin, self.pin_again = field("pin", example="New PIN"), field("pin_again", example="New PIN again")
        for secret in (self.pin, self.pin_again):
            secret.setEchoMode(QLineEdit.EchoMode.Password)
        self.remove_pin = QCheckBox(tr("Remove the PIN") if self._station.pin else tr("No PIN is set"))
        self.remove_pin.setEnabled(bool(self._station.pin))
        self.length.textChanged.connect(self._show_measures)
        self.view.measured.connect(self._show_measures)
        self._use("ruler")

    def set_up(self) -> Station | None:
        state = self._state
        self._show(None if state.source.kind in ("demo", "camera") else state.viewing.view)
        if state.source.kind == "camera":
            self._take_picture()
        state.background.run("cards", nvidia_cards, self._offer_cards)
        side = QWidget()
        side.setFixedWidth(px(280))
        sections = {
            tr("Calibration"): (self.length, self.scale),
            tr("Region to inspect"): (self.region, self.whole),
            tr("Triggered camera"): (self.direction, self.frame_pitch),
            tr("Device"): (self.device,),
            LANGUAGE: (self.language, label(LANGUAGE_NOTE, "note", wrap=True)),
            tr("Supervisor's PIN"): (self.pin, self.pin_again, self.remove_pin),
        }
        parts = (column(label(name, "heading"), *widgets, gap=6) for name, widgets in sections.items())
        side.setLayout(column(*parts, None, gap=14))
        picture = column(row(*self.tools.values(), None, self.take, gap=6), (self.view, 1), self.hint)
        return self.ask((row((picture, 1), side, gap=16), 1))

    def _get_trigger_keys(self) -> dict[str, str | float]:
        return {"direction": self._station.direction or "", "frame_pitch_mm": self._station.frame_pitch_mm or ""}

    def _enable_frame_pitch(self) -> None:
        self.frame_pitch.setEnabled(bool(self.direction.currentData()))

    def _read_trigger(self, station: Station) -> Station:
        direction = self.direction.currentData()
        if not direction:
            return station.without_trigger()
        raw_pitch = self.frame_pitch.text().strip()
        pitch_mm = read_frame_pitch(raw_pitch, tr("The frame pitch")) if raw_pitch else None
        station = replace(station, direction=direction, frame_pitch_mm=pitch_mm)
        station.validate_trigger()
        return station

    def _use(self, tool: Tool) -> None:
        self.view.tool = tool
        self.hint.setText(tr(HINTS[tool]))
        for name, each in self.tools.items():
            each.setCheckable(True)
            each.setChecked(name == tool)

    def _take_picture(self) -> None:
        source = self._state.source
        camera = source if source.kind == "camera" else SourceChoice.camera(self._station.camera)

        def grab() -> View | SourceError:
            try:
                return first_view(camera.find())
            except SourceError as error:
                return error

        def use(grabbed: View | SourceError) -> None:
            if not sip.isdeleted(self):
                self.take.setEnabled(True)
                self.complaint.setText("" if isinstance(grabbed, View) else retold(grabbed))
                if isinstance(grabbed, View):
                    self._show(grabbed)

        self.take.setEnabled(False)
        self._state.background.run("grab", grab, use)

    def _offer_cards(self, cards: int) -> None:
        if not sip.isdeleted(self):
            self.device.addItems(name for card in range(cards) if self.device.findText(name := f"cuda:{card}") < 0)

    def _show(self, view: View | None) -> None:
        if not (view and self.view.picture and view.picture.size == self.view.picture.size):
            self.view.ends, self.view.region = [], self._station.for_view(*view.picture.size).region if view else None
        self.view.show_picture(view.picture if view else None)
        self._show_measures()

    def _clear_region(self) -> None:
        self.view.region = None
        self.view.update()
        self._show_measures()

    def _show_measures(self) -> None:
        station = self._station
        with suppress(ConfigError):  # it is only half typed
            station = self._measured()
        size = tr(t" at {station.view[0]} × {station.view[1]}") if station.view else ""
        self.scale.setText(
            tr(t"{station.mm_per_pixel:.4g} mm per pixel{size}") if station.mm_per_pixel else tr("Not calibrated")
        )
        region = self.view.region or station.region
        self.region.setText(
            tr(t"From {region[0]}, {region[1]} to {region[2]}, {region[3]}") if region else tr("The whole picture")
        )
        self.whole.setEnabled(self.view.region is not None)

    def _measured(self) -> Station:
        """What was measured on pictures of another size stays, until something is measured on these."""
        typed, ruler_px = self.length.text().strip(), self.view.ruler_px
        if typed and (ruler_px or 0) < LEAST_RULER_PX:
            raise ConfigError("Click the two ends of the ruler on the picture, far apart.")
        if ruler_px and not typed:
            raise ConfigError("Type the ruler's length.")
        if self.view.picture is None:
            return self._station
        before = self._station.for_view(*(size := self.view.picture.size))
        after = replace(before, region=self.view.region)
        if ruler_px:
            each_pixel = millimetres(1, 10_000)(typed, tr("The ruler's length")) / ruler_px
            after = replace(after, mm_per_pixel=read_mm_per_pixel(f"{each_pixel:.6g}", tr("One pixel")))
        return self._station if after == before else replace(after, view=size)

    def _read_station(self) -> Station:
        station = replace(self._measured(), device=self.device.currentText(), language=self.language.currentData())
        station = self._read_trigger(station)
        if self.pin.text() != self.pin_again.text():
            raise ConfigError("The two PINs differ. Type them again.")
        return station.with_pin(self.pin.text()) if self.pin.text() or self.remove_pin.isChecked() else station

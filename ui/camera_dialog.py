"""What the Camera button asks: which camera, or which folder to watch."""

from PyQt5.QtWidgets import QFileDialog, QWidget

from app.errors import ConfigError
from app.language import tr
from app.sources.addresses import STATION_CAMERAS, WATCH, is_one_camera
from app.station import Station
from ui.background import Background
from ui.source_choice import STATION_CAMERAS_NAME
from ui.theme import px
from ui.widgets.basics import button, label, row
from ui.widgets.camera_field import CameraField
from ui.widgets.form import Form


class CameraDialog(Form[str]):
    def __init__(self, parent: QWidget, background: Background, station: Station) -> None:
        super().__init__(parent, "Camera", self._address)
        self.camera = CameraField(background, lambda: station.cameras.driver)
        self.camera.offer({STATION_CAMERAS: tr(STATION_CAMERAS_NAME)} if station.cameras.across else {})
        self.camera.show_address(station.camera)
        self.camera.complained.connect(self.complaint.setText)
        hint = tr("Inspect each picture that another program saves there")
        self.watch = button("Watch a folder…", "folder-eye-outline", self._choose_folder, hint=hint)
        self.setMinimumWidth(px(620))

    def choose(self) -> str | None:
        heading = label("A USB or GenICam camera, or a stream's rtsp:// or http:// address", "heading")
        note = label("Exposure, focus and cameras side by side are set up on the Line page.", "note", wrap=True)
        return self.ask(heading, self.camera, row((note, 1), self.watch), None)

    def _choose_folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, tr("Watch a folder")):
            self.camera.show_address(f"{WATCH}{path}")
            self.accept()

    def _address(self) -> str:
        address = self.camera.address
        if not (is_one_camera(address) or address == STATION_CAMERAS or address.startswith(WATCH)):
            raise ConfigError("That is not a camera. Choose one, or type a number or an rtsp:// or http:// address.")
        return address

"""Names one camera: from the list of those that were found, or by its address and its login."""

from collections.abc import Callable, Mapping

from PyQt5 import sip
from PyQt5.QtCore import pyqtSignal
from PyQt5.QtWidgets import QComboBox, QLineEdit, QWidget

from app.errors import SourceError
from app.language import retold, tr
from app.sources.addresses import is_stream, public, with_login
from app.sources.industrial import genicam_cameras
from app.sources.usb import usb_cameras
from ui.background import Background
from ui.widgets.basics import button, column, row
from ui.widgets.form import field


class CameraField(QWidget):
    edited = pyqtSignal()  # by the user
    complained = pyqtSignal(str)

    def __init__(self, background: Background, driver: Callable[[], str | None]) -> None:
        super().__init__()
        self._background, self._driver, self._given = background, driver, ""
        self.list, self.typed = QComboBox(), field("address", example="Choose one, or type rtsp://…")
        self.list.setLineEdit(self.typed)
        self.list.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.list.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.list.setCompleter(None)
        self.user, self.password = field("user", example="User name"), field("password", example="Password")
        self.password.setEchoMode(QLineEdit.EchoMode.Password)
        hint = tr("Look for USB and GenICam cameras. A GigE driver asks the network")
        self.search = button("Search", "magnify", self._search, hint=hint)
        self.setLayout(column(row((self.list, 1), self.search, gap=6), row(self.user, self.password, gap=6), gap=6))
        self.list.currentTextChanged.connect(self._show_login)
        self.list.activated.connect(self.edited)
        for line in (self.typed, self.password):
            line.editingFinished.connect(self.edited)
        self._show_login()
        background.run((self, "list"), usb_cameras, self._offer_found)

    @property
    def address(self) -> str:
        text = self.typed.text().strip()
        listed = self.list.itemData(self.list.findText(text))
        address = listed or (self._given if text == public(self._given) else text)
        wants_login = is_stream(address) and self.password.text()
        return with_login(address, self.user.text().strip(), self.password.text()) if wants_login else address

    def show_address(self, address: str) -> None:
        """A password in it is kept, and not shown."""
        self._given = address
        self.user.clear()
        self.password.clear()
        self.password.setPlaceholderText(tr("Password") if public(address) == address else tr("Password: as saved"))
        self.list.setCurrentIndex(place := self.list.findData(address))
        self.typed.setText(self.list.itemText(place) or public(address))
        self.typed.setCursorPosition(0)

    def offer(self, names: Mapping[str, str]) -> None:
        """By address. What is typed stays."""
        typed = self.typed.text()
        for address, name in names.items():
            if self.list.findData(address) < 0:
                self.list.addItem(name, address)
        self.list.setCurrentIndex(place := max(self.list.findData(typed), self.list.findText(typed)))
        self.typed.setText(self.list.itemText(place) or typed)

    def _offer_found(self, names: Mapping[str, str]) -> None:
        if not sip.isdeleted(self):
            self.offer({address: f"{name} ({address})" for address, name in names.items()})

    def _search(self) -> None:
        driver = self._driver()

        def search() -> tuple[dict[str, str], str]:
            try:
                return usb_cameras() | genicam_cameras(driver), ""
            except SourceError as error:
                return usb_cameras(), tr(t"Only USB cameras were looked for: {retold(error)}.")

        def use(found: tuple[dict[str, str], str]) -> None:
            if not sip.isdeleted(self):
                self._offer_found(found[0])
                self.search.setEnabled(True)
                self.complained.emit(found[1] or ("" if found[0] else tr("No camera was found. Check its cable.")))
                if found[0] and self.isVisible():
                    self.list.showPopup()

        self.search.setEnabled(False)
        self._background.run((self, "list"), search, use)

    def _show_login(self) -> None:
        for line in (self.user, self.password):
            line.setVisible(is_stream(self.typed.text().strip()))

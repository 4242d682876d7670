"""A panel of details to type, whose id a scanner may fill in."""

from collections.abc import Callable, Mapping

from PyQt5.QtGui import QKeyEvent
from PyQt5.QtWidgets import QApplication

from app.roll.record import RollDetails
from ui.theme import MUTED, icon, px
from ui.widgets.basics import Panel, label, row
from ui.widgets.form import field

DETAIL_ICONS = {
    "name": "barcode-scan",
    "article": "tag-outline",
    "lot": "package-variant",
    "loom": "factory",
    "shift": "clock-outline",
    "operator": "account-outline",
}


class ScanPanel(Panel):
    def __init__(self, names: Mapping[str, str], typed: Callable[[RollDetails], None]) -> None:
        super().__init__()
        self.fields = {key: field(key, example=name) for key, name in names.items()}
        for key, each in self.fields.items():
            each.setAccessibleName(each.placeholderText())
            each.setToolTip(each.placeholderText())
            each.setProperty("role", "compact")
            mark = label()  # a field's own icons do not grow with the screen
            mark.setPixmap(icon(DETAIL_ICONS[key], MUTED).pixmap(px(16)))
            each.setLayout(row(mark, None, margin=6))
            each.setTextMargins(px(26), 0, 0, 0)
            each.textEdited.connect(lambda: typed(self._typed()))
            each.returnPressed.connect(self.await_scan)

    def show_details(self, details: RollDetails) -> None:
        if self._typed() != details:
            for key, each in self.fields.items():
                each.setText(getattr(details, key))

    def await_scan(self) -> None:
        """The next scan takes the place of the id that is there."""
        self.fields["name"].setFocus()
        self.fields["name"].selectAll()

    def take_stray(self, key: QKeyEvent) -> None:
        """A scanner types wherever the focus happens to be."""
        if self.isEnabled():  # or the key would come straight back
            self.await_scan()
            QApplication.sendEvent(self.fields["name"], key)

    def _typed(self) -> RollDetails:
        return RollDetails(**{key: each.text().strip() for key, each in self.fields.items()})

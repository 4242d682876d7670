"""Asks for a fault that has no picture, by its place on the roll and its size."""

from PyQt5.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QDoubleSpinBox, QFormLayout, QWidget

from app.language import class_labels, tr
from app.records.reviews import Addition, addition_at
from app.roll.assessment import Assessment
from ui.theme import px

USUAL_SIZE_MM = 20


class AddForm(QDialog):
    def __init__(self, parent: QWidget, assessment: Assessment, at_m: float) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Add a defect"))
        self._assessment, self.kind = assessment, QComboBox()
        for name, text in class_labels(assessment.roll.labels).items():
            self.kind.addItem(text, name)
        self.at = _number(at_m, 0, assessment.length_m, 2, "m")
        self.along = _number(USUAL_SIZE_MM, 1, 1000 * assessment.length_m, 0, "mm")
        self.across = _number(USUAL_SIZE_MM, 1, assessment.width_mm or assessment.view_width_mm, 0, "mm")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(tr("Add"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.setSpacing(px(10))
        form.addRow(tr("Class"), self.kind)
        form.addRow(tr("Starts at"), self.at)
        form.addRow(tr("Length along the roll"), self.along)
        form.addRow(tr("Width across it"), self.across)
        form.addRow(buttons)
        self.kind.setFocus()

    def addition(self, who: str) -> Addition:
        """It ends where the roll does, or it would score in metres that do not exist."""
        along_mm = min(self.along.value(), max(1, 1000 * (self._assessment.length_m - self.at.value())))
        place = self.at.value(), along_mm, self.across.value()
        return addition_at(self._assessment.roll, who, self.kind.currentData(), *place)


def _number(value: float, least: float, most: float, decimals: int, unit: str) -> QDoubleSpinBox:
    field = QDoubleSpinBox()
    field.setDecimals(decimals)
    field.setRange(least, most)
    field.setValue(value)
    field.setSuffix(f" {unit}")
    field.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
    field.setMinimumWidth(px(180))
    return field

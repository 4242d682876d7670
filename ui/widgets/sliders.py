"""The threshold sliders."""

from statistics import fmean

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtWidgets import QGridLayout, QSlider, QWidget

from app.engine.candidates import Thresholds
from app.language import tr
from app.teach.sensitivity import sensitivity_at, threshold_at
from ui.theme import px
from ui.widgets.basics import label

LEAST_CONFIDENCE, MOST_CONFIDENCE = 0.05, 0.95


class ThresholdSliders(QWidget):
    """The confidence slider shows the mean of the classes' thresholds, and moves them all in proportion."""

    moved = pyqtSignal(Thresholds)

    def __init__(self) -> None:
        super().__init__()
        self.confidence, self.iou = QSlider(Qt.Orientation.Horizontal), QSlider(Qt.Orientation.Horizontal)
        self.sensitivity = QSlider(Qt.Orientation.Horizontal)
        self._recipe = Thresholds((0.25,))
        self._taught_class: int | None = None
        self._independent_class: int | None = None
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(px(8))
        grid.setVerticalSpacing(0)
        rows = (
            (tr("Confidence"), self.confidence, tr("Lower finds fainter faults, and more false ones")),
            ("IoU", self.iou, tr("Boxes that overlap more than this are one fault")),
            (tr("Sensitivity"), self.sensitivity, tr("Higher finds more that is unlike the taught cloth")),
        )
        for line, (name, slider, hint) in enumerate(rows):
            reading = label()
            reading.setFixedWidth(px(36))
            slider.setRange(round(100 * LEAST_CONFIDENCE), round(100 * MOST_CONFIDENCE))
            slider.setPageStep(5)
            slider.setAccessibleName(name)
            slider.setToolTip(hint)
            style = ".0%" if slider is self.sensitivity else ".2f"  # as each is written in a recipe
            slider.valueChanged.connect(lambda value, to=reading, style=style: to.setText(format(value / 100, style)))
            slider.valueChanged.connect(lambda: self.moved.emit(self.thresholds()))
            for place, widget in enumerate(parts := (label(name), slider, reading)):
                grid.addWidget(widget, line, place)
        self.sensitivity.setRange(1, 99)
        self._for_taught_cloth, self._resting = parts, (0, 0, 0)
        for part in parts:
            part.hide()

    def reset(self, recipe: Thresholds, taught_class: int | None, independent_class: int | None) -> None:
        """The confidence slider does not move the threshold of `independent_class`."""
        self.blockSignals(True)
        self._independent_class = independent_class
        self._recipe, self._taught_class = recipe, taught_class
        for part in self._for_taught_cloth:
            part.setVisible(taught_class is not None)
        if taught_class is not None:
            self.sensitivity.setValue(round(100 * sensitivity_at(recipe.confidence[taught_class])))
        self.confidence.setValue(round(100 * self._mean()))
        self.iou.setValue(round(100 * recipe.iou))
        self._resting = self.confidence.value(), self.iou.value(), self.sensitivity.value()
        self.blockSignals(False)

    def thresholds(self) -> Thresholds:
        """A slider that stands where the recipe put it gives exactly the recipe's values."""
        confidence, iou = self._recipe.confidence, self._recipe.iou
        if self.confidence.value() != self._resting[0]:
            gain = self.confidence.value() / 100 / self._mean()
            confidence = tuple(round(max(LEAST_CONFIDENCE, min(c * gain, MOST_CONFIDENCE)), 3) for c in confidence)
        thresholds = Thresholds(confidence, iou if self.iou.value() == self._resting[1] else self.iou.value() / 100)
        if (index := self._independent_class) is None:
            return thresholds
        moved = self._taught_class is not None and self.sensitivity.value() != self._resting[2]
        own = threshold_at(self.sensitivity.value() / 100) if moved else self._recipe.confidence[index]
        return thresholds.with_class(index, own)

    def _mean(self) -> float:
        named = [each for index, each in enumerate(self._recipe.confidence) if index != self._independent_class]
        return fmean(named or self._recipe.confidence)

"""The heat map's toggle, its class and its colour scale."""

import numpy as np
from PyQt5.QtCore import Qt
from PyQt5.QtGui import QPixmap
from PyQt5.QtWidgets import QComboBox, QWidget

from app.engine.heat import COLD, HOTTEST
from app.language import tr
from ui.classes import shown_labels
from ui.controller import Controller
from ui.pictures import heat_image
from ui.theme import px
from ui.widgets.basics import button, label, row

HEAT_KEY = "Ctrl+H"
HINT = "Colour the result by the model's scores. While this is on, a run saves its heat maps"


class HeatBar(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._state, heat = controller, controller.heat
        self.toggle = button("Heat map", "fire", heat.toggle, keys=HEAT_KEY, hint=HINT, role="small")
        self.toggle.setCheckable(True)
        self.classes = QComboBox()
        self.classes.setProperty("role", "small")
        self.classes.setAccessibleName(tr("Class of the heat map"))
        self.classes.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.classes.setFixedWidth(px(112))
        self.classes.currentIndexChanged.connect(lambda index: heat.choose_class(index - 1 if index > 0 else None))
        self._scale = label()
        shades = np.linspace(COLD, HOTTEST, px(44)).astype(np.uint8)
        self._scale.setPixmap(QPixmap.fromImage(heat_image(np.tile(shades, (px(12), 1)))))
        self._scale.setToolTip(tr("Scores: blue is 0, green 0.25 and red 0.8"))
        self.setLayout(row(self._scale, self.classes, self.toggle, gap=6))
        controller.recipes.loaded.connect(self._show_classes)

    @property
    def note(self) -> str:
        """Why no heat map shows although it is wanted."""
        heat, setup = self._state.heat, self._state.recipes.setup
        if heat.on and setup and not setup.detector.backend.has_cells:
            return tr("This model has no heat map")
        return tr("Making the heat map…") if heat.on and heat.working else ""

    def refresh(self) -> None:
        on, setup = self._state.heat.on, self._state.recipes.setup
        self.toggle.setChecked(on)
        for part in (self._scale, self.classes):
            part.setVisible(bool(on and setup and setup.detector.backend.has_cells))

    def _show_classes(self) -> None:
        if setup := self._state.recipes.setup:
            self.classes.clear()
            self.classes.addItems([tr("All classes"), *shown_labels(setup)])

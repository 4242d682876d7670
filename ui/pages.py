"""The window's pages. All but the first are imported off the window's thread, and built when first asked for.

A page with a method `attach` is given the `Controller` once it is built. There it finds the model in use
(`recipes.setup`, and the signal `recipes.loaded`), and can ask for another (`load_recipe`, `switch_recipe`).
"""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import Any

from PyQt5.QtCore import Qt, pyqtSignal
from PyQt5.QtWidgets import QStackedWidget, QWidget

from ui.background import Background
from ui.supervisor import Supervisor
from ui.widgets.basics import button, label

HOME = "Inspect"
PAGES = {  # icon, and a class that takes the background and the supervisor
    HOME: ("magnify-scan", ""),
    "Review": ("clipboard-check-outline", "ui.review_page:ReviewPage"),
    "History": ("history", "ui.history_page:HistoryPage"),
    "Label": ("vector-square-edit", "ui.label_page:LabelPage"),
    "Train": ("school-outline", "ui.train_page:TrainPage"),
    "Line": ("factory", "ui.line_page:LinePage"),
}


class Pages(QStackedWidget):
    built = pyqtSignal(QWidget)

    def __init__(self, home: QWidget, background: Background, supervisor: Supervisor) -> None:
        super().__init__()
        self._background, self._supervisor = background, supervisor
        self.by_name: dict[str, QWidget] = {HOME: home}
        self.tabs = {
            name: button(name, symbol, partial(self.open, name), keys=f"Ctrl+{number}", role="tab")
            for number, (name, (symbol, _)) in enumerate(PAGES.items(), 1)
        }
        self._waiting = label("Opening…", "muted")
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.addWidget(home)
        self.addWidget(self._waiting)
        for tab in self.tabs.values():
            tab.setCheckable(True)
        self.open(HOME)

    def open(self, name: str, prepare: Callable[[Any], object] = lambda _: None) -> None:
        def build(kind: Callable[[Background, Supervisor], QWidget]) -> None:
            page = self.by_name[name] = kind(self._background, self._supervisor)
            self.addWidget(page)
            self.built.emit(page)
            self._background.run(self, lambda: None, lambda _: self.open(name, prepare))  # the window breathes between

        for each, tab in self.tabs.items():
            tab.setChecked(each == name)
        self._background.forget(self)
        if name in self.by_name:
            prepare(self.by_name[name])
            self.setCurrentWidget(self.by_name[name])
        else:
            self.setCurrentWidget(self._waiting)
            self._background.run(self, lambda: resolve_name(PAGES[name][1]), build, lambda: self.open(HOME))

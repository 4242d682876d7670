"""The paper's row of buttons: the config, the save path, the sources, and Start Detection."""

from collections.abc import Callable

from PyQt5.QtGui import QKeySequence
from PyQt5.QtWidgets import QPushButton, QWidget

from app.language import tr
from ui.choosers import Choosers
from ui.controller import Controller
from ui.forms import ask_hole_classes
from ui.theme import icon, px
from ui.widgets.basics import button, row


class Toolbar(QWidget):
    """No key here is one that a scanner sends, or that a text field keeps for itself."""

    def __init__(self, controller: Controller, choose: Choosers) -> None:
        super().__init__()
        self._state = controller
        self.cfg = _big("Cfg", "file-cog-outline", choose.recipe, "Ctrl+G", "Load a YAML config")
        self.save_path = _big("Save path", "folder-download-outline", choose.save_folder, "Ctrl+S", "Where results go")
        self.teach = _big("Teach", "creation-outline", choose.teach, "Ctrl+T", "Learn a new cloth from good samples")
        self.sources = {
            "image": _big("Image", "image-outline", choose.pictures, "Ctrl+O", "One picture or several"),
            "folder": _big("Folder", "folder-multiple-image", choose.folder, "Ctrl+Shift+O", "All that a folder holds"),
            "video": _big("Video", "filmstrip", choose.videos, "F2", "A video file"),
            "camera": _big("Camera", "webcam", choose.camera, "F3", "A camera or a stream"),
            "demo": _big("Demo", "flask-outline", self._run_demo, "F4", "Inspect simulated cloth or seams"),
        }
        for source in self.sources.values():
            source.setCheckable(True)
            source.clicked.connect(self.refresh)
        self.start = button("Start Detection", "play", self._start, keys="F5", role="primary")
        self.pause = _big("Pause", "pause", controller.toggle_pause, "F6", "Pause or go on")
        self.stop = _big("Stop", "stop", controller.stop, "Esc", "Stop, and keep the results")
        self.pause.setMinimumWidth(px(120))
        groups = row(self.cfg, self.teach, self.save_path, gap=6), row(*self.sources.values(), gap=6)
        self.setLayout(row(*groups, None, row(self.start, self.pause, self.stop, gap=6), gap=16))

    def refresh(self) -> None:
        state = self._state
        for control in (self.cfg, self.save_path, *self.sources.values()):
            control.setEnabled(not state.running)
        self.teach.setEnabled(not state.running and state.recipes.setup is not None and not state.recipes.loading)
        for kind, source in self.sources.items():
            source.setChecked(kind == state.source.kind)
        self.start.setEnabled(not state.running and (state.recipes.setup is not None or state.recipes.loading))
        for control in (self.pause, self.stop):
            control.setEnabled(state.running and not state.controls.stopped.is_set())
        word, symbol = (tr("Go on"), "play") if state.running and state.controls.paused else (tr("Pause"), "pause")
        if self.pause.text() != word:
            keys = QKeySequence(self.pause.shortcut())  # new text clears it
            self.pause.setText(word)
            self.pause.setIcon(icon(symbol))
            self.pause.setShortcut(keys)

    def _start(self) -> None:
        state, setup = self._state, self._state.recipes.setup
        is_graded = state.source_is_roll and not state.piece_rules and state.source.kind != "demo"
        if setup and is_graded and not state.recipes.loading and setup.lacks_hole_classes:
            labels = dict(zip(setup.detector.network_classes, setup.labels, strict=False))
            hole_classes = ask_hole_classes(self, labels)
            if hole_classes is None:
                return
            state.recipes.set_hole_classes(hole_classes)
        state.start()

    def _run_demo(self) -> None:
        self._state.choose(self._state.demo)
        self._state.start()


def _big(text: str, symbol: str, action: Callable[[], object], keys: str, hint: str) -> QPushButton:
    return button(text, symbol, action, keys=keys, hint=hint, role="big")

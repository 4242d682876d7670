"""Writes a report off the window's thread, and opens its PDF."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PyQt5.QtCore import QUrl
from PyQt5.QtGui import QDesktopServices
from PyQt5.QtWidgets import QFileDialog, QWidget

from app.language import tr
from app.paths import default_save_folder
from ui.background import RECORD, RESULT_FILES, Background
from ui.settings import Settings


class Reporter:
    def __init__(self, parent: QWidget, background: Background, changed: Callable[[], object]) -> None:
        """`changed` is called whenever `idle` has."""
        self._parent, self._background, self._changed = parent, background, changed
        self.idle = True

    def write_in_chosen_folder(self, write: Callable[[Path], list[Path]]) -> None:
        settings = Settings()
        start = settings.get("reports", str(default_save_folder()))
        if folder := QFileDialog.getExistingDirectory(self._parent, tr("Save the report in"), start):
            settings.set("reports", folder)
            self._background.problem.emit("")
            self.write(partial(write, Path(folder)))

    def write(self, write: Callable[[], list[Path]], refuse: Callable[[], object] = lambda: None) -> None:
        def refused() -> None:
            self._set_idle(True)
            refuse()

        self._set_idle(False)
        self._background.queue(RESULT_FILES, write, self._open_pdf, refused, after=RECORD)

    def _set_idle(self, idle: bool) -> None:
        self.idle = idle
        self._changed()

    def _open_pdf(self, paths: list[Path]) -> None:
        self._set_idle(True)
        pdf = next(path for path in paths if path.suffix == ".pdf")
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(pdf))):
            self._background.problem.emit(f"The report is saved as {pdf}, but this PC has nothing to open a PDF with.")

"""Opens the window, does one deed of `deeds.py` in it, and prints its seconds and its longest stall."""

import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NoReturn

from PyQt5.QtCore import QTimer
from PyQt5.QtGui import QDesktopServices
from PyQt5.QtWidgets import QFileDialog, QMessageBox

from benchmarks.window import shown_window, until_idle
from ui.application import create_application


class Operator:
    """Its watch runs from the launch, until it is reset."""

    def __init__(self, clock: Callable[[], float], launched: float) -> None:
        self._application, self.window = create_application(), shown_window()
        self.state, self._clock, self._began, self._stall = self.window.controller, clock, launched, 0.0
        self.window.background.problem.connect(self._refuse)
        QMessageBox.question = lambda *_: QMessageBox.StandardButton.Yes
        QDesktopServices.openUrl = lambda _: True  # another program shows the PDF

    def do(self, deed: Callable[[], object] = lambda: None) -> None:
        """And waits for all that it sets going."""
        self._stall = max(self._stall, until_idle(self.window, deed, self._clock)[1])

    def reset_watch(self) -> None:
        self.do()
        self._began, self._stall = self._clock(), 0.0

    def open(self, name: str) -> Any:
        self.do(self.window.pages.tabs[name].click)
        return self.window.pages.by_name[name]

    def will_pick(self, path: Path) -> None:
        """In the system's file dialogs."""
        QFileDialog.getExistingDirectory = lambda *_: str(path)
        QFileDialog.getOpenFileName = lambda *_: (str(path), "")

    def keep_doing(self, deed: Callable[[], object], every_ms: int) -> None:
        (timer := QTimer(self.window)).timeout.connect(deed)
        timer.start(every_ms)

    def finish(self) -> NoReturn:
        of_training = os.times().children_user + os.times().children_system if self._clock is time.process_time else 0
        print(json.dumps([self._clock() + of_training - self._began, self._stall]), flush=True)
        os._exit(0)  # closing is not part of any deed

    def _refuse(self, problem: str) -> None:
        if problem:
            print(problem, flush=True)
            os._exit(1)


def main(deed: str, source: str, launched: str) -> None:
    """`launched` is a reading of `perf_counter`, or "cpu" to count this process's work and its children's."""
    operator = Operator(time.process_time, 0) if launched == "cpu" else Operator(time.perf_counter, float(launched))
    resolve_name(f"benchmarks.features.deeds:{deed}")(operator, Path(source))
    operator.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])

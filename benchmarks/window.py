"""The real window, for the benchmarks that work it. This imports nothing that the window itself puts off."""

import gc
from collections.abc import Callable
from itertools import pairwise

from PyQt5.QtCore import QEventLoop, Qt, QTimer

from ui.unattended import Unattended
from ui.window import MainWindow


def shown_window() -> MainWindow:
    """As `open_window` makes it, at the size of a small screen."""
    window = MainWindow()
    Unattended(window, window.controller)
    window.showNormal()
    window.resize(1366, 740)
    gc.freeze()
    return window


def until_idle(window: MainWindow, deed: Callable[[], object], clock: Callable[[], float]) -> tuple[float, float]:
    """The seconds that it took, and the longest in which the window's thread served no timer."""
    loop, pulse, beats = QEventLoop(), QTimer(), [clock()]

    def beat() -> None:
        beats.append(clock())
        if len(beats) > 3 and not window.background.busy:
            loop.quit()

    pulse.setTimerType(Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(beat)
    pulse.start(5)
    deed()
    loop.exec()
    return beats[-1] - beats[0], max(later - earlier for earlier, later in pairwise(beats))

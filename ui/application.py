"""Starts Qt and opens the window."""

import gc
import logging
import signal
import sys
from contextlib import suppress
from types import TracebackType

from PyQt5.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PyQt5.QtWidgets import QApplication, QMessageBox

from app.errors import ConfigError, LoomsightError
from app.language import LOCALES, speak
from app.station import load_station
from app.upkeep.logs import logging_to
from app.upkeep.startup import repair_station
from ui import theme
from ui.garbage import collect_on_this_thread
from ui.unattended import Unattended
from ui.window import MainWindow


def create_application() -> QApplication:
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_EnableHighDpiScaling)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseHighDpiPixmaps)
    QApplication.setHighDpiScaleFactorRoundingPolicy(Qt.HighDpiScaleFactorRoundingPolicy.PassThrough)
    application = QApplication(sys.argv)
    theme.apply(application)
    collect_on_this_thread(application)
    return application


def use_station_language(application: QApplication) -> None:
    """Before any widget is made. Qt brings the words of its own dialogs."""
    with suppress(ConfigError):  # the window tells of it
        speak(language := load_station().language)
        if locale := LOCALES.get(language):
            QLocale.setDefault(QLocale(locale))
            translator = QTranslator(application)
            translator.load(f"qtbase_{locale}", QLibraryInfo.location(QLibraryInfo.LibraryLocation.TranslationsPath))
            application.installTranslator(translator)


def open_window() -> int:
    with logging_to("window", "the window"):
        status = _run_window()
        logging.getLogger(__name__).info("The window was closed.")
    return status


def _run_window() -> int:
    application = create_application()
    try:
        repair_station()
    except LoomsightError as error:
        QMessageBox.critical(None, "Loomsight", str(error))
        return 1
    use_station_language(application)
    window = MainWindow()
    Unattended(window, window.controller)

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        window.background.report(error)

    sys.excepthook = report  # PyQt would abort, and take a running inspection with it
    for kind in (signal.SIGINT, signal.SIGTERM):  # Python sees them when the collector's timer calls into it
        signal.signal(kind, lambda *_: window.close())
    window.show()
    gc.freeze()  # a full collection over the libraries' objects would stall the window
    return application.exec()

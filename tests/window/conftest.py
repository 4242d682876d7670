"""The real window with the real engine, and an operator to work it."""

import gc
import threading

import pytest
from PyQt5.QtCore import QEvent

from tests.window.media import Media, serving
from tests.window.operator import PATIENCE_MS, Operator
from ui import theme
from ui.garbage import collect_on_this_thread
from ui.window import MainWindow

POOLED = "tile", "compiler"  # these threads serve the whole program


def _threads():
    return {t for t in threading.enumerate() if not t.name.startswith((*POOLED, "Dummy"))}


@pytest.fixture(scope="session")
def themed(qapp):
    theme.apply(qapp)


@pytest.fixture(autouse=True)
def collected_as_in_the_program(qapp):
    """And no widget is left for the threads of later tests to collect."""
    timer = collect_on_this_thread(None)
    yield
    timer.stop()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    gc.enable()


@pytest.fixture
def open_window(qtbot, themed, home):
    """Opens windows, each ready to inspect. The test fails if a thread outlives them."""
    before, windows = _threads(), []

    def open_one():
        windows.append(window := MainWindow())
        window.showNormal()
        window.resize(1366, 740)
        window.activateWindow()
        recipes = window.controller.recipes
        qtbot.waitUntil(lambda: bool(recipes.setup or recipes.load_failed), timeout=PATIENCE_MS)
        qtbot.waitUntil(lambda: not window.background.busy, timeout=PATIENCE_MS)
        return window

    yield open_one
    for window in windows:
        window.close()
        qtbot.waitUntil(lambda window=window: not (window.isVisible() or window.background.busy), timeout=PATIENCE_MS)
        window.deleteLater()

    def no_thread_is_left():
        assert not _threads() - before

    qtbot.waitUntil(no_thread_is_left, timeout=PATIENCE_MS)


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def operator(window, qtbot, monkeypatch):
    return Operator(window, qtbot, monkeypatch)


@pytest.fixture(scope="session")
def media(tmp_path_factory):
    return Media(tmp_path_factory.mktemp("media"))


@pytest.fixture
def camera(media):
    with serving(media.frames) as stream:
        yield stream

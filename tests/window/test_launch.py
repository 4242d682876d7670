"""The program, as a user starts it."""

import os
import subprocess
import sys
import threading

import pytest

from tests.support import ROOT
from tests.window.operator import PATIENCE_MS


@pytest.mark.skipif(os.name != "posix", reason="SIGTERM cannot be caught here")
def test_the_window_opens_and_ends_cleanly_on_sigterm(home, qtbot, tmp_path):
    settings = home / "window.ini"

    def remembers(key):
        return settings.exists() and f"{key}=" in settings.read_text(encoding="utf-8")

    with subprocess.Popen([sys.executable, ROOT / "main.py"], cwd=tmp_path, stderr=subprocess.PIPE, text=True) as run:
        try:
            qtbot.waitUntil(lambda: remembers("recipe") or run.poll() is not None, timeout=PATIENCE_MS)
            run.terminate()
            errors = run.communicate(timeout=PATIENCE_MS / 1000)[1]
        finally:
            run.kill()
    assert (run.returncode, "Traceback" in errors) == (0, False), errors
    assert remembers("geometry")


def test_the_window_shows_before_any_slow_library_is_imported():
    script = "import sys, ui.application; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert not {"sqlalchemy", "pyqtgraph", "openvino", "torch", "av", "reportlab"} & set(loaded.stdout.split())


def test_a_cycle_that_a_worker_drops_is_collected_on_the_windows_thread(qtbot):
    died_on = []

    class Cycle:
        def __del__(self):
            died_on.append(threading.current_thread())

    def work():
        cycle = Cycle()
        cycle.itself = cycle
        del cycle
        kept.extend([] for _ in range(100_000))

    kept, worker = [], threading.Thread(target=work)
    worker.start()
    worker.join()
    qtbot.waitUntil(lambda: bool(died_on), timeout=PATIENCE_MS)
    assert died_on == [threading.main_thread()]

"""What every test gets: a home of its own, and Qt without a screen."""

import locale
import os

import pytest
import tqdm
from hypothesis import settings

from app.language import ENGLISH, speak

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("OMP_NUM_THREADS", "1")  # tests run side by side, and torch's threads spin while they wait
tqdm.tqdm.monitor_interval = 0  # torch.export starts this thread, and a long test run has crashed in it
settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    speak(ENGLISH)


@pytest.fixture(scope="session")
def graph_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def same_locale():
    """Some native library sets it to C, and later tests would then read their children's output as ASCII."""
    before = locale.setlocale(locale.LC_CTYPE)
    yield
    locale.setlocale(locale.LC_CTYPE, before)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch, graph_cache):
    """Records and settings start empty. Compiled graphs are shared, since each takes half a second."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LOOMSIGHT_HOME", str(folder))
    if os.name == "posix":
        (folder / "cache").symlink_to(graph_cache)
    return folder

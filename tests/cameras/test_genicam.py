"""GenICam cameras: the virtual ones of the `genicam` package, which use no network, and blocks of simulated cloth."""

import sys
import threading
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.errors import SourceError
from app.events import Graded
from app.sources import industrial
from app.sources.cameras import Camera
from app.sources.catalogue import all_arrivals
from app.sources.frames import Frame, Item, ItemEnded
from app.sources.industrial import DRIVER_FOLDERS, as_picture, genicam_cameras, genicam_grabs
from app.sources.line_scan import STEP_ROWS, VIEW_ROWS, Tape
from app.sources.settings import CameraSettings, CameraSetup
from tests.cameras.line import CALIBRATED, classes_of
from tests.moving.films import HOLE, STAIN, cloth, events_of


@pytest.fixture(autouse=True)
def no_installed_driver(monkeypatch):
    monkeypatch.delenv(DRIVER_FOLDERS, raising=False)


@pytest.fixture
def driver():
    pytest.importorskip("harvesters")
    return str(Path(pytest.importorskip("genicam").__file__).with_name("viky.cti"))


def first_arrivals(count, driver, *cameras):
    source = Camera("station:cameras", CameraSettings(cameras, driver))
    with closing(all_arrivals([source], threading.Event())) as arrivals:
        return list(islice(arrivals, count))


def test_cameras_are_listed_by_name(driver):
    assert genicam_cameras(driver) == {f"genicam:{serial}": "Machine Vision Games Ltd. Viky" for serial in range(3)}


def test_an_area_camera_gives_frames_of_the_size_that_was_set(driver):
    frames = first_arrivals(3, driver, CameraSetup("genicam:1", (320, 240), turn=90))
    assert [(frame.item.source, frame.read().shape) for frame in frames] == [("genicam:1", (320, 240, 3))] * 3


def test_two_cameras_share_their_driver(driver):
    (frame,) = first_arrivals(1, driver, CameraSetup("genicam:0"), CameraSetup("genicam:2", overlap=50))
    assert frame.read().shape == (320, 750, 3)


def test_a_line_scan_cameras_blocks_are_counted_on(driver):
    frames = first_arrivals(3, driver, CameraSetup("genicam:0", line_scan=True))
    assert [(frame.scan.row % STEP_ROWS, len(frame.read())) for frame in frames] == [(0, VIEW_ROWS)] * 3
    assert frames[0].scan.row < frames[1].scan.row < frames[2].scan.row


@pytest.mark.parametrize("line_scan", [False, True])
def test_a_triggered_camera_waits_unless_its_buffers_arrive_incomplete(driver, monkeypatch, line_scan):
    """The virtual camera has no trigger, so its fetches are made to fail as harvesters' do."""
    from harvesters.core import ImageAcquirer

    is_losing_buffers = threading.Event()

    def fetch_nothing(camera, timeout):
        if is_losing_buffers.is_set():
            camera._emit_callbacks(camera.Events.INCOMPLETE_BUFFER)

    monkeypatch.setattr(industrial, "_is_triggered", lambda *_: True)
    monkeypatch.setattr(ImageAcquirer, "try_fetch", fetch_nothing)
    with closing(genicam_grabs(CameraSetup("genicam:0", line_scan=line_scan), driver)) as grabs:
        assert list(islice(grabs, 3)) == [None] * 3
        is_losing_buffers.set()
        assert next(grabs) == industrial.INCOMPLETE_BUFFERS
        is_losing_buffers.clear()
        assert next(grabs) == industrial.INCOMPLETE_BUFFERS


@pytest.mark.parametrize(
    ("camera", "words"),
    [
        (CameraSetup("genicam:77"), "These do: genicam:0, genicam:1, genicam:2"),
        (CameraSetup("genicam:0", (5000, 400)), "Max = 800"),
        (CameraSetup("genicam:0", exposure_ms=2), "exposure cannot be set"),
    ],
)
def test_what_the_camera_cannot_do_is_named(driver, camera, words):
    assert words in first_arrivals(1, driver, camera)[0].reason


def test_a_busy_camera_is_named(driver):
    with closing(genicam_grabs(CameraSetup("genicam:0"), driver)) as other_user:
        next(other_user)
        assert "another program" in first_arrivals(1, driver, CameraSetup("genicam:0"))[0].reason


def test_a_missing_driver_or_library_says_what_to_install(driver, tmp_path, monkeypatch):
    for missing, words in ((None, "no GenICam driver"), (str(tmp_path / "gone.cti"), "gone.cti is missing")):
        with pytest.raises(SourceError, match=words):
            genicam_cameras(missing)
    monkeypatch.setitem(sys.modules, "harvesters.core", None)
    with pytest.raises(SourceError, match=r"loomsight\[genicam\]"):
        genicam_cameras(driver)


@pytest.mark.parametrize(
    ("name", "cell", "colour"),
    [
        ("Mono8", [[90]], (90, 90, 90)),
        ("Mono12p", [[90 << 4]], (90, 90, 90)),
        ("RGB8", [[200, 90, 30]], (200, 90, 30)),
        ("BGRa8", [[30, 90, 200, 0]], (200, 90, 30)),
        ("BayerRG8", [[200, 90], [90, 30]], (200, 90, 30)),
        ("BayerGB10", [[90 << 2, 30 << 2], [200 << 2, 90 << 2]], (200, 90, 30)),
    ],
)
def test_pixel_formats(name, cell, colour):
    values = np.tile(np.array(cell, np.uint16), (8 // len(cell), 8 // len(cell)))
    assert (as_picture(values.ravel(), 8, 8, name) == colour).all()


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.integers(30, 1500), st.sets(st.integers(1, 19), max_size=4))
def test_each_view_shows_the_rows_that_it_says_and_overlaps_the_last(rows, lost):
    tape, numbers = Tape(), [number for number in range(20) if number not in lost]
    views = [view for number in numbers for view in tape.add(np.arange(rows) + number * rows, number + 1)]
    assert all((view.picture == view.scan.row + np.arange(VIEW_ROWS)).all() for view in views)
    steps = np.diff([view.scan.row for view in views])
    assert ((steps > 0) & ((steps <= STEP_ROWS) | (steps > VIEW_ROWS))).all()
    assert lost or (views[0].scan.row, views[-1].scan.row) == (0, 20 * rows - VIEW_ROWS)


@dataclass(frozen=True)
class Scanned:
    lost: tuple
    name: str = "blocks"

    def arrivals(self, stopped):
        tape, item = Tape(), Item(self.name, "live", paced=True)
        blocks = enumerate(np.split(cloth(HOLE, STAIN), 15))
        for index, view in enumerate(view for n, block in blocks if n not in self.lost for view in tape.add(block, n)):
            yield Frame(item, lambda view=view: view.picture, view.picture.size // 3, index, index / 10, scan=view.scan)
        yield ItemEnded(item)


@pytest.mark.parametrize(("lost", "gaps"), [((), []), ((7, 8), [(1.4, 1.8)])])
def test_blocks_make_one_roll_and_those_that_were_lost_a_gap(tmp_path, lost, gaps):
    roll = [e for e in events_of(Scanned(lost), tmp_path, station=CALIBRATED) if isinstance(e, Graded)][-1].assessment
    assert (classes_of(roll), roll.length_m) == (["hole", "stain"], 3)
    assert [placed.flaw.at_m for placed in roll.counted] == pytest.approx([1.12, 2], abs=0.04)
    assert [(gap.from_m, gap.to_m) for gap in roll.uninspected] == gaps

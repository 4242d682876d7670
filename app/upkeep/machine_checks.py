"""The doctor's checks of this PC: its libraries, fonts and processor, and how it runs the model."""

import importlib.util
import platform
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from importlib import metadata
from itertools import pairwise
from pathlib import Path
from statistics import median

from app.config import load_recipe
from app.cores import CORES
from app.engine.devices import nvidia_cards
from app.records.fonts import font_files, font_for
from app.setup import set_up
from app.simulator.demo import VIEW_HEIGHT, VIEW_WIDTH, demo_scene
from app.sources.addresses import GENICAM
from app.station import Station
from app.upkeep.findings import Finding
from app.upkeep.requirements import FOR_TRAINING, requirements

QT_PACKAGES = (
    "libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 "
    "libxcb-render-util0 libxcb-shape0 libxcb-xinerama0"
)
LOOKS, SLOWEST_MS = 7, 100
_REINSTALL = "Install Loomsight again."


def libraries(station: Station) -> Iterator[Finding]:
    wanted = {each.name: each for extra in ("", *_extras_of(station)) for each in requirements(extra)}
    versions = {name: next((found.version for found in metadata.distributions(name=name)), None) for name in wanted}
    absent = {name for name, version in versions.items() if version is None}
    unfit = [f"{name} {v}" for name, v in versions.items() if v and not wanted[name].specifier.contains(v, True)]
    if missing := sorted(absent - FOR_TRAINING):
        advice = "Install Loomsight again, with the extras `plant` and `genicam` if the station file uses them."
        yield Finding("failure", f"These are missing: {', '.join(missing)}.", advice)
    if unfit:
        yield Finding("failure", f"These are not the versions that Loomsight needs: {', '.join(unfit)}.", _REINSTALL)
    if any(metadata.distributions(name="opencv-python")):
        advice = "Uninstall opencv-python, then install opencv-python-headless again."
        yield Finding("failure", "opencv-python brings a Qt plug-in that keeps the window from opening.", advice)
    if not (missing or unfit):
        yield Finding("ok", f"Python {platform.python_version()} has the {len(wanted) - len(absent)} that are needed.")
    if absent & FOR_TRAINING:
        yield Finding("ok", "Those for training and for a GPU are left out.")


def _extras_of(station: Station) -> Iterator[str]:
    if station.plant.connected:
        yield "plant"
    if any(each.startswith(GENICAM) for each in station.camera_addresses):
        yield "genicam"


def window_libraries() -> Iterator[Finding]:
    """Only Linux leaves them to the system."""
    if sys.platform != "linux" or not ((qt := importlib.util.find_spec("PyQt5")) and qt.origin):
        return
    plugins = Path(qt.origin).parent.glob("Qt5/plugins/platforms/libqxcb.so")
    linked = "".join(subprocess.run(["ldd", each], capture_output=True, text=True).stdout for each in plugins)
    if missing := sorted(set(re.findall(r"(\S+) => not found", linked))):
        advice = f"`detect` works without them. On Debian and Ubuntu: sudo apt install {QT_PACKAGES}"
        yield Finding("warning", f"The window cannot open without {', '.join(missing)}.", advice)
    elif linked:
        yield Finding("ok", "The system has the libraries that Qt needs.")


def fonts() -> Iterator[Finding]:
    if not any(font_files()):
        advice = "On Debian and Ubuntu: sudo apt install fonts-dejavu-core fonts-wqy-microhei"
        yield Finding("warning", "No font was found for the window and the reports.", advice)
    elif font_for("破洞") is None:
        yield Finding("warning", "No font has Chinese letters.", "Install WenQuanYi Micro Hei or Microsoft YaHei.")
    else:
        yield Finding("ok", "There are fonts for Latin and Chinese letters.")


def processor() -> Iterator[Finding]:
    import openvino as ov

    from app.engine.saturation import cpu_saturates

    name, cores = str(ov.Core().get_property("CPU", "FULL_DEVICE_NAME")).strip(), CORES
    if cpu_saturates():
        advice = "It gives the right results. A processor with VNNI would be quicker."
        yield Finding("warning", f"{name} has no VNNI instructions for 8-bit arithmetic. Cores: {cores}.", advice)
    else:
        yield Finding("ok", f"{name} does 8-bit arithmetic in full. Cores: {cores}.")
    if cards := nvidia_cards():
        yield Finding("ok", f"NVIDIA cards: {cards}.")


def model(recipe: str | Path, device: str) -> Iterator[Finding]:
    cloth, began = next(demo_scene().frames(VIEW_HEIGHT, 1)), time.perf_counter()
    setup = set_up(load_recipe(recipe), device)
    ends = []
    for _ in range(1 + LOOKS):
        setup.detector.look(cloth, min(setup.thresholds.confidence))
        ends.append(time.perf_counter())
    ms = 1000 * median(later - earlier for earlier, later in pairwise(ends))
    text = (
        f"{setup.detector.name} loads in {ends[0] - began:.1f} s on {setup.detector.backend.device}, "
        f"and takes {ms:.0f} ms for a picture of {VIEW_WIDTH} × {VIEW_HEIGHT}."
    )
    advice = "That is slow for a camera. Close other programs, or use a smaller model or a quicker PC."
    yield Finding("warning", text, advice) if ms > SLOWEST_MS else Finding("ok", text)
    if setup.idle_gpu:
        yield Finding("warning", setup.idle_gpu)

"""What the benchmarks share: the reference data, a scratch home, the peer's process, and how figures are shown."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from app.config import load_recipe
from app.events import Event
from app.inspection import Job, inspect
from app.setup import Setup, set_up
from app.sources.catalogue import Source

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
FABRIC = SHARED / "data" / "fabric"
PEER_ENVIRONMENT = Path(os.environ.get("PEER_ENVIRONMENT", ROOT / ".peer"))
PEER_PACKAGES = (
    "ultralytics",
    "torch<2.15",
    "openvino",
    "nncf",
    "onnx",
    "onnxruntime",
    "onnxslim",
    "lap",
    "sahi",
    "anomalib",
)
CONFIG = os.environ.get("BENCHMARK_CONFIG", "fabric")
PEER_WEIGHTS = SHARED / "peer" / "yolov8n-fabric.pt"


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder that is also the station's home, so that no benchmark reaches the real record."""
    if not FABRIC.is_dir():
        sys.exit(f"The benchmarks need the reference photos and the peer's weights in {SHARED}.")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LOOMSIGHT_HOME"] = folder
        yield Path(folder)


def shipped_setup() -> Setup:
    return set_up(load_recipe(CONFIG))


def timed_inspection(sources: Sequence[Source], setup: Setup, out: Path) -> tuple[float, Any]:
    """Seconds, and results.json. No media are saved; the record is written as always."""
    began, last = time.perf_counter(), None
    event: Event
    for event in inspect(Job(sources, setup, out, "none")):
        last = event
    seconds = time.perf_counter() - began
    return seconds, json.loads((last.folder / "results.json").read_bytes())


def peer(task: str, *arguments: object, script: str = "peer_tasks.py") -> Any:
    """Runs a task of the script. Ultralytics is AGPL, so it has an environment of its own."""
    python = PEER_ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", PEER_ENVIRONMENT], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PEER_PACKAGES], check=True)
    offline = {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "ORT_DISABLE_TELEMETRY": "1"}
    environment = os.environ | offline | {"YOLO_CONFIG_DIR": str(PEER_ENVIRONMENT)}
    environment.pop("OPENBLAS_NUM_THREADS", None)  # our own setting
    command = [python, Path(__file__).with_name(script), task, *map(str, arguments)]
    done = subprocess.run(command, env=environment, cwd=PEER_ENVIRONMENT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"The peer failed:\n{done.stderr[-2000:]}")
    return json.loads(done.stdout.splitlines()[-1])


@dataclass(frozen=True)
class Watched:
    seconds: float
    cpu_seconds: float  # with those of its children; Windows does not tell them
    megabytes: list[float]  # resident, ten times a second
    out: str
    status: int

    @property
    def most_megabytes(self) -> float:
        return max(self.megabytes, default=0)

    def memory_at(self, share: float) -> float:
        middle, reach = round(share * len(self.megabytes)), max(1, len(self.megabytes) // 20)
        return median(self.megabytes[max(0, middle - reach) : middle + reach])


def _cpu_seconds_of_children() -> float:
    return (times := os.times()).children_user + times.children_system


def watched(*arguments: object, program: Sequence[str] = ("main.py",), stderr: int | None = None) -> Watched:
    """Runs one of our commands in a process of its own."""
    began, cpu_before, megabytes = time.perf_counter(), _cpu_seconds_of_children(), []
    command = [sys.executable, *program, *map(str, arguments)]
    with psutil.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=stderr, text=True) as process:
        done = threading.Event()

        def sample() -> None:
            while not done.wait(0.1) and (size := process.memory_info().rss):
                megabytes.append(size / 1e6)

        (sampler := threading.Thread(target=sample)).start()
        out = process.stdout.read()
        seconds = time.perf_counter() - began
        done.set()
        sampler.join()
    return Watched(seconds, _cpu_seconds_of_children() - cpu_before, megabytes, out, process.returncode)


def show(what: str, figure: str) -> None:
    print(f"{what:<58}{figure}", flush=True)

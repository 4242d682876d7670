"""Times every feature through its command and through the window, at its usual size and at ten times it.

Each figure comes from a process and a station of its own. A command's time includes its start; the window is open
and ready beforehand. Memory is the most that either took. Without a screen, run this under xvfb-run.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.features.catalogue import FEATURES, Feature
from benchmarks.harness import Watched, scratch, watched

SIZES = {"usual": 1, "tenfold": 10}
WAYS = "command", "window"
WITH_GRAPHS_OF_THEIR_OWN = {"folder", "video", "pieces", "taught"}
HEADINGS = "Feature", "Usual size", "Command, s", "10×", "Window, s", "10×", "Longest stall, ms", "Memory, MB", "10×"


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    stall: float | None = None


@contextmanager
def new_station(root: Path) -> Iterator[Path]:
    """It has the graphs that earlier ones compiled, as a PC in use has."""
    (home := root / "station" / "cache").mkdir(parents=True)
    (home / "graphs").symlink_to(root / "graphs", target_is_directory=True)
    os.environ["LOOMSIGHT_HOME"] = str(home.parent)
    yield home.parent
    shutil.rmtree(home.parent)


def succeeded(feature: Feature, program: Sequence[str], *arguments: object) -> Watched:
    """What it prints is shown only if it fails."""
    if (run := watched(*arguments, program=program, stderr=subprocess.STDOUT)).status:
        sys.exit(f"{feature.title}: it failed with status {run.status}.\n{run.out}")
    return run


def timed(feature: Feature, way: str, times: int, root: Path, by_cpu: bool) -> Timing:
    with new_station(root) as home:
        source = feature.source(root / "inputs", times)
        if way == "command":
            words = (word.format(source=source, out=home / "out") for word in feature.command.split())
            run = succeeded(feature, ["main.py"], *words)
            return Timing(run.cpu_seconds if by_cpu else run.seconds, run.most_megabytes)
        launch = "cpu" if by_cpu else time.perf_counter()
        run = succeeded(feature, ["-m", "benchmarks.features.operator"], feature.window.__name__, source, launch)
        seconds, stall = json.loads(run.out.splitlines()[-1])
        return Timing(seconds, run.most_megabytes, stall)


def row_of(feature: Feature, root: Path, by_cpu: bool, skipped: Collection[str]) -> list[str]:
    sizes = [size for size in SIZES if size not in skipped and (feature.usual or size == "usual")]
    ways = [way for way in WAYS if way not in skipped and getattr(feature, way)]
    timings = {(way, size): timed(feature, way, SIZES[size], root, by_cpu) for way in ways for size in sizes}
    seconds = (f"{each.seconds:.2f}" if (each := timings.get((way, size))) else "" for way in WAYS for size in SIZES)
    stalls = [1000 * each.stall for each in timings.values() if each.stall]
    memory = ([each.megabytes for (_, its), each in timings.items() if its == size] for size in SIZES)
    return [feature.title, feature.usual, *seconds, *(f"{max(its):.0f}" if its else "" for its in (stalls, *memory))]


def print_row(cells: Collection[str]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.features", description=__doc__)
    parser.add_argument("names", nargs="*", choices=FEATURES, metavar="NAME", help=f"of: {', '.join(FEATURES)}")
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine: count the work of all threads")
    parser.add_argument("--skip", action="append", choices=(*SIZES, *WAYS), default=[], help="leave these columns out")
    options = parser.parse_args()
    names = options.names or list(FEATURES)
    with scratch() as root:
        for folder in ("graphs", "inputs"):
            (root / folder).mkdir()
        for name in {"picture"} | WITH_GRAPHS_OF_THEIR_OWN.intersection(names):  # a PC compiles each graph only once
            timed(FEATURES[name], "command", 1, root, options.cpu_time)
        print_row(HEADINGS)
        print_row(["---"] * 2 + ["--:"] * (len(HEADINGS) - 2))
        for name in names:
            print_row(row_of(FEATURES[name], root, options.cpu_time, options.skip))


if __name__ == "__main__":
    main()

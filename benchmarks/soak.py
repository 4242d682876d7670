"""Eight hours' worth of frames through the window, unpaced and as one roll: memory and speed must stay flat.

Speed is judged in frames for each CPU-second of this process, which other work on the machine disturbs least.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil
from PyQt5.QtCore import QEventLoop, QTimer

from app.station import Station
from app.upkeep.settings import UpkeepSettings
from benchmarks.endless import EndlessRoll
from benchmarks.harness import show
from benchmarks.window import shown_window
from ui.application import create_application
from ui.source_choice import SourceChoice
from ui.window import MainWindow

FRAMES, STRETCHES, TOLERANCE = 864_000, 40, 0.1
BUDGET_GB = 0.5  # the whole run saves five times that
COMPARED = 4  # stretches of warm-up; as many after it are compared with as many at the end


@dataclass(frozen=True)
class Reading:
    frames: int
    seconds: float
    cpu_seconds: float
    megabytes: float

    @classmethod
    def at(cls, frames: int) -> Reading:
        return cls(frames, time.perf_counter(), time.process_time(), psutil.Process().memory_info().rss / 1e6)


def figures(readings: list[Reading]) -> dict[str, float]:
    first, last = readings[0], readings[-1]
    return {
        "MB": median(each.megabytes for each in readings[1:]),
        "frames a CPU-second": (last.frames - first.frames) / (last.cpu_seconds - first.cpu_seconds),
        "frames a second": (last.frames - first.frames) / (last.seconds - first.seconds),
    }


def soak(window: MainWindow, frames: int) -> list[Reading]:
    state, loop, pulse, roll = window.controller, QEventLoop(), QTimer(), EndlessRoll(frames)
    readings = [Reading.at(0)]

    def beat() -> None:
        done = state.run.frames if state.run else 0
        if done >= len(readings) * frames // STRETCHES and done > readings[-1].frames:
            readings.append(Reading.at(done))
            told = ", ".join(f"{value:.0f} {name}" for name, value in figures(readings[-2:]).items())
            show(f"{done:,} frames, {sum(state.run.counts):,} defects", told)
        if not window.background.busy:
            loop.quit()

    pulse.timeout.connect(beat)
    pulse.start(50)
    loop.exec()  # until the model is loaded
    state.choose_saving("defects")  # as for a camera
    state.choose(SourceChoice("camera", roll.name, lambda: [roll]))
    readings[0] = Reading.at(0)
    state.start()
    loop.exec()
    return readings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=FRAMES)
    frames = parser.parse_args().frames
    with tempfile.TemporaryDirectory() as home:
        os.environ["LOOMSIGHT_HOME"] = home
        Station(upkeep=UpkeepSettings(media_budget_gb=BUDGET_GB)).save()
        application, window = create_application(), shown_window()
        readings = soak(window, frames)
        if window.controller.run_broke_off or len(readings) <= 3 * COMPARED:
            sys.exit(f"The run broke off, or was too short to judge. {window.banner.message.text()}")
        results = json.loads((window.controller.run.folder / "results.json").read_bytes())
        megabytes = sum(file.stat().st_size for file in Path(home).rglob("*")) / 1e6
        window.close()
        application.processEvents()
    (item,) = results["items"]
    show("On record", f"{item['frames']:,} frames, {item['length_m']:,.0f} m, {len(item['defects']):,} defects")
    show("Failures; left on the disk", f"{len(results['failed'])}; {megabytes:,.0f} MB")
    before, after = figures(readings[COMPARED : 2 * COMPARED + 1]), figures(readings[-COMPARED - 1 :])
    change = {name: after[name] / before[name] - 1 for name in before}
    for name in before:
        show(f"{name}: after warm-up, at the end", f"{before[name]:.0f}, {after[name]:.0f} ({change[name]:+.1%})")
    held = change["MB"] <= TOLERANCE and change["frames a CPU-second"] >= -TOLERANCE and item["frames"] == frames
    show(f"Within {TOLERANCE:.0%}", "yes" if held else "NO")
    return not held


if __name__ == "__main__":
    sys.exit(main())

"""From the frame that shows a fault to the stop coil, as a pymodbus server in another process sees it.

python -m benchmarks.signal_latency [--faults 500] [--save defects] [--step 12]

A camera films simulated cloth at 1280 × 720 and 30 frames a second. It never waits for the inspection.
Nothing is warmed up: this is a PC's first roll.
"""

import argparse
import bisect
import os
import tempfile
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from app.detections import Picture
from app.events import DefectEvent
from app.inspection import Job, inspect
from app.plant.rules import SignalRule
from app.plant.settings import Modbus, PlantSettings
from app.simulator.cloth import Cloth
from app.simulator.faults import Fault
from app.simulator.scenes import Scene
from app.sources.frames import Arrival, Frame, Item, ItemEnded
from app.station import Station
from benchmarks.harness import shipped_setup, show
from tests.servers import HOST, Plc

WIDTH, HEIGHT, FRAME_RATE, MM_PER_PIXEL = 1280, 720, 30, 1.0
SPACING_PX, FAULTS_A_LAP, FAULT_PX = 401, 8, 48
LAP_PX = SPACING_PX * FAULTS_A_LAP
FIRST_FAULT = 2  # those before it are in the first view
COMPILING_FAULTS = 30  # while they pass, the usual shapes are compiled
STOP, HEARTBEAT = 0, 1


def lap_of_cloth() -> Picture:
    """Its end fades into its start, so that it can run for ever. A fault's top is at 200 px, and then every 401."""
    rng, faults = np.random.default_rng(1), []
    for number in range(FAULTS_A_LAP):
        x, y = int(rng.integers(100, WIDTH - 150)), 200 + number * SPACING_PX
        faults.append(Fault(("hole", "stain")[number % 2], (x, y, x + FAULT_PX, y + FAULT_PX), seed=number))
    cloth = Cloth("twill", (132, 152, 186), pitch=5.0, relief=0.3, seed=1)
    picture, fade = Scene(cloth, tuple(faults), WIDTH, LAP_PX + 150).picture(), np.linspace(0, 1, 150)[:, None, None]
    picture[:150] = fade * picture[:150] + (1 - fade) * picture[LAP_PX:]
    return np.concatenate([picture[:LAP_PX], picture[:HEIGHT]])


@dataclass(eq=False)
class Camera:
    frames: int
    step: int
    name: str = "camera"
    captured: list[float] = field(default_factory=list)
    cloth: Picture = field(default_factory=lap_of_cloth)

    def arrivals(self, stopped: threading.Event) -> Iterator[Arrival]:
        item, began = Item(self.name, "live", paced=True), time.monotonic()
        for index in range(self.frames):
            self.captured.append(due := began + index / FRAME_RATE)
            stopped.wait(due - time.monotonic())
            top = index * self.step % LAP_PX
            yield replace(Frame.decoded(item, self.cloth[top : top + HEIGHT], index, index / FRAME_RATE), captured=due)
        yield ItemEnded(item)


def spread(seconds: list[float]) -> str:
    median, high, most = 1000 * np.percentile(seconds, [50, 99, 100], method="higher")
    return f"median {median:.0f} ms, 99th percentile {high:.0f} ms, most {most:.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=500)
    parser.add_argument("--save", choices=("all", "defects", "none"), default="defects")
    parser.add_argument("--step", type=int, default=12, help="pixels of travel a frame")
    options = parser.parse_args()
    wanted = range(FIRST_FAULT, FIRST_FAULT + options.faults)
    camera = Camera(wanted.stop * SPACING_PX // options.step, options.step)
    with tempfile.TemporaryDirectory() as home, Plc() as plc:
        os.environ["LOOMSIGHT_HOME"] = home
        setup = shipped_setup()
        setup = replace(setup, recipe=replace(setup.recipe, signals=(SignalRule("defect", ("stop",)),)))
        machine = Modbus(host=HOST, port=plc.port, stop_coil=STOP, heartbeat_coil=HEARTBEAT, stop_ms=20)
        station = Station(mm_per_pixel=MM_PER_PIXEL, plant=PlantSettings(modbus=machine))
        opened, others = {}, 0
        for event in inspect(Job([camera], setup, Path(home), options.save, station)):
            if isinstance(event, DefectEvent) and event.stage == "opened":
                number, beside = divmod(event.defect.box[1] - 100, SPACING_PX)
                others += not 50 < beside < 150 or number in opened
                if 50 < beside < 150:
                    opened.setdefault(number, (camera.captured[event.defect.frame], time.monotonic()))
        rises = plc.rises(STOP)

    from_whole, from_found, to_event = [], [], []
    for number in (number for number in wanted if number in opened):
        found_at, opened_at = opened[number]
        # The coil may rise a moment before the event gets here, but never before its frame was filmed.
        rise = [*rises, np.inf][bisect.bisect(rises, max(found_at, opened_at - 0.05))]
        whole = -(-(200 + number * SPACING_PX + FAULT_PX - HEIGHT) // options.step)
        from_whole.append(rise - camera.captured[whole])
        from_found.append(rise - found_at)
        to_event.append(opened_at - found_at)
    show("Faults that stopped the machine", f"{len(from_found)} of {options.faults}; other stops: {others}")
    show("From the first frame that shows it whole to the coil", spread(from_whole))
    show(f"  after the first {COMPILING_FAULTS} faults", spread(from_whole[COMPILING_FAULTS:] or from_whole))
    show("From the frame that it was found in to the coil", spread(from_found))
    show(f"  after the first {COMPILING_FAULTS} faults", spread(from_found[COMPILING_FAULTS:] or from_found))
    show("  the slowest, by number", str({int(n): round(1000 * from_found[n]) for n in np.argsort(from_found)[-4:]}))
    show("  of which until the defect is opened", spread(to_event))


if __name__ == "__main__":
    main()

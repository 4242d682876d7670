"""A 44-megapixel photo in the window: stalls at each step, paint times while zooming and panning, and memory.

With --cpu-time the clock is the work of the window's thread: a busy machine disturbs it less, but waits do not count.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import cv2
import numpy as np
import psutil
from PyQt5.QtCore import QPointF, QTimer
from PyQt5.QtWidgets import QApplication

from app.simulator.cloth import Cloth
from app.simulator.faults import KINDS, Fault
from app.simulator.scenes import Scene
from benchmarks.harness import scratch, show
from benchmarks.window import shown_window, until_idle
from ui.application import create_application
from ui.source_choice import SourceChoice
from ui.widgets.picture_view import PictureView

WIDTH, HEIGHT, PATCH_PX = 8160, 5440, 680
CLOCK = time.thread_time if "--cpu-time" in sys.argv else time.perf_counter


def photo(path: Path) -> Path:
    """One stretch of twill, repeated, with 24 faults."""
    twill = Scene(Cloth("twill", (132, 152, 186), pitch=5.0, relief=0.3, seed=1), (), PATCH_PX, PATCH_PX).picture()
    picture, rng = np.tile(twill, (HEIGHT // PATCH_PX, WIDTH // PATCH_PX, 1)), np.random.default_rng(1)
    for number in range(24):
        top, left = (2 * PATCH_PX * place for place in divmod(number, 6))
        patch = twill.astype(np.float32)
        Fault.random(KINDS[number % len(KINDS)], (40, 40, PATCH_PX - 40, PATCH_PX - 40), rng).paint(patch)
        picture[top : top + PATCH_PX, left : left + PATCH_PX] = patch.clip(0, 255)
    cv2.imwrite(path, cv2.cvtColor(picture, cv2.COLOR_RGB2BGR, picture))
    return path


def show_paints(what: str, moves: list[Callable[[], object]]) -> None:
    times = []
    for move in moves:
        began = CLOCK()
        move()
        QApplication.processEvents()
        times.append(1000 * (CLOCK() - began))
    show(what, f"{median(times):.1f} ms a step; at most {max(times):.0f} ms")


def zoom_and_pan(what: str, view: PictureView) -> None:
    move = view.viewport.move
    show_paints(f"Zooming {what}", [partial(move, zoom, QPointF(0.4, 0.5)) for zoom in np.geomspace(1, 200, 60)])
    show_paints(f"Panning {what}", [partial(move, 9, QPointF(at, at)) for at in np.linspace(0.1, 0.9, 60)])
    view.viewport.fit()


def main() -> None:
    with scratch() as home:
        source = SourceChoice.files([str(photo(home / "large.jpg"))])
        application, window = create_application(), shown_window()
        page, state, megabytes, sampler = window.page, window.controller, [0.0], QTimer()
        sampler.timeout.connect(lambda: megabytes.append(psutil.Process().memory_info().rss / 1e6))
        sampler.start(50)
        until_idle(window, application.processEvents, CLOCK)
        state.choose_save_folder(home)

        def step(what: str, deed: Callable[[], object]) -> None:
            began = time.perf_counter()
            stall = until_idle(window, deed, CLOCK)[1]
            show(what, f"{time.perf_counter() - began:.2f} s; longest stall {1000 * stall:.0f} ms")

        step("Choosing the photo", lambda: state.choose(source))
        step("Inspecting and saving it", state.start)
        zoom_and_pan("both views", page.result)
        show_paints("Moving a slider", [partial(page.sliders.confidence.setValue, at) for at in range(60, 9, -5)])
        step("Moving it to its lowest", partial(page.sliders.confidence.setValue, 5))
        step("Back to the config's thresholds", page.reset.click)
        step("Turning the heat map on", page.heat.toggle.click)
        zoom_and_pan("both views, with the heat map", page.result)
        step("Inspecting and saving it with heat maps", state.start)
        step("Clicking ten close-ups at once", lambda: list(map(state.show_sighting, page.gallery.sightings[:10])))
        step("Opening Review", page.review.click)
        zoom_and_pan("in Review", window.pages.by_name["Review"].evidence.editor)
        show("Memory, at most", f"{max(megabytes):.0f} MB")


if __name__ == "__main__":
    main()

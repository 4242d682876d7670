"""How soon a camera's failure shows, and how soon inspection goes on. The cameras are the tests', on loopback."""

import argparse
import os
import shutil
import socket
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from app.events import Inspected
from app.sources.frames import Failure
from benchmarks.harness import show
from tests.cameras.line import Eye, Line, Run, inspecting, streaming
from tests.cameras.rtsp import publishing
from tests.moving.films import cloth

AWAY_SECONDS = 2


def outages(name: str, run: Run, fail: Callable[[], object], mend: Callable[[], object], times: int) -> None:
    shown, back = [], []
    for _ in range(times):
        steady = run.frame().seconds + 1
        run.until(lambda event, steady=steady: isinstance(event, Inspected) and event.seconds > steady)
        for change, usable, seconds in ((fail, False, shown), (mend, True, back)):
            began = time.perf_counter()
            change()
            run.frame(usable)
            seconds.append(time.perf_counter() - began)
            run.until(lambda _, end=began + AWAY_SECONDS: time.perf_counter() > end)
    show(name, f"shown after at most {max(shown):.2f} s, inspecting again after {max(back):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=5)
    times = parser.parse_args().times
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LOOMSIGHT_HOME"], home = folder, Path(folder)
        with streaming(Eye(Line(cloth()))) as eye, inspecting(eye.url, home) as run:
            becomes = partial(partial, setattr, eye, "state")
            for state in ("down", "silent", "hung"):
                outages(f"MJPEG over HTTP, {state}", run, becomes(state), becomes("on"), times)
        if shutil.which("mediamtx"):
            with publishing(eye := Eye(Line(cloth())), home) as server, inspecting(server.url, home) as run:
                becomes = partial(partial, setattr, eye, "state")
                outages("H.264 over RTSP, server killed", run, server.kill, server.start, times)
                outages("H.264 over RTSP, hung", run, becomes("hung"), becomes("on"), times)
        with socket.create_server(("127.0.0.1", 0)) as mute:
            began = time.perf_counter()
            with inspecting(f"rtsp://127.0.0.1:{mute.getsockname()[1]}", home) as run:
                run.until(lambda event: isinstance(event, Failure))
                show("Silent at the start", f"named after {time.perf_counter() - began:.2f} s")


if __name__ == "__main__":
    main()

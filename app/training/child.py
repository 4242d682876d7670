"""The far side of `TrainingProcess`: orders come in and events go out, a line of JSON each."""

import json
import os
import signal
import sys
import threading
import time
from dataclasses import asdict
from pathlib import Path
from typing import BinaryIO

from app.errors import LoomsightError
from app.training.process import NICENESS, THREADS_BESIDE_INSPECTION
from app.training.runs import Run


class Orders:
    def __init__(self, pipe: BinaryIO) -> None:
        self.going, self.sharing = threading.Event(), False
        threading.Thread(target=self._follow, args=(pipe,), daemon=True).start()

    def _follow(self, pipe: BinaryIO) -> None:
        try:
            for order in map(json.loads, pipe):
                self.sharing = order["sharing"]
                self.going.clear() if order["paused"] else self.going.set()
        finally:
            os._exit(1)  # the pipe closes with the parent, however that ends


def main(folder: str, device: str) -> None:
    began = time.monotonic()
    if sys.platform != "win32":
        os.nice(NICENESS)  # on Linux it holds for this thread, and for those that it starts from now on
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the parent to answer
    incoming, outgoing = _private_pipes()
    orders = Orders(incoming)

    def report(kind: str, fields: dict[str, object]) -> None:
        outgoing.write(json.dumps([kind, fields]).encode() + b"\n")
        outgoing.flush()

    try:
        run, all_threads = Run.read(Path(folder)), 0
        import torch  # only now, so that its threads start at the low priority

        from app.training.job import train

        for event in train(run.plan, run.folder, resume=run.checkpoint.exists(), device=device, began=began):
            report(type(event).__name__, asdict(event))
            orders.going.wait()
            all_threads = all_threads or torch.get_num_threads()
            torch.set_num_threads(min(THREADS_BESIDE_INSPECTION, all_threads) if orders.sharing else all_threads)
    except LoomsightError as error:
        report("Failed", {"text": str(error)})


def _private_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Libraries print to stdout; and on Windows, loading a DLL can hang while a thread reads stdin."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes

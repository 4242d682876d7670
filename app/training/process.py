"""A training run in a process of its own, so that it can neither stall nor crash an inspection."""

import json
import os
import signal
import subprocess
import sys
import threading
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import get_args

from app.cores import CORES
from app.errors import RecordError, TrainingError, writing_to
from app.records.locks import alive
from app.training.plan import TrainingEvent
from app.training.runs import LOG_FILE, Run

# Beside an inspection, training takes half of the cores. Its threads meet after every layer, so on two cores
# a second one would mostly wait for its partner's turn. Linux weighs niceness 2 as 655 against 1024; a much
# lower priority would starve training whenever inspection runs flat out. benchmarks/sharing.py measures both.
NICENESS = 2
THREADS_BESIDE_INSPECTION = max(1, CORES // 2)
# By default an OpenMP thread spins for milliseconds while it waits, and spends its share on nothing.
BRIEF_SPINNING = {"GOMP_SPINCOUNT": "10000", "KMP_BLOCKTIME": "1"}

_EVENTS = {kind.__name__: kind for kind in get_args(TrainingEvent.__value__)}
# The child imports from where this process does, and never from the working folder.
_ENTRY = "import sys; sys.path[:] = sys.argv[3:]; from app.training.child import main; main(*sys.argv[1:3])"


class TrainingProcess:
    """Begins a run, or goes on with it. One thread iterates `events`; any other may steer or cancel."""

    def __init__(self, run: Run, device: str = "auto") -> None:
        self.run, self._device = run, device
        self.paused = self.sharing = self.cancelled = False
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child else None

    def events(self) -> Iterator[TrainingEvent]:
        """Until the model is made or the run is cancelled. The child does not outlive this generator."""
        with ExitStack() as held:
            try:
                held.enter_context(alive(uuid.uuid5(uuid.NAMESPACE_URL, self.run.folder.as_uri())))
            except RecordError as error:
                raise TrainingError(f"This training seems to be running in another window. ({error})") from error
            yield from self._listen()

    def pause(self, paused: bool = True) -> None:
        """Takes hold after the step that is under way."""
        with self._lock:
            self.paused = paused
            self._send_orders()

    def share(self, sharing: bool) -> None:
        """Whether an inspection needs the cores too."""
        with self._lock:
            if sharing != self.sharing:
                self.sharing = sharing
                self._send_orders()

    def cancel(self) -> None:
        """At once. A checkpoint is replaced whole, so the run can be resumed from its last epoch."""
        with self._lock:
            self.cancelled = True
            if self._child:
                self._child.kill()

    def _listen(self) -> Iterator[TrainingEvent]:
        with self._lock:
            if self.cancelled:
                return
            child = self._child = self._spawn()
            self._send_orders()
        assert child.stdin and child.stdout
        try:
            for line in child.stdout:
                if line.endswith(b"\n"):  # a killed child can leave half a line
                    kind, fields = json.loads(line)
                    if kind not in _EVENTS:
                        raise TrainingError(fields["text"])
                    yield _EVENTS[kind](**fields)
            if child.wait() and not self.cancelled:
                raise TrainingError(self._why_it_ended(child.returncode))
        finally:
            with self._lock, suppress(OSError):
                child.kill()
                child.stdin.close()
            child.wait()
            child.stdout.close()

    def _spawn(self) -> subprocess.Popen[bytes]:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
        command = [sys.executable, "-P", "-c", _ENTRY, str(self.run.folder), self._device, *filter(None, sys.path)]
        with writing_to(self.run.folder), (self.run.folder / LOG_FILE).open("ab") as log:
            # In this session, not a new one: Linux weighs niceness only among the processes of one session.
            return subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env=BRIEF_SPINNING | os.environ,
                creationflags=flags,
            )

    def _send_orders(self) -> None:
        if self._child and (pipe := self._child.stdin) and not pipe.closed:
            with suppress(OSError):  # `events` tells why the child has gone
                pipe.write(json.dumps({"paused": self.paused, "sharing": self.sharing}).encode() + b"\n")
                pipe.flush()

    def _why_it_ended(self, status: int) -> str:
        if sys.platform != "win32" and status in (-signal.SIGKILL, -signal.SIGTERM):
            return "Training was ended from outside, perhaps for lack of memory. Close other programs, then Resume."
        return f"Training broke off unexpectedly. Try Resume; if it recurs, report {self.run.folder / LOG_FILE}."

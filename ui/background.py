"""Slow work, kept off the window's thread. The window does not close while any is left.

Jobs of one purpose run one at a time, in the order in which they were asked for. So whatever writes to one place
shares a purpose, and whatever reads that place names it in `after`.
"""

import logging
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PyQt5.QtCore import QObject, pyqtSignal

from app.errors import LoomsightError
from app.upkeep.requirements import NO_TRAINING, lacks_training
from ui.workers import Task

RECORD, RESULT_FILES, LABELS = "record", "results", "labels"  # the purposes of all that the window writes there

type Work = Callable[[], object] | Task
type Use = Callable[[Any], object]
type Refuse = Callable[[], object]


def _nothing(*_: object) -> None:
    pass


@dataclass(eq=False)
class _Job:
    purpose: object
    work: Work
    use: Use
    refuse: Refuse
    after: object
    replaceable: bool = False
    started: bool = False
    wanted: bool = True


class Background(QObject):
    changed = pyqtSignal()  # a job was asked for, or has ended
    settled = pyqtSignal()  # no job is left
    closing = pyqtSignal()  # the window waits to close, so work that would go on for long should end
    problem = pyqtSignal(str)  # for the banner; empty once it no longer holds

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.closed = threading.Event()  # set from the first `closing` on
        self._jobs: list[_Job] = []  # the oldest first
        self.closing.connect(self.closed.set)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def working_on(self, purpose: object) -> bool:
        return any(job.wanted for job in self._jobs_of(purpose))

    def run(
        self, purpose: object, work: Work, use: Use = _nothing, refuse: Refuse = _nothing, after: object = None
    ) -> None:
        """For work of which only the last counts. `use` gets the result, on the window's thread.

        It waits until no job of the purpose `after` is left, and is done again if one is queued meanwhile.
        """
        self._drop(purpose)
        self._add(_Job(purpose, work, use, refuse, after, replaceable=True))

    def queue(
        self, purpose: object, work: Work, use: Use = _nothing, refuse: Refuse = _nothing, after: object = None
    ) -> None:
        """For work of which each piece counts."""
        self._add(_Job(purpose, work, use, refuse, after))

    def gather[Item](
        self, purpose: object, work: Callable[[list[Item]], object], item: Item, use: Use, refuse: Refuse
    ) -> None:
        """As `queue`, but the items that pile up for the same `work` are given to it in one go."""
        match self._jobs_of(purpose):
            case [*_, _Job(started=False, work=partial(func=waiting, args=[items]))] if waiting == work:
                items.append(item)
            case _:
                self.queue(purpose, partial(work, [item]), use, refuse)

    def forget(self, purpose: object) -> None:
        """A job that has begun runs to its end, unheard."""
        self._drop(purpose)
        self._start_what_is_due()

    def report(self, error: BaseException) -> None:
        if isinstance(error, LoomsightError):
            self.problem.emit(str(error))
        elif lacks_training(error):
            self.problem.emit(NO_TRAINING)
        else:
            logging.getLogger(__name__).error("Something unexpected went wrong.", exc_info=error)
            traceback.print_exception(error)
            self.problem.emit(
                f"Something unexpected went wrong ({error!r}). Try again; if it recurs, report this text."
            )

    def _jobs_of(self, purpose: object) -> list[_Job]:
        return [job for job in self._jobs if job.purpose == purpose]

    def _drop(self, purpose: object) -> None:
        for job in self._jobs_of(purpose):
            job.wanted = False
        self._jobs = [job for job in self._jobs if job.wanted or job.started]

    def _add(self, new: _Job) -> None:
        self._jobs.append(new)
        for job in [job for job in self._jobs if job.after == new.purpose]:
            if job.replaceable and job.started and job.wanted:  # what it reads is out of date already
                self.run(job.purpose, job.work, job.use, job.refuse, job.after)
        self._start_what_is_due()
        self.changed.emit()

    def _start_what_is_due(self) -> None:
        for job in self._jobs:
            if not job.started and job is self._jobs_of(job.purpose)[0] and not self._jobs_of(job.after):
                job.started, task = True, job.work if isinstance(job.work, Task) else Task(job.work, self)
                task.finished.connect(partial(self._finish, job, task))
                task.start()

    def _finish(self, job: _Job, task: Task) -> None:
        task.wait()
        self._jobs.remove(job)
        self._start_what_is_due()
        try:
            if job.wanted and task.error is None:
                job.use(task.result)
            elif job.wanted and task.error:
                job.refuse()
                self.report(task.error)
        finally:
            task.result = None
            task.deleteLater()
            self.changed.emit()
            if not self._jobs:
                self.settled.emit()

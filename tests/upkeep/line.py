"""An inspection whose camera a test works by hand."""

import json
import queue
from contextlib import contextmanager

from app.events import Controls, Inspected, Notice, Started
from app.inspection import Job, inspect
from app.records import schema
from app.simulator.faults import Fault
from app.sources.frames import Frame, Item, ItemEnded
from tests.moving.films import cloth, shipped, views
from tests.records.filing import recorded

HOLES = tuple(Fault("hole", (130, top, 180, top + 50), seed=4) for top in (400, 1100, 1800))
STEP = 40


class Line:
    """Each `wind` brings one more hole past the camera."""

    name = "frames"

    def __init__(self, out, saving):
        self.controls, self.notices, self.seen, self.folder = Controls(), {}, [], None
        self._tops, self._top = queue.SimpleQueue(), 0
        self.events = inspect(Job([self], shipped(), out, saving), self.controls)
        self.until(lambda: self.folder)

    def arrivals(self, stopped):
        item, picture = Item(self.name, "live", mm_per_pixel=2), cloth(*HOLES, length=2400)
        while not stopped.is_set():
            try:
                top = self._tops.get(timeout=0.02)
            except queue.Empty:
                continue
            yield Frame.decoded(item, views(picture, [top])[0], top // STEP, top / STEP / 30)
        yield ItemEnded(item)

    @property
    def frames(self):
        return sum(isinstance(event, Inspected) for event in self.seen)

    def is_stored(self):
        return recorded(schema.items)[-1].frames == self.frames

    def wind(self):
        for top in range(self._top, self._top + 680, STEP):
            self._tops.put(top)
        self._top += 680
        self.until(lambda: self.frames == self._top // STEP)

    def until(self, condition):
        """An event comes every 50 ms at least, so this gives up within a minute or two."""
        for _ in range(1200):
            if condition():
                return
            self.seen.append(event := next(self.events))
            if isinstance(event, Notice):
                self.notices[event.topic] = event.text
            elif isinstance(event, Started):
                self.folder = event.folder
        raise AssertionError(f"It never came about. The notices are {self.notices}.")

    def stop(self):
        self.controls.stopped.set()
        self.seen += self.events
        return json.loads((self.folder / "results.json").read_bytes())


@contextmanager
def running(out, saving="all"):
    line = Line(out, saving)
    try:
        yield line
    finally:
        line.events.close()


def holes_on_record():
    holes = (row for row in recorded(schema.defects) if row.class_name == "hole" and not row.withdrawn)
    return sorted(holes, key=lambda row: (row.item_id, row.number))

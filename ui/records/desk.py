"""The roll under review. A change shows at once, and reaches the record in order, off the window's thread."""

import uuid
from dataclasses import replace
from functools import partial

from PyQt5.QtCore import QObject, pyqtSignal

from app.records.database import opened
from app.records.reviews import Change, store
from app.records.rolls import Still, latest_roll, load_roll, stills_of
from app.roll.assessment import Assessment, Placed, assess
from app.roll.record import Entry
from ui.background import RECORD, Background
from ui.records.refresher import Refresher

type Opened = tuple[Assessment, list[Still]] | None


class Desk(QObject):
    graded = pyqtSignal()  # `assessment` is new
    changed = pyqtSignal()  # the rows, or which of them is chosen

    def __init__(self, background: Background, parent: QObject) -> None:
        super().__init__(parent)
        self.assessment: Assessment | None = None
        self.rows: list[Placed] = []  # with the changes that are still on their way
        self.stills: list[Still] = []
        self.index: int | None = None
        self.still: Still | None = None  # in view, which may have no defect
        self.refresher = Refresher(background)
        self._background = background
        self._wanted: uuid.UUID | None = None
        self._foreseen: dict[uuid.UUID, Entry] = {}

    @property
    def chosen(self) -> Entry | None:
        return None if self.index is None else self.rows[self.index].entry

    @property
    def loading(self) -> bool:
        return self.assessment is None and self._background.working_on(self)

    def open(self, roll_id: uuid.UUID | None) -> None:
        """None stands for the latest."""
        other = roll_id != self._wanted
        self._wanted = roll_id
        self._background.run(self, partial(_loaded, roll_id), self._show, self.changed.emit, after=RECORD)
        if other or self.assessment is None:  # no key may land on the roll that was open before
            self._show(None)

    def reload(self) -> None:
        self.open(self._wanted)

    def choose(self, entry_id: object) -> None:
        self._choose(next((index for index, each in enumerate(self.rows) if each.entry.id == entry_id), self.index))

    def choose_still(self, still: Still) -> None:
        self.still = still
        self._choose(next((index for index, each in enumerate(self.rows) if each.entry.item_id == still.item_id), None))

    def step(self, rows: int) -> None:
        if not self.rows:
            return
        if self.index is not None:
            start = self.index
        else:  # on a picture without defects, which lies between two rows
            start = sum(self.still is not None and each.entry.item_id < self.still.item_id for each in self.rows)
            start -= rows > 0
        self._choose(max(0, min(start + rows, len(self.rows) - 1)))

    def step_still(self, pictures: int) -> None:
        if self.still:
            place = self.stills.index(self.still) + pictures
            self.choose_still(self.stills[max(0, min(place, len(self.stills) - 1))])

    def unreviewed(self) -> list[int]:
        return [index for index, each in enumerate(self.rows) if each.entry.state == "new" and not each.repeat]

    def go_on(self) -> None:
        """To the next defect that awaits review or, with none left, simply to the next."""
        if left := self.unreviewed():
            self._choose(next((index for index in left if index > (self.index or 0)), left[0]))
        else:
            self.step(1)

    def submit(self, *changes: tuple[Change, Entry]) -> None:
        """Each with the defect as it will stand afterwards."""
        if self.assessment and changes:
            self._foreseen |= {entry.id: entry for _, entry in changes}
            self._arrange(self.rows)
            batch = self.assessment.roll.id, [change for change, _ in changes]
            self._background.gather(RECORD, _stored, batch, self._took_changes, self._lost_changes)

    def _choose(self, index: int | None) -> None:
        self.index = index
        if entry := self.chosen:
            self.still = next((still for still in self.stills if still.item_id == entry.item_id), None)
        self.changed.emit()

    def _arrange(self, placed: list[Placed]) -> None:
        chosen, ahead = self.chosen, dict(self._foreseen)
        rows = [replace(each, entry=new) if (new := ahead.pop(each.entry.id, None)) else each for each in placed]
        rows += [Placed(entry, None) for entry in ahead.values()]
        if self.stills:
            rows.sort(key=lambda each: each.entry.item_id)  # an added defect joins those of its picture
        self.rows, self.index = rows, None
        self.choose(chosen and chosen.id)

    def _took_changes(self, assessment: Assessment) -> None:
        self.refresher.note_change(assessment.roll.id)
        if self.assessment and self.assessment.roll.id == assessment.roll.id:
            self._show((assessment, self.stills))

    def _lost_changes(self) -> None:
        """What is shown must not claim a review that the record lacks."""
        self._foreseen.clear()
        self.reload()
        if self.assessment:
            self._arrange(list(self.assessment.placed))

    def _show(self, loaded: Opened) -> None:
        before = self.assessment and self.assessment.roll.id
        self.assessment, self.stills = loaded or (None, [])
        same = self.assessment is not None and self.assessment.roll.id == before
        if not same:
            self._foreseen.clear()
            self.rows, self.index, self.still = [], None, next(iter(self.stills), None)
        self.graded.emit()
        placed = list(self.assessment.placed) if self.assessment else []
        if not self._background.working_on(RECORD):
            self._foreseen.clear()
        self._arrange(placed)
        if not same and self.rows:
            self._choose(next(iter(self.unreviewed()), 0))


def _stored(batches: list[tuple[uuid.UUID, list[Change]]]) -> Assessment:
    """The roll is graded once for many keys. All are of one roll, since another opens only once they are stored."""
    with opened() as connection:
        return store(connection, batches[0][0], [change for _, changes in batches for change in changes])


def _loaded(roll_id: uuid.UUID | None) -> Opened:
    with opened() as connection:
        if roll_id := roll_id or latest_roll(connection):
            return assess(load_roll(connection, roll_id)), stills_of(connection, roll_id)
        return None

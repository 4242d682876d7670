"""One video or live item on its way into the record: its course, its defects and its annotated copy."""

import uuid
from collections import Counter
from dataclasses import asdict, replace
from threading import RLock
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import insert

from app.detections import Box
from app.events import Defect, DefectEvent, Inspected
from app.records import schema
from app.records.close_ups import CloseUps
from app.records.reel import Reel
from app.roll.assessment import locate_box
from app.roll.course import Log
from app.roll.record import Pass
from app.sources.frames import Failure, Item

_UPSERT = schema.overwriting(insert(schema.defects), keeping=("evidence", "evidence_x", "evidence_y"))


class Film:
    def __init__(
        self,
        item: Item,
        roll_pass: Pass,
        roll_id: uuid.UUID,
        log: Log,
        reel: Reel,
        close_ups: CloseUps,
        storing: RLock,
    ) -> None:
        self.item, self.item_id, self.roll_id, self.log = item, roll_pass.id, roll_id, log
        self._roll_pass = roll_pass
        self._reel, self._close_ups, self._frames, self._closed = reel, close_ups, 0, False
        self._storing = storing  # held while the recorder stores, which it may do on a thread of its own
        self._changed: dict[int, dict[str, Any]] = {}

    def add(self, result: Inspected) -> None:
        self._frames = result.index + 1
        self._reel.add(result)

    def note(self, event: DefectEvent) -> None:
        number = event.defect.number
        with self._storing:
            self._changed[number] = self._row(event.defect) | {"withdrawn": event.stage == "withdrawn"}
            if event.evidence:
                self._close_ups.add(self._id_of(number), f"{self.item_id.hex[-6:]}-{number}", event.evidence)

    def locate_box(self, box: Box) -> float:
        """Return the position of `box` on the roll in meters, as the record gives it now."""
        return locate_box(replace(self._roll_pass, course=self.log.course()), box)

    def store(self, connection: sa.Connection) -> None:
        """It stores the same again, until `stored` says that it was committed."""
        if self._changed:
            connection.execute(_UPSERT, list(self._changed.values()))
        progress = {"frames": self._frames, "annotated": self._reel.place, "course": asdict(self.log.course())}
        connection.execute(
            schema.items.update().where(schema.items.c.id == self.item_id), progress | {"closed": self._closed}
        )

    def stored(self) -> None:
        self._changed.clear()

    def missed(self) -> list[Failure]:
        """What was not inspected, but for a break-off, which has its own failure."""
        gaps = [gap for gap in self.log.course().gaps if gap.reason != self.log.broke_off]
        counts, first = Counter(gap.reason for gap in gaps), {gap.reason: gap.seconds for gap in reversed(gaps)}
        return [
            Failure(self.item.source, f"from {first[why]:.1f} s{f', {count} times' * (count > 1)}: {why}")
            for why, count in counts.items()
        ]

    def close(self) -> None:
        self._closed = True
        self._reel.close()

    def _row(self, defect: Defect) -> dict[str, Any]:
        same = ("number", "class_name", "score", "frame", "seconds", "left_px", "inset_px", "by_operator")
        row = {name: getattr(defect, name) for name in same} | schema.corners_of(defect.box)
        keys = {"id": self._id_of(defect.number), "item_id": self.item_id}
        return row | keys | {"origin_x": defect.origin[0], "origin_y": defect.origin[1]}

    def _id_of(self, number: int) -> uuid.UUID:
        return uuid.uuid5(self.item_id, str(number))

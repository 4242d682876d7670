"""Alarms and events on their way into the record. They hold in memory at once, so no signal waits for the disk."""

import threading
import uuid
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import insert

from app.plant.link import Link
from app.records.database import now, opened, signature
from app.records.schema import alarms, outbox

ROUND_SECONDS = 1.0  # another program on this PC may raise or acknowledge an alarm
MOST_HELD = 100
NO_RUN = uuid.NIL  # the `run_id` of an alarm that is raised outside a run

type _Write = tuple[sa.Executable, dict[str, Any] | None]

_NEW_ALARM, _NEW_EVENT = insert(alarms).on_conflict_do_nothing(), outbox.insert()
_OPEN = alarms.c.acknowledged.is_(None) | (alarms.c.stop == "due")


@dataclass(frozen=True, slots=True)
class Alarm:
    run_id: uuid.UUID
    roll_id: uuid.UUID | None
    rule: str
    what: str
    live: bool
    stop: str | None = None
    stop_sent: datetime | None = None
    acknowledged: datetime | None = None
    acknowledged_by: str | None = None
    id: uuid.UUID = field(default_factory=uuid.uuid7)
    at: datetime = field(default_factory=now)


class Book(Link[None]):
    def __init__(self, stored: Callable[[], object]) -> None:
        super().__init__("alarm book")
        self.open: tuple[Alarm, ...] = ()  # not acknowledged, or with a stop that is due; the oldest first
        self.read = threading.Event()  # until then, nobody knows whether a stop stands
        self._stored, self._writes, self._lock = stored, deque[_Write](), threading.Lock()

    @property
    def standing(self) -> list[Alarm]:
        return [alarm for alarm in self.open if not alarm.acknowledged]

    @property
    def stops_due(self) -> list[Alarm]:
        return [alarm for alarm in self.open if alarm.stop == "due"]

    def add(self, alarm: Alarm) -> None:
        with self._lock:
            self.open += (alarm,)
            self._writes.append((_NEW_ALARM, asdict(alarm)))
        self.wake()

    def note_sent(self, sent: Sequence[Alarm]) -> None:
        ids = {alarm.id for alarm in sent}
        self._change(ids, alarms.c.id.in_(ids), stop="sent", stop_sent=now())

    def acknowledge(self, seen: Sequence[Alarm], who: str) -> None:
        """With them, any older ones that are too many to hold."""
        chosen = alarms.c.acknowledged.is_(None) & (alarms.c.id <= max(alarm.id for alarm in seen))
        self._change({alarm.id for alarm in seen}, chosen, acknowledged=now(), acknowledged_by=signature(who))

    def post(self, event: dict[str, Any]) -> None:
        self._writes.append((_NEW_EVENT, {"event": event}))
        self.wake()

    def _change(self, ids: set[uuid.UUID], chosen: sa.ColumnElement[bool], **values: Any) -> None:
        with self._lock:
            self.open = tuple(replace(alarm, **values) if alarm.id in ids else alarm for alarm in self.open)
            self._writes.append((alarms.update().where(chosen).values(values), None))
        self.wake()

    def _connected(self) -> AbstractContextManager[None]:
        return nullcontext()

    def _work(self, client: None) -> float:
        with opened() as connection:
            if writes := self._writes.copy():
                for statement, row in writes:
                    connection.execute(statement, row)
                connection.commit()
                for _ in writes:
                    self._writes.popleft()
                self._stored()
            stops_first = sa.func.coalesce(alarms.c.stop, "~"), alarms.c.id.desc()
            rows = connection.execute(alarms.select().where(_OPEN).order_by(*stops_first).limit(MOST_HELD)).all()
        with self._lock:
            if not self._writes:
                self.open = tuple(sorted((Alarm(**row._asdict()) for row in rows), key=lambda alarm: alarm.id))
                self.read.set()
        return ROUND_SECONDS

    def _unfinished(self) -> bool:
        return bool(self._writes)

    def _worded(self, cause: str) -> str:
        return f"Alarms and events wait to be put on record. {cause}."

"""What people change afterwards. Each change is appended with who and when, and the grade follows."""

import uuid
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app.detections import Box
from app.records import schema
from app.records.database import now, signature
from app.records.rolls import last_number, reassess
from app.roll.assessment import Assessment, box_at
from app.roll.record import Entry, Roll, RollDetails, State
from app.roll.rules import Rules

_NEW_REVIEW = schema.reviews.insert()
_LAST_STATE = (
    sa.select(
        sa.func.coalesce(schema.reviews.c.step, 0).label("step"),
        sa.func.coalesce(schema.reviews.c.class_name, schema.defects.c.class_name).label("class_name"),
        *schema.reviews.c[schema.CORNERS],
    )
    .select_from(schema.defects.outerjoin(schema.reviews))
    .where(schema.defects.c.id == sa.bindparam("defect"))
    .order_by(schema.reviews.c.step.desc())
    .limit(1)
)


@dataclass(frozen=True, slots=True)
class Logged:
    at: datetime  # UTC
    who: str
    what: str


@dataclass(frozen=True)
class Decision:
    """Confirms or rejects a defect. Without a class or a box, it keeps the one that it has on record."""

    entry_id: uuid.UUID
    who: str
    state: State
    class_name: str | None = None
    box: Box | None = None

    def foreseen(self, entry: Entry) -> Entry:
        """The defect as the record will give it back."""
        changed = replace(entry, class_name=self.class_name or entry.class_name, box=self.box or entry.box)
        return replace(changed, state=self.state, reviewer=signature(self.who), reviewed=now())


@dataclass(frozen=True)
class Addition:
    """A fault that the model missed. Its id is known before it is stored, so a decision can follow at once."""

    item_id: uuid.UUID
    who: str
    class_name: str
    box: Box  # in a still picture's pixels, or a pass's cloth coordinates
    beside: uuid.UUID | None = None  # the defect on whose picture it was drawn
    entry_id: uuid.UUID = field(default_factory=uuid.uuid7)

    def foreseen(self, number: int, picture: Path | None, page: int | None, corner: tuple[float, float]) -> Entry:
        return Entry(
            *(self.entry_id, self.item_id, number, self.class_name, self.class_name, 1.0, self.box, "confirmed"),
            *(True, signature(self.who), now(), None, None, picture, page, corner),
        )


type Change = Decision | Addition


def store(connection: sa.Connection, roll_id: uuid.UUID, changes: Iterable[Change]) -> Assessment:
    """In order, and all or none. The roll is graded once, however many there are."""
    for change in changes:
        if isinstance(change, Addition):
            _insert(connection, roll_id, change)
        else:
            _append(connection, change)
    return _regraded(connection, roll_id)


def addition_at(roll: Roll, who: str, class_name: str, at_m: float, along_mm: float, across_mm: float) -> Addition:
    """By its place on the roll."""
    each, box = box_at(roll, at_m, along_mm, across_mm)
    return Addition(each.id, who, class_name, box)


def amend(connection: sa.Connection, roll: Roll, who: str, details: RollDetails, rules: Rules) -> Assessment:
    """Corrects what was typed, or grades the roll by other rules."""
    connection.execute(
        schema.rolls.update().where(schema.rolls.c.id == roll.id), asdict(details) | {"rules": rules.as_keys()}
    )
    before, after = asdict(roll.details) | roll.rules.as_keys(), asdict(details) | rules.as_keys()
    log_change(connection, who, before, after, roll.id)
    return _regraded(connection, roll.id)


def log_change(
    connection: sa.Connection,
    who: str,
    before: dict[str, object],
    after: dict[str, object],
    roll_id: uuid.UUID | None = None,
) -> None:
    """One row for each key that differs. The caller commits."""
    for key in before | after:
        if (old := before.get(key)) != (new := after.get(key)):
            what = f"{key}: {old or 'none'} → {new or 'none'}"
            row = {"id": uuid.uuid7(), "roll_id": roll_id, "at": now(), "who": signature(who), "what": what}
            connection.execute(schema.changes.insert(), row)


def log_of(connection: sa.Connection, roll_id: uuid.UUID, labels: Mapping[str, str]) -> list[Logged]:
    """Every review, correction and alarm of a roll, the latest first."""
    reviews, defects, changes = schema.reviews, schema.defects, schema.changes
    amended = connection.execute(changes.select().where(changes.c.roll_id == roll_id))
    log = {row.id: Logged(row.at, row.who, row.what) for row in amended}
    for alarm in connection.execute(schema.alarms.select().where(schema.alarms.c.roll_id == roll_id)):
        log[alarm.id] = Logged(alarm.at, "alarm", alarm.what)
        if alarm.acknowledged:
            acknowledgement = Logged(alarm.acknowledged, alarm.acknowledged_by, f"Acknowledged: {alarm.what}")
            log[uuid.uuid5(alarm.id, "acknowledged")] = acknowledgement
    query = sa.select(reviews, *defects.c["number", "by_operator"], defects.c.class_name.label("found_as"))
    query = query.select_from(schema.items.join(defects).join(reviews)).where(schema.items.c.roll_id == roll_id)
    before: dict[uuid.UUID, tuple[str, tuple[float | None, ...]]] = {}
    for row in connection.execute(query.order_by(reviews.c.step)):
        old_class, old_box = before.get(row.defect_id, (row.found_as, (None,) * 4))
        before[row.defect_id] = row.class_name, (box := (row.x1, row.y1, row.x2, row.y2))
        names = " → ".join(labels.get(name, name) for name in dict.fromkeys((old_class, row.class_name)))
        deed = "added" if row.id == row.defect_id else "box redrawn" if box != old_box else row.state
        log[row.id] = Logged(row.at, row.who, f"#{row.number} {names}: {deed}")
    return [log[key] for key in sorted(log, key=lambda key: (log[key].at, key), reverse=True)]


def _insert(connection: sa.Connection, roll_id: uuid.UUID, new: Addition) -> None:
    row: dict[str, Any] = {"item_id": new.item_id, "withdrawn": False}
    if new.beside:
        row = connection.execute(schema.defects.select().where(schema.defects.c.id == new.beside)).one()._asdict()
    row |= schema.corners_of(new.box) | {"class_name": new.class_name, "score": 1.0, "by_operator": True}
    row |= {"id": new.entry_id, "number": last_number(connection, roll_id) + 1, "inset_px": None}
    connection.execute(schema.defects.insert(), row)
    # Sharing the defect's id marks the review that made it.
    _append(connection, Decision(new.entry_id, new.who, "confirmed"), new.entry_id)


def _append(connection: sa.Connection, decision: Decision, review_id: uuid.UUID | None = None) -> None:
    last = connection.execute(_LAST_STATE, {"defect": decision.entry_id}).one()
    row = last._asdict() | (schema.corners_of(decision.box) if decision.box else {})
    row |= {"id": review_id or uuid.uuid7(), "defect_id": decision.entry_id, "step": last.step + 1}
    row |= {"at": now(), "who": signature(decision.who), "state": decision.state}
    connection.execute(_NEW_REVIEW, row | {"class_name": decision.class_name or last.class_name})


def _regraded(connection: sa.Connection, roll_id: uuid.UUID) -> Assessment:
    assessment = reassess(connection, roll_id)
    connection.commit()
    return assessment

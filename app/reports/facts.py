"""All that a report says of one roll, read from the record once for every format."""

import uuid
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app.language import class_label, tr
from app.records import schema
from app.records.failures import failures_of
from app.records.rolls import load_roll, runs_of_roll, thresholds_of
from app.records.run_folder import find_run_folder
from app.roll.assessment import Assessment, assess
from app.roll.record import Roll
from app.sources.frames import Failure


@dataclass(frozen=True)
class Run:
    """One run's part in the roll."""

    started: datetime
    setup: dict[str, Any]
    thresholds: list[sa.Row[Any]]  # those in force when the roll began, then each change
    failures: list[Failure]


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    annotated: Path | None
    calibrated: bool


@dataclass(frozen=True)
class Facts:
    assessment: Assessment
    runs: list[Run]
    sources: dict[uuid.UUID, Source]  # by item
    changes: list[sa.Row[Any]]
    redrawn: frozenset[uuid.UUID]  # the defects whose box a reviewer changed

    @property
    def roll(self) -> Roll:
        return self.assessment.roll

    @property
    def stills(self) -> bool:
        return not self.roll.passes

    @property
    def measured(self) -> bool:
        return self.assessment.measured

    def label_of(self, class_name: str) -> str:
        return class_label(self.roll.labels, class_name)

    @property
    def shown_name(self) -> str:
        return self.roll.details.name or tr(t"unnamed {short_id(self.roll.id)}")

    @property
    def name(self) -> str:
        return self.roll.details.name or f"unnamed {short_id(self.roll.id)}"


@dataclass(frozen=True, slots=True)
class Tally:
    class_name: str
    label: str
    defects: int
    points: int


def short_id(roll_id: uuid.UUID) -> str:
    return roll_id.hex[-8:]  # the random end: rolls of one minute share the beginning


def gather(connection: sa.Connection, roll_id: uuid.UUID, beside: Path | None = None) -> Facts:
    items, changes, reviews = schema.items, schema.changes, schema.reviews
    runs, sources = [], {}
    for run in runs_of_roll(connection, roll_id):
        folder = find_run_folder(run.id, run.folder, beside)
        query = sa.select(*items.c["id", "roll_id", "source", "annotated", "mm_per_pixel"]).where(
            items.c.run_id == run.id
        )
        places = []
        for place, item in enumerate(connection.execute(query.order_by(items.c.id))):
            if item.roll_id == roll_id:
                places.append(place)
                annotated = folder / item.annotated if item.annotated else None
                sources[item.id] = Source(item.source, annotated, bool(item.mm_per_pixel))
        failures = list(failures_of(connection, run))
        runs.append(Run(run.started, run.setup, _thresholds(connection, run.id, places[0], places[-1]), failures))
    with_box = sa.select(reviews.c.defect_id).select_from(reviews.join(schema.defects).join(items))
    return Facts(
        assess(load_roll(connection, roll_id, beside)),
        runs,
        sources,
        list(connection.execute(changes.select().where(changes.c.roll_id == roll_id).order_by(changes.c.id))),
        frozenset(connection.scalars(with_box.where(items.c.roll_id == roll_id, reviews.c.x1.is_not(None)))),
    )


def tallies(rolls: Iterable[Facts]) -> list[Tally]:
    """The commonest class first."""
    defects, points, labels = Counter[str](), Counter[str](), dict[str, str]()
    for facts in rolls:
        labels |= facts.roll.labels
        for placed in facts.assessment.counted:
            defects[placed.entry.class_name] += 1
            points[placed.entry.class_name] += placed.points
    return [Tally(name, class_label(labels, name), count, points[name]) for name, count in defects.most_common()]


def _thresholds(connection: sa.Connection, run_id: uuid.UUID, first_item: int, last_item: int) -> list[sa.Row[Any]]:
    rows = [row for row in thresholds_of(connection, run_id) if row.from_item <= last_item]
    before = sum((row.from_item, row.from_frame) <= (first_item, 0) for row in rows)
    return rows[max(before - 1, 0) :]

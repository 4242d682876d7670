"""Reads a roll from the record, and keeps its summary there true."""

import uuid
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app.records import schema
from app.records.pieces import load_batch, sum_up
from app.records.run_folder import find_run_folder
from app.records.schema import items, rolls, runs, tallies
from app.roll.assessment import Assessment, assess
from app.roll.record import Course, Entry, Gap, Pass, Roll, RollDetails
from app.roll.rules import read_rules


@dataclass(frozen=True, slots=True)
class Still:
    item_id: uuid.UUID
    picture: Path
    page: int | None


def load_roll(connection: sa.Connection, roll_id: uuid.UUID, beside: Path | None = None) -> Roll:
    """Media are looked for in their run's folder or, after a copy, in the folder of that name `beside`."""
    roll = connection.execute(rolls.select().where(rolls.c.id == roll_id)).one()
    filmed = items.select().where(items.c.roll_id == roll_id, items.c.kind != "picture").order_by(items.c.id)
    passes = {
        row.id: Pass(row.id, row.run_id, row.source, course_of(row.course), row.mm_per_pixel, row.start_m, row.closed)
        for row in connection.execute(filmed)
    }

    @cache
    def folder_of(run_id: uuid.UUID) -> Path:
        stored = connection.execute(sa.select(runs.c.folder).where(runs.c.id == run_id)).scalar_one()
        return find_run_folder(run_id, stored, beside)

    def entry_of(row: sa.Row[Any]) -> Entry:
        evidence = folder_of(row.run_id) / row.evidence if row.evidence else None
        return Entry(
            *(row.id, row.item_id, row.number, row.class_name, row.found_as, row.score),
            *((row.x1, row.y1, row.x2, row.y2), row.state, row.by_operator, row.reviewer, row.reviewed),
            left_px=row.left_px,
            inset_px=_inset_px(row, passes.get(row.item_id)) if row.redrawn else row.inset_px,
            picture=Path(row.source) if roll.stills else evidence,
            page=row.page,
            corner=(row.evidence_x or 0.0, row.evidence_y or 0.0),
        )

    extra = *items.c["run_id", "source", "page"], schema.reviews.c.x1.is_not(None).label("redrawn")
    query = schema.current_defects.add_columns(*extra).where(items.c.roll_id == roll_id)
    return Roll(
        roll.id,
        roll.started,
        details_of(roll),
        read_rules(roll.rules, "The roll's rules"),
        roll.labels,
        roll.demo,
        tuple(passes.values()),
        tuple(map(entry_of, connection.execute(query.order_by(schema.defects.c.number)).all())),
        load_batch(connection, roll_id) if roll.stills else None,
    )


def details_of(roll: sa.Row[*tuple[Any, ...]]) -> RollDetails:
    return RollDetails(*(getattr(roll, name) for name in schema.DETAILS))


def _inset_px(row: sa.Row[Any], its_pass: Pass | None) -> float | None:
    """Of a redrawn box, which may have left the margin or entered it. Unknown unless both edges were seen."""
    if its_pass is None or row.left_px is None or not (width := its_pass.course.width_px):
        return None
    near, far = (row.x1, row.x2) if its_pass.course.along else (row.y1, row.y2)
    return min(far - row.left_px, row.left_px + width - near)


def stills_of(connection: sa.Connection, roll_id: uuid.UUID) -> list[Still]:
    query = items.select().where(items.c.roll_id == roll_id, items.c.kind == "picture").order_by(items.c.id)
    return [Still(row.id, Path(row.source), row.page) for row in connection.execute(query)]


def latest_roll(connection: sa.Connection) -> uuid.UUID | None:
    """Demos and still pictures too."""
    return connection.scalar(sa.select(rolls.c.id).order_by(rolls.c.id.desc()).limit(1))


def course_of(stored: dict[str, Any]) -> Course:
    return replace(Course(**stored), gaps=tuple(Gap(**gap) for gap in stored["gaps"]))


def reassess(connection: sa.Connection, roll_id: uuid.UUID, running: uuid.UUID | None = None) -> Assessment:
    """Grades the roll afresh and stores the summary that History reads. The caller commits.

    The summary never counts on a pass that is still `running`: it has to stay true if the power fails.
    """
    if sum_up(connection, roll_id):
        return assess(load_roll(connection, roll_id))
    roll = load_roll(connection, roll_id)
    stored = assess(roll)
    counts, points = Counter[str](), Counter[str]()
    for placed in stored.counted:
        counts[placed.entry.class_name] += 1
        points[placed.entry.class_name] += placed.points
    summary = {
        "length_m": stored.length_m if stored.measured else None,
        "area_m2": stored.area_m2,
        "points": stored.grade.points if stored.grade and stored.calibrated else None,
        "defects": counts.total(),
        "unreviewed": stored.unreviewed,
        "verdict": stored.grade and stored.grade.verdict,
    }
    connection.execute(rolls.update().where(rolls.c.id == roll_id), summary)
    connection.execute(tallies.delete().where(tallies.c.roll_id == roll_id))
    if rows := [{"roll_id": roll_id, "class_name": n, "defects": counts[n], "points": points[n]} for n in counts]:
        connection.execute(tallies.insert(), rows)
    return assess(roll, running) if running else stored


def last_number(connection: sa.Connection, roll_id: uuid.UUID) -> int:
    highest = sa.select(sa.func.max(schema.defects.c.number)).join(items).where(items.c.roll_id == roll_id)
    return connection.scalar(highest) or 0


def rolls_of_run(connection: sa.Connection, run_id: uuid.UUID) -> list[uuid.UUID]:
    query = sa.select(items.c.roll_id).where(items.c.run_id == run_id).distinct().order_by(items.c.roll_id)
    return list(connection.scalars(query))


def runs_of_roll(connection: sa.Connection, roll_id: uuid.UUID) -> list[sa.Row[Any]]:
    its_runs = runs.c.id.in_(
        sa.union(*(sa.select(each.c.run_id).where(each.c.roll_id == roll_id) for each in (items, schema.batches)))
    )
    return list(connection.execute(runs.select().where(its_runs).order_by(runs.c.id)))


def thresholds_of(connection: sa.Connection, run_id: uuid.UUID) -> list[sa.Row[Any]]:
    """Those that the run began with, and each change."""
    query = schema.thresholds.select().where(schema.thresholds.c.run_id == run_id)
    return list(connection.execute(query.order_by(schema.thresholds.c.id)))

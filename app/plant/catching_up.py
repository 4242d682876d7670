"""After a restore, the station takes back from the plant what it recorded after the backup was made.

Otherwise its older rows would overwrite newer ones there, and a second review of a defect would double it.
"""

import time
import uuid
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import insert

from app.plant.database import SHARED
from app.plant.journal import BREATH_SECONDS, ROWS_AT_A_TIME, key_of
from app.records.rolls import reassess
from app.records.schema import DETAILS, RECORD_TABLES, changes, defects, items, overwriting, reviews, rolls, tallies


def take_back(own: sa.Connection, plant: sa.Connection, station: str, after_revision: int) -> None:
    """Can be cut short and done again."""
    touched: set[uuid.UUID] = set()
    for table in RECORD_TABLES:
        if table is tallies:  # they follow from the rest
            continue
        for rows in _newer_rows(plant, table, station, after_revision):
            keys = [row[key_of(table).name] for row in rows]
            if table is rolls:
                rows = [row | _corrected_since(own, plant, row["id"]) for row in rows]
            own.execute(overwriting(insert(table)), rows)
            if table is reviews:
                _renumber(own, {row["defect_id"] for row in rows})
            touched.update(_rolls_of(own, table, keys))
            own.commit()
            time.sleep(BREATH_SECONDS)
    for roll_id in touched:
        reassess(own, roll_id)
        own.commit()


def _newer_rows(plant: sa.Connection, table: sa.Table, station: str, revision: int) -> Iterator[list[dict[str, Any]]]:
    shared, after = SHARED[table], uuid.NIL
    key = key_of(shared)
    newer = sa.select(*shared.c[*table.c.keys()]).where(shared.c.station == station, shared.c.revision > revision)
    while rows := plant.execute(newer.where(key > after).order_by(key).limit(ROWS_AT_A_TIME)).mappings().all():
        after = rows[-1][key.name]
        yield list(map(dict, rows))


def _corrected_since(own: sa.Connection, plant: sa.Connection, roll_id: uuid.UUID) -> dict[str, Any]:
    """The roll's details and rules, if their latest correction was made on this file."""
    latest = sa.select(sa.func.max(changes.c.at)).where(changes.c.roll_id == roll_id)
    if (here := own.scalar(latest)) is None or here <= (plant.scalar(latest) or here.min):
        return {}
    return own.execute(sa.select(*rolls.c[*DETAILS, "rules"]).where(rolls.c.id == roll_id)).one()._asdict()


def _renumber(own: sa.Connection, defect_ids: set[uuid.UUID]) -> None:
    """Where a defect was reviewed both before and after the restore, the later review stands."""
    by_defect = sa.select(reviews.c.defect_id).where(reviews.c.defect_id.in_(defect_ids)).group_by(reviews.c.defect_id)
    for defect_id in own.scalars(by_defect.having(sa.func.count() > sa.func.count(reviews.c.step.distinct()))).all():
        in_order = sa.select(reviews.c.id).where(reviews.c.defect_id == defect_id).order_by(reviews.c.at, reviews.c.id)
        for step, review_id in enumerate(own.scalars(in_order).all(), 1):
            own.execute(reviews.update().where(reviews.c.id == review_id).values(step=step))


def _rolls_of(own: sa.Connection, table: sa.Table, keys: list[uuid.UUID]) -> list[uuid.UUID]:
    """Those whose summary these rows bear on."""
    joined = {items: items, defects: items.join(defects), reviews: items.join(defects).join(reviews)}.get(table)
    if joined is None:
        return keys if table is rolls else []
    return list(own.scalars(sa.select(items.c.roll_id).select_from(joined).where(table.c.id.in_(keys)).distinct()))

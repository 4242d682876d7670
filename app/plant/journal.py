"""Which rows of the station's record the plant lacks. Triggers note them, whichever program makes the change.

A station that never syncs has no triggers, and pays nothing.
"""

import time
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import insert

from app.records.schema import RECORD_TABLES, unsent

ROWS_AT_A_TIME = 500
NOTED_AT_A_TIME = 5000
BREATH_SECONDS = 0.03  # between two writes of a long job, so that a run gets its turn at the file

_CHANGES = {"INSERT": "new", "UPDATE": "new", "DELETE": "old"}


@dataclass(frozen=True)
class Parcel:
    """The changed rows of one table."""

    table: sa.Table
    stamps: dict[uuid.UUID, int]
    rows: Sequence[sa.RowMapping]


def key_of(table: sa.Table) -> sa.Column[Any]:
    """A roll's tallies have one key together."""
    return next(iter(table.primary_key))


def is_kept(connection: sa.Connection) -> bool:
    """Not before the first sync, nor after a migration has rebuilt a table."""
    triggers = "SELECT count(*) FROM sqlite_master WHERE type = 'trigger' AND name GLOB 'unsent_*'"
    return connection.exec_driver_sql(triggers).scalar() == len(_CHANGES) * len(RECORD_TABLES)


def begin_anew(connection: sa.Connection) -> None:
    """Notes every row, and from now on every change."""
    for table in RECORD_TABLES:
        for change, row in _CHANGES.items():
            connection.exec_driver_sql(
                f"CREATE TRIGGER IF NOT EXISTS unsent_{table.name}_{change.lower()} AFTER {change} ON {table.name} "
                f"BEGIN INSERT INTO unsent VALUES ('{table.name}', {row}.{key_of(table).name}, random()) "
                "ON CONFLICT DO UPDATE SET stamp = excluded.stamp; END"
            )
    connection.commit()
    for table in RECORD_TABLES:
        key, after = key_of(table), uuid.NIL
        while True:
            page = sa.select(key).where(key > after).order_by(key).limit(NOTED_AT_A_TIME).subquery()
            if not (last := connection.scalar(sa.select(sa.func.max(page.c[0])))):
                break
            noted = sa.select(sa.literal(table.name), key, sa.func.random()).where(key > after, key <= last)
            connection.execute(insert(unsent).from_select(list(unsent.c), noted).on_conflict_do_nothing())
            connection.commit()
            after = last
            time.sleep(BREATH_SECONDS)


def waiting(connection: sa.Connection) -> bool:
    return bool(connection.scalar(sa.exists(unsent).select()))


def next_parcels(connection: sa.Connection) -> list[Parcel]:
    """From one state of the record, and parents first, so that no row arrives before a row that it names."""
    parcels, room = [], ROWS_AT_A_TIME
    connection.exec_driver_sql("BEGIN")
    for table in RECORD_TABLES:
        noted = sa.select(unsent.c.row_id, unsent.c.stamp).where(unsent.c.table_name == table.name).limit(room)
        if stamps := dict(connection.execute(noted).all()):
            rows = connection.execute(table.select().where(key_of(table).in_(stamps))).mappings().all()
            parcels.append(Parcel(table, stamps, rows))
            room -= len(stamps)
    connection.rollback()
    return parcels


def tick_off(connection: sa.Connection, parcels: Sequence[Parcel]) -> None:
    """A row that has changed again meanwhile stays. The caller commits."""
    same = unsent.delete().where(*(column == sa.bindparam(f"_{column.name}") for column in unsent.c))
    for parcel in parcels:
        sent = [{"_table_name": parcel.table.name, "_row_id": key, "_stamp": n} for key, n in parcel.stamps.items()]
        connection.execute(same, sent)

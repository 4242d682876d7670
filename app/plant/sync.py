"""Keeps the plant's database up to date with the station's record.

Rows keep their keys, so sending one twice changes nothing. Each delivery has a revision, which both sides note. If they
disagree, one side has gone back to a backup: the station takes what it lacks, and then sends everything again.
"""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from app.plant import database, journal
from app.plant.catching_up import take_back
from app.plant.database import SHARED, stations
from app.plant.link import Link, LinkError
from app.plant.settings import Database
from app.records.database import connect, now
from app.records.schema import overwriting, revisions, runs, tallies

ROUND_SECONDS = 0.7
MOST_CPU_SHARE = 0.2  # of a core, while it catches up beside a run
_UNFINISHED = -1  # in place of a revision, until every row is noted as unsent


class SyncLink(Link[sa.Connection]):
    def __init__(self, settings: Database, station: str) -> None:
        super().__init__("plant record")
        self._settings, self._station = settings, station
        self.behind = True

    @contextmanager
    def _connected(self) -> Iterator[sa.Connection]:
        with database.connect(self._settings) as plant:
            database.prepare(plant)
            plant.execute(postgresql.insert(stations).values(name=self._station, revision=0).on_conflict_do_nothing())
            plant.commit()
            yield plant

    def _work(self, plant: sa.Connection) -> float:
        mine, spent = stations.c.name == self._station, time.thread_time()
        with connect() as own:
            with self._asking():  # the lock keeps two programs on one PC from crossing
                there = plant.execute(sa.select(stations.c.revision).where(mine).with_for_update()).scalar_one()
            here = own.execute(revisions.select()).first()
            if not (here and here.attempted != _UNFINISHED and there in here and journal.is_kept(own)):
                self.behind = True
                self._get_in_step(own, plant, there, here)
                plant.rollback()
                return 0
            parcels = journal.next_parcels(own) if journal.waiting(own) else []
            revision = max(time.time_ns() // 1000, here.attempted + 1, there + 1)
            if parcels:
                own.execute(revisions.update().values(confirmed=there, attempted=revision))
                own.commit()
            with self._asking():
                for parcel in parcels:
                    self._deliver(plant, parcel, revision)
                if parcels:
                    plant.execute(stations.update().where(mine).values(revision=revision, synced=now()))
                plant.commit()
            if parcels:
                confirmed = revisions.update().where(revisions.c.attempted == revision).values(confirmed=revision)
                if own.execute(confirmed).rowcount:  # or the file was restored meanwhile
                    journal.tick_off(own, parcels)
                own.commit()
        self.behind = sum(len(parcel.stamps) for parcel in parcels) >= journal.ROWS_AT_A_TIME
        if self._closing.is_set():
            return 0
        return (time.thread_time() - spent) * (1 / MOST_CPU_SHARE - 1) if self.behind else ROUND_SECONDS

    def _get_in_step(self, own: sa.Connection, plant: sa.Connection, there: int, here: sa.Row[Any] | None) -> None:
        if there > (known := here.confirmed if here else 0) and not (here and there in here):
            check_name(own, plant, self._station)
            take_back(own, plant, self._station, known)
        own.execute(revisions.delete())
        own.execute(revisions.insert().values(confirmed=there, attempted=_UNFINISHED))
        journal.begin_anew(own)
        own.execute(revisions.update().values(attempted=there))
        own.commit()

    def _deliver(self, plant: sa.Connection, parcel: journal.Parcel, revision: int) -> None:
        table = SHARED[parcel.table]
        if parcel.table is tallies:  # the only rows that are ever deleted
            plant.execute(table.delete().where(table.c.roll_id.in_(parcel.stamps)))
        if parcel.rows:
            rows = [_storable(row) | {"station": self._station, "revision": revision} for row in parcel.rows]
            plant.execute(overwriting(postgresql.insert(table)), rows)

    def _unfinished(self) -> bool:
        return self.behind

    def _worded(self, cause: str) -> str:
        return f"The plant's database at {self._settings.address} is not up to date: {cause}. Results are kept here."


def check_name(own: sa.Connection, plant: sa.Connection, station: str) -> None:
    """Runs that stand under this name must come from this record, or from a later state of it."""
    shared = SHARED[runs]
    named = sa.exists().where(shared.c.station == station)
    first_run = own.scalar(sa.select(sa.func.min(runs.c.id)))
    if plant.scalar(named.select()) and not plant.scalar(sa.exists().where(shared.c.id == first_run).select()):
        raise LinkError(f"another station's record has the name “{station}” there, so this one needs a name of its own")


def try_database(settings: Database, station: str, password: str | None) -> str:
    """Leaves nothing behind, not even the tables."""
    with database.opened_plant(settings, password) as plant, connect() as own:
        database.prepare(plant)
        check_name(own, plant, station)
        names = database.station_names(plant)
    if not names:
        return "The database answers, and this station may write to it. No station has sent a roll yet."
    return f"The database answers. It holds the records of: {', '.join(names)}."


def _storable(row: Mapping[Any, Any]) -> dict[str, Any]:
    """PostgreSQL refuses a NUL in text, and one such row would hold up all the others."""
    return {name: value.replace("\0", "\ufffd") if isinstance(value, str) else value for name, value in row.items()}

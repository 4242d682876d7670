"""A run folder carries its own part of the record, so that it still reports on another PC."""

import shutil
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from app.errors import ConfigError
from app.paths import replacing
from app.records import schema
from app.records.database import opened
from app.records.run_folder import run_id_of

EXTRACT_FILE = "record.sqlite"
ROWS_AT_A_TIME = 500


def write_extract(connection: sa.Connection, run_id: uuid.UUID, folder: Path) -> None:
    """The run, its rolls, and their other passes."""
    items, defects = schema.items, schema.defects
    roll_ids = sa.union(*(sa.select(each.c.roll_id).where(each.c.run_id == run_id) for each in (items, schema.batches)))
    item_ids = sa.select(items.c.id).where(items.c.roll_id.in_(roll_ids))
    run_ids = sa.select(schema.runs.c.id).where(schema.runs.c.id == run_id)
    wanted = {
        "run_id": sa.union(run_ids, sa.select(items.c.run_id).where(items.c.roll_id.in_(roll_ids))),
        "roll_id": roll_ids,
        "item_id": item_ids,
        "defect_id": sa.select(defects.c.id).where(defects.c.item_id.in_(item_ids)),
    }
    with replacing(folder / EXTRACT_FILE) as unfinished, opened(unfinished) as extract:
        for table in schema.RECORD_TABLES:
            own = f"{table.name[:-1]}_id"
            key = own if own in wanted else next(name for name in wanted if name in table.c)
            chosen = table.select().where(table.c["id" if key == own else key].in_(wanted[key]))
            for rows in connection.execute(chosen).mappings().partitions(ROWS_AT_A_TIME):
                extract.execute(table.insert(), list(map(dict, rows)))
        extract.commit()


@contextmanager
def record_of(folder: Path) -> Iterator[tuple[sa.Connection, uuid.UUID]]:
    """The station's record if it has this run, and else the folder's extract."""
    if (run_id := run_id_of(folder)) is None:
        raise ConfigError(f"{folder} is not a run's folder. Give the one that holds results.json.")
    with opened() as station:
        if station.scalar(sa.exists().where(schema.runs.c.id == run_id).select()):
            yield station, run_id
            return
    if not (folder / EXTRACT_FILE).is_file():
        raise ConfigError(
            f"{folder} has no {EXTRACT_FILE}. Run `report` on the PC that inspected it, then copy it again."
        )
    with (
        tempfile.TemporaryDirectory() as scratch,  # the folder may be read-only, and an old extract needs migrating
        opened(Path(shutil.copyfile(folder / EXTRACT_FILE, Path(scratch, EXTRACT_FILE)))) as extract,
    ):
        yield extract, run_id

"""After a crash or a power cut: writes the result files that are missing, and finds the roll that broke off."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app.errors import RecordError
from app.paths import UNFINISHED_FILE_PATTERN
from app.records.database import now
from app.records.exports import RESULTS_FILE, write_exports
from app.records.locks import remove_lock, running_runs
from app.records.rolls import reassess, rolls_of_run
from app.records.run_folder import own_folder
from app.records.schema import runs
from app.roll.assessment import Assessment

LATEST_RUNS = 10


def recover(connection: sa.Connection) -> Assessment | None:
    """Returns the latest roll that can be resumed. Each crash is reported once."""
    crashed, broken = _crashed_runs(connection), None
    for run in (news := [run for run in crashed if "recovered" not in run.setup]):
        broken = settle(connection, run) or broken
    # A run that ended while its save folder was full or away has no result files either.
    latest = runs.select().where(runs.c.ended.is_not(None)).order_by(runs.c.id.desc()).limit(LATEST_RUNS)
    for run in (*crashed, *connection.execute(latest).all()):
        if (folder := own_folder(run)) and (run in news or not _has_results(folder)):
            with suppress(RecordError, OSError):  # the record holds it all, and the next start tries again
                write_exports(connection, run.id, folder)
                for leftover in folder.rglob(UNFINISHED_FILE_PATTERN):
                    leftover.unlink()
    return broken


def settle(connection: sa.Connection, run: sa.Row[Any]) -> Assessment | None:
    """Grades the rolls of a run that did not end. Returns the one that broke off."""
    broken = None
    for roll_id in rolls_of_run(connection, run.id):
        assessment = reassess(connection, roll_id)
        roll, last = assessment.roll, assessment.roll.passes[-1:]
        if not roll.demo and any(each.run_id == run.id and not each.closed for each in last):
            broken = assessment
    setup = run.setup | {"recovered": f"{now():%Y-%m-%dT%H:%M:%S}+00:00"}
    connection.execute(runs.update().where(runs.c.id == run.id), {"setup": setup})
    connection.commit()
    return broken


def _has_results(directory: Path) -> bool:
    """A power cut can leave an empty file on a disk or a share that ignores `fsync`."""
    with suppress(OSError):
        return (directory / RESULTS_FILE).stat().st_size > 0
    return False


def _crashed_runs(connection: sa.Connection) -> list[sa.Row[Any]]:
    unended = runs.select().where(runs.c.ended.is_(None)).order_by(runs.c.id)
    unlocked = {run.id for run in connection.execute(unended).all()} - running_runs()
    for run_id in unlocked:
        remove_lock(run_id)
    return list(connection.execute(unended.where(runs.c.id.in_(unlocked))))  # one may have just ended

"""What a run did not inspect."""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from app.records.schema import failures
from app.sources.frames import Failure

REST_OF_RUN = "the rest of the run"


def broke_off(error: BaseException) -> str:
    return f"the run broke off: {error}".removesuffix(": ")


def failures_of(connection: sa.Connection, run: sa.Row[Any]) -> Iterator[Failure]:
    """In order. A crash leaves no row, so it is told by the run's missing end."""
    for row in connection.execute(failures.select().where(failures.c.run_id == run.id).order_by(failures.c.id)):
        yield Failure(row.source, row.reason)
    if not run.ended:
        yield Failure(REST_OF_RUN, "the run did not end")

"""Row ids that sort in the order of events, even after the clock was set back."""

import secrets
import threading
import uuid
from contextlib import suppress

from app.errors import RecordError

_RANDOM_BITS = 32  # the lowest of a UUIDv7; the bits above them are its counter and its time

_lock = threading.Lock()
_latest_id = uuid.NIL


def generate_id() -> uuid.UUID:
    """Return a UUIDv7 greater than every id that this process has generated, or read in `read_latest_id`."""
    global _latest_id
    with _lock:
        new_id = uuid.uuid7()
        if new_id <= _latest_id:
            counter = (_latest_id.int >> _RANDOM_BITS) + 1
            new_id = uuid.UUID(int=counter << _RANDOM_BITS | secrets.randbits(_RANDOM_BITS))
        _latest_id = new_id
        return new_id


def read_latest_id() -> None:
    """Make `generate_id` continue after the ids in the station's record."""
    global _latest_id
    import sqlalchemy as sa  # the window imports this module before it shows

    from app.records import schema
    from app.records.database import opened

    tables = schema.runs, schema.rolls, schema.items, schema.pieces, schema.failures
    with suppress(RecordError), opened() as connection:  # the recorder reports an unusable record
        stored_ids = [connection.scalar(sa.select(table.c.id).order_by(table.c.id.desc()).limit(1)) for table in tables]
        with _lock:
            _latest_id = max([_latest_id, *filter(None, stored_ids)])

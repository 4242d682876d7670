"""The tables of the record. A change here needs a migration and a new `FORMAT`: see CONTRIBUTING.md.

Keys are UUIDv7 from `ids.generate_id`, so their order is the order of events. Times are UTC.
"""

import uuid
from collections.abc import Collection
from dataclasses import fields
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from app.detections import Box
from app.pieces.record import COUNTS
from app.roll.record import RollDetails

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

FORMAT = "2"
DETAILS = tuple(field.name for field in fields(RollDetails))
CORNERS = "x1", "y1", "x2", "y2"

metadata = sa.MetaData()


def corners_of(box: Box) -> dict[str, float]:
    return dict(zip(CORNERS, box, strict=True))


def create(connection: sa.Connection, tables: sa.MetaData) -> None:
    """In an empty database."""
    tables.create_all(connection, checkfirst=False)
    version.create(connection)
    connection.execute(version.insert(), {"version_num": FORMAT})


def stored_format(connection: sa.Connection) -> str | None:
    """None for an empty database."""
    return connection.scalar(version.select()) if sa.inspect(connection).has_table(version.name) else None


def overwriting(insert: sqlite.Insert | postgresql.Insert, keeping: Collection[str] = ()) -> sa.Insert:
    """A row whose key is there already takes the old one's place, but for the columns in `keeping`."""
    changing = (column.name for column in insert.table.c if not (column.primary_key or column.name in keeping))
    values = {name: insert.excluded[name] for name in changing}
    return insert.on_conflict_do_update(index_elements=insert.table.primary_key, set_=values)


def _table(name: str, *parts: sa.Column[Any] | sa.Index) -> sa.Table:
    return sa.Table(name, metadata, sa.Column("id", sa.Uuid, primary_key=True), *parts)


def _of(table: str, nullable: bool = False) -> sa.Column[uuid.UUID]:
    return sa.Column(f"{table[:-1]}_id", sa.Uuid, sa.ForeignKey(f"{table}.id"), nullable=nullable, index=True)


def _needed(kind: type[sa.types.TypeEngine[Any]], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _optional(kind: type[sa.types.TypeEngine[Any]], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names]


version = sa.Table("alembic_version", sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True))

runs = _table(
    "runs",
    *_needed(sa.DateTime, "started"),
    *_optional(sa.DateTime, "ended"),  # null after a crash
    *_needed(sa.Text, "folder"),
    *_needed(sa.JSON, "setup"),
)
rolls = _table(
    "rolls",
    *_needed(sa.DateTime, "started"),
    *_needed(sa.Boolean, "demo", "stills"),
    *_needed(sa.Text, *DETAILS),
    *_needed(sa.JSON, "rules", "labels"),
    # The rest, and `tallies`, repeat what the other tables give, so that History need not read every defect.
    *_optional(sa.Double, "length_m", "area_m2"),
    *_optional(sa.Integer, "points", "defects", "unreviewed"),
    *_optional(sa.Text, "verdict"),
    sa.Index("ix_rolls_name", "name", "lot", "id"),
    sa.Index("ix_rolls_started", "started"),
)
tallies = sa.Table(
    "tallies",
    metadata,
    sa.Column("roll_id", sa.Uuid, sa.ForeignKey("rolls.id"), primary_key=True),
    sa.Column("class_name", sa.Text, primary_key=True),
    *_needed(sa.Integer, "defects", "points"),
    sqlite_with_rowid=False,
)
batches = sa.Table(  # marks a row of `rolls` as piece work, whose `tallies` are of first inspections only
    "batches",
    metadata,
    sa.Column("roll_id", sa.Uuid, sa.ForeignKey("rolls.id"), primary_key=True),
    _of("runs"),
    *_needed(sa.JSON, "rules"),
    *_needed(sa.Integer, *COUNTS),  # the sums of its pieces, so that History need not read every piece
    sqlite_with_rowid=False,
)
pieces = _table(
    "pieces",
    _of("rolls"),
    *_needed(sa.Integer, "number"),  # within its run
    *_needed(sa.DateTime, "started"),
    *_needed(sa.Text, "name"),
    *_needed(sa.Boolean, "recheck"),
    *_needed(sa.Integer, "views"),  # that it needs
    # The rest repeats what its items and their defects give.
    *_needed(sa.Text, "verdict"),
    *_needed(sa.Integer, "views_missed", "defects", "unreviewed"),
    sa.Index("ix_pieces_name", "name"),
)
items = _table(
    "items",
    _of("runs"),
    _of("rolls"),
    *_needed(sa.Text, "source", "kind"),
    *_needed(sa.Integer, "width", "height"),
    *_needed(sa.Double, "scale"),
    *_optional(sa.Integer, "page", "frames"),
    *_optional(sa.Text, "annotated"),  # within the run's folder
    *_optional(sa.Double, "mm_per_pixel", "start_m"),
    *_optional(sa.JSON, "course"),  # of a video or live item: the fields of `Course`
    *_optional(sa.Boolean, "closed"),
    _of("pieces", nullable=True),
)
defects = _table(
    "defects",
    _of("items"),
    *_needed(sa.Integer, "number"),  # within its roll
    *_needed(sa.Text, "class_name"),
    *_needed(sa.Double, "score", *CORNERS),
    *_needed(sa.Boolean, "by_operator", "withdrawn"),
    *_optional(sa.Integer, "frame"),
    *_optional(sa.Double, "seconds", "origin_x", "origin_y", "left_px", "inset_px", "evidence_x", "evidence_y"),
    *_optional(sa.Text, "evidence"),  # within the run's folder
)
reviews = _table(  # only ever appended to; each row holds the defect as that review left it
    "reviews",
    _of("defects"),
    *_needed(sa.Integer, "step"),
    *_needed(sa.DateTime, "at"),
    *_needed(sa.Text, "who", "state", "class_name"),
    *_optional(sa.Double, *CORNERS),  # null where the box is still the model's
)
changes = _table(  # to a roll's details or rules or, without a roll, to the station
    "changes", _of("rolls", nullable=True), *_needed(sa.DateTime, "at"), *_needed(sa.Text, "who", "what")
)
failures = _table("failures", _of("runs"), *_needed(sa.Text, "source", "reason"))
thresholds = _table(
    "thresholds",
    _of("runs"),
    *_needed(sa.DateTime, "at"),
    *_needed(sa.Text, "who"),
    *_needed(sa.Integer, "from_item", "from_frame"),
    *_needed(sa.JSON, "confidence"),
    *_needed(sa.Double, "iou"),
)
alarms = _table(  # written apart from the run's own rows, and perhaps before them, so it has no foreign keys
    "alarms",
    sa.Column("run_id", sa.Uuid, nullable=False, index=True),
    sa.Column("roll_id", sa.Uuid, index=True),
    *_needed(sa.DateTime, "at"),
    *_needed(sa.Text, "rule", "what"),
    *_needed(sa.Boolean, "live"),  # it speaks of the machine, not of a file or the demo
    sa.Column("stop", sa.Text, index=True),  # "due" until the machine has it, then "sent"
    *_optional(sa.DateTime, "stop_sent"),
    sa.Column("acknowledged", sa.DateTime, index=True),
    *_optional(sa.Text, "acknowledged_by"),
)
RECORD_TABLES = tuple(metadata.sorted_tables)  # parents first; the tables below are the station's own bookkeeping

outbox = sa.Table(  # events that the MQTT broker may not have yet
    "outbox",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    *_needed(sa.JSON, "event"),
    sqlite_autoincrement=True,
)
unsent = sa.Table(  # rows that the plant's database does not have as they stand; see app/plant/journal.py
    "unsent",
    metadata,
    sa.Column("table_name", sa.Text, primary_key=True),
    sa.Column("row_id", sa.Uuid, primary_key=True),
    *_needed(sa.BigInteger, "stamp"),  # new with each change
    sqlite_with_rowid=False,
)
revisions = sa.Table("revisions", metadata, *_needed(sa.BigInteger, "confirmed", "attempted"))  # one row, once synced


def _current_defects() -> sa.Select[Any]:
    earlier = reviews.alias()
    last_step = sa.select(sa.func.max(earlier.c.step)).where(earlier.c.defect_id == defects.c.id).scalar_subquery()
    reviewed = ("class_name", *CORNERS)
    return (
        sa.select(
            *(column for column in defects.c if column.name not in reviewed),
            *(sa.func.coalesce(reviews.c[name], defects.c[name]).label(name) for name in reviewed),
            defects.c.class_name.label("found_as"),
            sa.func.coalesce(reviews.c.state, "new").label("state"),
            reviews.c.who.label("reviewer"),
            reviews.c.at.label("reviewed"),
        )
        .select_from(items.join(defects))
        .outerjoin(reviews, (reviews.c.defect_id == defects.c.id) & (reviews.c.step == last_step))
        .where(~defects.c.withdrawn)
    )


current_defects = _current_defects()  # as their latest reviews left them; joined to `items`

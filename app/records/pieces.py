"""Reads pieces from the record, and keeps their verdicts and their batch's sums there true.

A batch is filed like a run's still pictures, so Review works on it as it does on them.
"""

import uuid
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from app.pieces.record import COUNTS, PIECE_DETAILS, Batch, Piece, PieceFigures
from app.pieces.rules import PieceRules
from app.records import schema
from app.records.schema import batches, items, pieces, rolls, tallies

_SUMS = [sa.func.coalesce(sa.func.sum(batches.c[name]), 0) for name in COUNTS]  # the fields of `PieceFigures`
_PIECE = pieces.c["number", "name", "recheck", "verdict", "defects", "views_missed"]
_JUDGED = "verdict", "views_missed", "defects", "unreviewed"


def is_piece_work(run: sa.Row[Any]) -> bool:
    return "piece_rules" in run.setup


def rules_from(stored: dict[str, Any]) -> PieceRules:
    rules = PieceRules(**stored)
    return replace(rules, reject=tuple(rules.reject))


def load_batch(connection: sa.Connection, roll_id: uuid.UUID) -> Batch | None:
    if not (sums := connection.execute(sa.select(*batches.c[COUNTS]).where(batches.c.roll_id == roll_id)).first()):
        return None
    views = connection.execute(sa.select(items.c.id, *_PIECE).join(pieces).where(items.c.roll_id == roll_id))
    return Batch(PieceFigures(*sums), {item_id: Piece(*piece) for item_id, *piece in views})


def figures_of_run(connection: sa.Connection, run_id: uuid.UUID) -> PieceFigures:
    return PieceFigures(*connection.execute(sa.select(*_SUMS).where(batches.c.run_id == run_id)).one())


def last_piece(connection: sa.Connection, run_id: uuid.UUID) -> Piece | None:
    batch = sa.select(sa.func.max(batches.c.roll_id)).where(batches.c.run_id == run_id).scalar_subquery()
    row = connection.execute(sa.select(*_PIECE).where(pieces.c.roll_id == batch).order_by(pieces.c.id.desc()).limit(1))
    return next((Piece(*each) for each in row.all()), None)


def was_judged(connection: sa.Connection, name: str, style: str, run_id: uuid.UUID, demo: bool) -> bool:
    """Whether this piece has had its first inspection. A demo knows only its own pieces."""
    known = batches.c.run_id == run_id if demo else ~rolls.c.demo
    same = pieces.c.name == name, rolls.c.article == style, pieces.c.verdict != "incomplete"
    query = sa.select(pieces.c.id).select_from(pieces.join(rolls).join(batches)).where(*same, known)
    return connection.scalar(query.limit(1)) is not None


def count_as_first_inspections(connection: sa.Connection, piece_ids: Collection[uuid.UUID]) -> set[uuid.UUID]:
    """Turn these re-checks into first inspections, commit, and return the ids of their batches."""
    batch_ids: set[uuid.UUID] = set()
    for piece_id in piece_ids:
        update = pieces.update().where(pieces.c.id == piece_id).values(recheck=False)
        batch_ids.update(connection.scalars(update.returning(pieces.c.roll_id)))
    for batch_id in batch_ids:
        sum_up(connection, batch_id)
    connection.commit()
    return batch_ids


def piece_rows(connection: sa.Connection, *terms: sa.ColumnElement[bool]) -> Iterator[dict[str, Any]]:
    """Oldest first, as result files and spreadsheets list them. `terms` choose among `rolls` and `batches`."""
    query = sa.select(
        *(pieces.c.number, pieces.c.name.label("id"), pieces.c.started),
        *(rolls.c[key].label(word) for word, key in PIECE_DETAILS.items()),
        *pieces.c["recheck", "verdict", "defects", "unreviewed", "views_missed"],
    )
    query = query.select_from(batches.join(rolls).join(pieces)).where(*terms)
    return (row._asdict() for row in connection.execute(query.order_by(batches.c.roll_id, pieces.c.number)))


def sum_up(connection: sa.Connection, roll_id: uuid.UUID, since: uuid.UUID | None = None) -> bool:
    """Judges a batch's pieces afresh, or those from `since` on. False if it is no batch. The caller commits."""
    batch = batches.c.roll_id == roll_id
    # A write comes first, so that a run and a review cannot each sum up what the other is changing.
    if not connection.execute(batches.update().where(batch).values(rules=batches.c.rules)).rowcount:
        return False
    rules = rules_from(connection.execute(sa.select(batches.c.rules).where(batch)).scalar_one())
    _judge(connection, rules, sa.and_(pieces.c.roll_id == roll_id, pieces.c.id >= (since or uuid.NIL)))

    first, own = ~pieces.c.recheck, pieces.c.roll_id == roll_id
    sums = sa.select(
        *(sa.func.count().filter(first, pieces.c.verdict == word) for word in ("pass", "rework", "reject")),
        sa.func.count().filter(first, pieces.c.verdict == "incomplete"),
        sa.func.coalesce(sa.func.sum(pieces.c.defects).filter(first), 0),
        sa.func.count().filter(pieces.c.recheck),
        sa.func.coalesce(sa.func.sum(pieces.c.unreviewed), 0),
    )
    counts = dict(zip(COUNTS, connection.execute(sums.where(own)).one(), strict=True))
    connection.execute(batches.update().where(batch), counts)

    counted = _standing_defects(own & first).subquery().c
    by_class = sa.select(sa.literal(roll_id, sa.Uuid), counted.class_name, sa.func.count(), sa.literal(0))
    connection.execute(tallies.delete().where(tallies.c.roll_id == roll_id))
    connection.execute(tallies.insert().from_select(list(tallies.c), by_class.group_by(counted.class_name)))
    return True


def _standing_defects(of_pieces: sa.ColumnElement[bool]) -> sa.Select[Any]:
    query = schema.current_defects.add_columns(items.c.piece_id)
    chosen = items.c.piece_id.in_(sa.select(pieces.c.id).where(of_pieces))
    return query.where(chosen, query.selected_columns.state != "rejected")


def _judge(connection: sa.Connection, rules: PieceRules, chosen: sa.ColumnElement[bool]) -> None:
    found = defaultdict[uuid.UUID, list[sa.Row[Any]]](list)
    for defect in connection.execute(_standing_defects(chosen)):
        found[defect.piece_id].append(defect)
    inspected = sa.select(sa.func.count()).where(items.c.piece_id == pieces.c.id).scalar_subquery()
    query = sa.select(pieces.c.id, pieces.c.views - inspected, *pieces.c[_JUDGED]).where(chosen)
    changed = []
    for piece_id, missed, *before in connection.execute(query):
        defects = found[piece_id]
        verdict = rules.verdict([defect.class_name for defect in defects], missed)
        if (now := [verdict, missed, len(defects), sum(each.state == "new" for each in defects)]) != before:
            changed.append({"piece": piece_id} | dict(zip(_JUDGED, now, strict=True)))
    if changed:
        connection.execute(pieces.update().where(pieces.c.id == sa.bindparam("piece")), changed)

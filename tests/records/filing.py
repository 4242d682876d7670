"""Rolls on record with the summaries that History reads, and runs of real pictures."""

import uuid

import cv2

from app.records import schema
from app.records.database import opened
from app.records.reviews import Decision, addition_at, store
from app.records.rolls import reassess
from app.roll.record import RollDetails
from tests.reports.mill import cloth_with_a_spot


def filed(mill, name="R1", *defects, started=None, **facts):
    """100 m of 1500 mm. Unless told otherwise it has a hole of 4 points, and two stains of 2 each."""
    roll_id = mill.roll(name, *defects, **facts)
    if started:
        mill.connection.execute(schema.rolls.update().where(schema.rolls.c.id == roll_id), {"started": started})
    return summed_up(mill, roll_id)


def filed_stills(mill, folder, details=None):
    """a.png has a hole, and b.png no defect."""
    for name in "ab":
        cv2.imwrite(str(folder / f"{name}.png"), cloth_with_a_spot())
    roll_id = mill.stills(folder / "a.png")
    clean = {"source": str(folder / "b.png"), "kind": "picture", "width": 200, "height": 200, "scale": 1}
    mill.store(schema.items, run_id=mill.run.run_id, roll_id=roll_id, **clean)
    mill.connection.execute(schema.rolls.update().where(schema.rolls.c.id == roll_id), vars(details or RollDetails()))
    return summed_up(mill, roll_id)


def crowded(mill, count):
    """A roll with this many stains, none of them with a picture."""
    roll_id = mill.roll("crowded", ())
    same = {"item_id": mill.loaded(roll_id).passes[0].id, "class_name": "stain", "score": 0.5}
    same |= {"by_operator": False, "withdrawn": False, "x1": 300, "x2": 310}
    rows = [same | {"id": uuid.uuid7(), "number": n, "y1": 20 * n, "y2": 20 * n + 10} for n in range(1, count + 1)]
    mill.connection.execute(schema.defects.insert(), rows)
    return summed_up(mill, roll_id)


def summed_up(mill, roll_id):
    reassess(mill.connection, roll_id)
    mill.connection.commit()
    return roll_id


def review(connection, roll, entries, who, state, class_name=None, box=None):
    return store(connection, roll.id, [Decision(entry.id, who, state, class_name, box) for entry in entries])


def add_at(connection, roll, *addition):
    return store(connection, roll.id, [addition_at(roll, *addition)])


def recorded(table):
    with opened() as connection:
        return connection.execute(table.select().order_by(*table.primary_key)).all()

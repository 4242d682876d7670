"""How long History takes to answer with a million defects on rolls and as many on pieces.

Run `python -m benchmarks.history`.
"""

import json
import random
import statistics
import tempfile
import time
import uuid
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from datetime import timedelta
from functools import partial
from pathlib import Path

import sqlalchemy as sa

from app.pieces.record import PieceFigures
from app.records import schema
from app.records.database import now, opened
from app.records.history import Search, find
from app.records.piece_history import find_pieces
from app.records.pieces import sum_up, was_judged
from app.records.reviews import log_of
from app.records.rolls import load_roll
from app.roll.assessment import assess
from app.roll.record import Course, RollDetails
from app.roll.rules import Rules

ROLLS, DEFECTS_A_ROLL, ROLLS_A_LOT, LOOMS = 20_000, 50, 20, 40
CLASSES = "hole", "stain", "warp", "weft", "foreign", "abrasion"
BATCHES, PIECES_A_BATCH = 10_000, 100
REPEATS = 5

# Made inside SQLite, since a million rows take a minute to pass through Python.
_DEFECTS = f"""
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {DEFECTS_A_ROLL})
INSERT INTO defects (id, item_id, number, class_name, score, x1, y1, x2, y2, by_operator, withdrawn)
SELECT printf('%s%04x', substr(items.id, 1, 28), n), items.id, n, json_extract(?, printf('$[%d]', n % {len(CLASSES)})),
       0.8, 700, 1900 * n, 720, 1900 * n + 20, 0, 0
FROM items CROSS JOIN numbers
"""
_PIECES = f"""
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {PIECES_A_BATCH})
INSERT INTO pieces (id, roll_id, number, started, name, recheck, views, verdict, views_missed, defects, unreviewed)
SELECT printf('%s%04x', substr(id, 1, 28), n), id, n, started, printf('%d-%d', rolls.rowid, n), 0, 1, 'rework', 0, 1, 1
FROM rolls CROSS JOIN numbers WHERE stills
"""
_VIEWS = """
INSERT INTO items (id, run_id, roll_id, piece_id, source, kind, width, height, scale)
SELECT id, run_id, roll_id, id, '', 'picture', 1600, 1000, 1 FROM pieces JOIN batches USING (roll_id)
"""
_PIECE_DEFECTS = """
INSERT INTO defects (id, item_id, number, class_name, score, x1, y1, x2, y2, by_operator, withdrawn)
SELECT id, id, number, 'stitch', 0.8, 700, 500, 720, 520, 0, 0 FROM pieces
"""


def build(connection: sa.Connection, count: int = ROLLS) -> uuid.UUID:
    """A year of rolls, each from a run of its own, one in fifty of them inspected twice. Returns one of them."""
    chance, began = random.Random(1), now() - timedelta(days=365)
    course = asdict(Course("measured", 1, True, 99_000, 0, 100_000, 1600, 1500, 1500, ()))
    counts = Counter(CLASSES[number % len(CLASSES)] for number in range(1, DEFECTS_A_ROLL + 1))
    same = {"demo": False, "stills": False, "rules": Rules().as_keys(), "labels": {name: name for name in CLASSES}}
    same |= {"length_m": 100, "area_m2": 150, "defects": DEFECTS_A_ROLL, "unreviewed": DEFECTS_A_ROLL}
    film = {"source": "0", "kind": "live", "width": 1600, "height": 1000, "scale": 1}
    film |= {"mm_per_pixel": 1, "start_m": 0, "course": course, "closed": True}
    runs, rolls, items, tallies = [], [], [], []
    for index in range(count):
        run_id, roll_id, points = uuid.uuid7(), uuid.uuid7(), chance.randrange(50, 80)
        started = began + index * (timedelta(365) / count)
        runs.append({"id": run_id, "started": started, "ended": started, "folder": "", "setup": {}})
        details = RollDetails(
            *(f"R{index - (index % 50 == 1):05}", f"Twill {chance.randrange(30)}", f"L{index // ROLLS_A_LOT:04}"),
            *(f"Loom {chance.randrange(LOOMS)}", chance.choice("ABC"), chance.choice(("Ayşe", "Li Wei", "Marta"))),
        )
        graded = {"points": points, "verdict": "fail" if points > 71 else "pass"}
        rolls.append(same | graded | asdict(details) | {"id": roll_id, "started": started})
        items.append(film | {"id": uuid.UUID(int=index << 16), "run_id": run_id, "roll_id": roll_id})
        tallies += [{"roll_id": roll_id, "class_name": name, "defects": n, "points": n} for name, n in counts.items()]
    for table, rows in ((schema.runs, runs), (schema.rolls, rolls), (schema.items, items), (schema.tallies, tallies)):
        connection.execute(table.insert(), rows)
    connection.exec_driver_sql(_DEFECTS, (json.dumps(CLASSES),))
    connection.commit()
    return roll_id


def build_pieces(connection: sa.Connection) -> uuid.UUID:
    """A year of batches, with a defect on every piece. Returns one of them."""
    chance, began = random.Random(1), now() - timedelta(days=365)
    same = {"demo": False, "stills": True, "rules": {}, "labels": {"stitch": "stitch"}}
    figures = asdict(PieceFigures(rework=PIECES_A_BATCH, defects=PIECES_A_BATCH, unreviewed=PIECES_A_BATCH))
    run_id, rolls, batches, tallies = connection.scalar(sa.select(schema.runs.c.id)), [], [], []
    for index in range(BATCHES):
        roll_id, started = uuid.UUID(int=(ROLLS + index) << 16), began + index * (timedelta(365) / BATCHES)
        details = RollDetails("", f"Shirt {chance.randrange(200)}", "", str(chance.randrange(20)), chance.choice("ABC"))
        rolls.append(same | asdict(details) | {"id": roll_id, "started": started})
        batches.append(figures | {"roll_id": roll_id, "run_id": run_id, "rules": {"views": 1}})
        tallies.append({"roll_id": roll_id, "class_name": "stitch", "defects": PIECES_A_BATCH, "points": 0})
    for table, rows in ((schema.rolls, rolls), (schema.batches, batches), (schema.tallies, tallies)):
        connection.execute(table.insert(), rows)
    for statement in (_PIECES, _VIEWS, _PIECE_DEFECTS):
        connection.exec_driver_sql(statement)
    connection.commit()
    return roll_id


def open_roll(connection: sa.Connection, roll_id: uuid.UUID) -> None:
    log_of(connection, roll_id, assess(load_roll(connection, roll_id)).roll.labels)


def timed(file: Path, work: Callable[[sa.Connection], object]) -> tuple[float, float]:
    """Median seconds on the clock and of the processor. Each try connects anew, as the page does."""
    walls, processors = [], []
    for _ in range(REPEATS):
        wall, processor = time.perf_counter(), time.process_time()
        with opened(file) as connection:
            work(connection)
        walls.append(time.perf_counter() - wall)
        processors.append(time.process_time() - processor)
    return statistics.median(walls), statistics.median(processors)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with opened(file := Path(folder, "records.sqlite")) as connection:
            roll_id, batch_id = build(connection), build_pieces(connection)
            defects = connection.scalar(sa.select(sa.func.count()).select_from(schema.defects))
        pieces, megabytes = BATCHES * PIECES_A_BATCH, file.stat().st_size / 1e6
        print(f"{ROLLS:,} rolls, {pieces:,} pieces, {defects:,} defects, {megabytes:.0f} MB")
        cases: dict[str, Callable[[sa.Connection], object]] = {
            "everything, by loom": partial(find, search=Search()),
            "everything, by lot": partial(find, search=Search(), by="lot"),
            "the last page": partial(find, search=Search(), page=99),
            "one roll's id": partial(find, search=Search("r12345")),
            "a word in every roll": partial(find, search=Search("twill")),
            "the last 30 days": partial(find, search=Search(first_day=now().date() - timedelta(30))),
            "failed rolls": partial(find, search=Search(verdict="fail")),
            "one class": partial(find, search=Search(class_name="hole")),
            "words, verdict and class": partial(find, search=Search("ayşe twill", verdict="pass", class_name="hole")),
            "opening a roll": partial(open_roll, roll_id=roll_id),
            "every piece": partial(find_pieces, search=Search()),
            "pieces of a style": partial(find_pieces, search=Search("shirt 17")),
            "pieces of 30 days": partial(find_pieces, search=Search(first_day=now().date() - timedelta(30))),
            "opening a batch": partial(open_roll, roll_id=batch_id),
            "judging a batch afresh": partial(sum_up, roll_id=batch_id),
            "knowing a scanned id": partial(was_judged, name="25000-7", style="Shirt 1", run_id=batch_id, demo=False),
        }
        for name, work in cases.items():
            print("{:26}{:7.3f} s{:9.3f} s of the processor".format(name, *timed(file, work)))


if __name__ == "__main__":
    main()

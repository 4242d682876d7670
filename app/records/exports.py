"""The result files of a run, streamed from the database so that memory does not grow with the run."""

import itertools
import json
import uuid
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TextIO

import sqlalchemy as sa

from app.errors import writing_to
from app.records import schema
from app.records.extract import write_extract
from app.records.failures import failures_of
from app.records.heat_pictures import saved_heat_maps
from app.records.locked_files import defer_locked_files
from app.records.pieces import figures_of_run, is_piece_work, piece_rows
from app.records.reel import saved_parts
from app.records.rolls import course_of, load_roll, runs_of_roll, thresholds_of
from app.records.run_folder import own_folder
from app.records.text_files import csv_file, text_file
from app.roll.assessment import Assessment, Placed, assess

RESULTS_FILE, DEFECTS_FILE = "results.json", "defects.csv"
_ON_A_ROLL = ("id", "frame", "at_m", "size_mm", "points")


def write_exports(connection: sa.Connection, run_id: uuid.UUID, folder: Path) -> None:
    """Raise LockedFileError for the files that another program holds open, after writing the others."""
    with writing_to(folder), defer_locked_files() as locked_files:
        with locked_files.collect(), csv_file(folder / DEFECTS_FILE) as write_row:  # noqa: SIM117
            with locked_files.collect(), text_file(folder / RESULTS_FILE) as results:
                _write_results(connection, run_id, folder, results, write_row)
        with locked_files.collect():
            write_extract(connection, run_id, folder)


def _write_results(
    connection: sa.Connection,
    run_id: uuid.UUID,
    folder: Path,
    results: TextIO,
    write_row: Callable[[Iterable[object]], object],
) -> None:
    run = connection.execute(schema.runs.select().where(schema.runs.c.id == run_id)).one()
    counts = Counter[str]()

    def tallied(item: dict[str, Any]) -> dict[str, Any]:
        for defect in item["defects"]:
            counts[name := defect["class"]] += 1
            where, label = (item["source"], item.get("page")), run.setup["labels"].get(name, name)
            places = [item["piece"]] if "piece" in item else map(defect.get, _ON_A_ROLL)
            write_row([*where, name, label, defect["score"], *defect["box"], *places])
        item |= _video_parts(folder, item.get("annotated"))
        return item | saved_heat_maps(folder, item.get("annotated"), run.setup["labels"])

    last_columns = ("piece",) if is_piece_work(run) else _ON_A_ROLL
    write_row(["source", "page", "class", "label", "score", *schema.CORNERS, *last_columns])
    head = {"run_dir": str(folder), "run_id": str(run.id), "started": run.started, **run.setup}
    results.write(_json(head | {"thresholds": _thresholds(connection, run_id)}).removesuffix("}"))
    lists: dict[str, Iterator[dict[str, Any]]] = {
        "items": map(tallied, _items(connection, run.id)),
        "failed": map(asdict, failures_of(connection, run)),
    }
    if is_piece_work(run):
        results.write(f',\n "figures": {_json(figures_of_run(connection, run.id).as_keys())}')
        lists["pieces"] = piece_rows(connection, schema.batches.c.run_id == run.id)
    for key, entries in lists.items():
        results.write(f',\n "{key}": [')
        results.writelines(f"{',' * bool(index)}\n  {_json(entry)}" for index, entry in enumerate(entries))
        results.write("]")
    results.write(f',\n "counts": {_json(dict(sorted(counts.items())))}}}\n')


def refresh_exports(connection: sa.Connection, roll_id: uuid.UUID) -> None:
    """After a review. A run folder that has been moved or deleted is left alone."""
    with defer_locked_files() as locked_files:
        for run in runs_of_roll(connection, roll_id):
            if folder := own_folder(run):
                with locked_files.collect():
                    write_exports(connection, run.id, folder)


def rounded(value: float | None, digits: int) -> float | None:
    return value and round(value, digits)


def _thresholds(connection: sa.Connection, run_id: uuid.UUID) -> list[dict[str, Any]]:
    rows = thresholds_of(connection, run_id)
    return [{key: value for key, value in row._asdict().items() if key not in ("id", "run_id")} for row in rows]


def _items(connection: sa.Connection, run_id: uuid.UUID) -> Iterator[dict[str, Any]]:
    of_run = schema.items.c.run_id == run_id
    query = schema.current_defects.where(of_run).order_by(schema.items.c.id, schema.defects.c.number)
    groups = ((key, list(rows)) for key, rows in itertools.groupby(connection.execute(query), lambda row: row.item_id))
    waiting = next(groups, None)
    listed = sa.select(schema.items, schema.pieces.c.number.label("piece")).outerjoin(schema.pieces)
    for row in connection.execute(listed.where(of_run).order_by(schema.items.c.id)):
        defects: list[sa.Row[Any]] = []
        if waiting and waiting[0] == row.id:
            defects, waiting = waiting[1], next(groups, None)
        keys = ("source", "page", "width", "height", "scale", "mm_per_pixel", "frames", "annotated", "piece")
        item = {key: value for key in keys if (value := getattr(row, key)) is not None}
        described = [(defect, _defect(defect)) for defect in defects]
        if row.kind != "picture":
            assessment = assess(load_roll(connection, row.roll_id))
            item |= _roll(row, assessment)
            placed = {each.entry.id: each for each in assessment.placed}
            described = [(d, facts | _on_roll(d, placed[d.id], item)) for d, facts in described if d.id in placed]
        item["defects"] = [facts for defect, facts in described if defect.state != "rejected"]
        if rejected := [facts for defect, facts in described if defect.state == "rejected"]:
            item["rejected"] = rejected
        yield item


def _video_parts(folder: Path, annotated: str | None) -> dict[str, Any]:
    if not (annotated and annotated.endswith(".mp4")):
        return {}
    parts = [part.relative_to(folder).as_posix() for part in saved_parts(folder / annotated)]
    return {"annotated_parts": parts} if parts != [annotated] else {}


def _defect(row: sa.Row[Any]) -> dict[str, Any]:
    facts = {"class": row.class_name, "score": round(row.score, 4), "box": _box(row)}
    return (
        facts
        | ({"review": row.state} if row.state != "new" else {})
        | ({"by_operator": True} if row.by_operator else {})
    )


def _box(row: sa.Row[Any], x: float = 0, y: float = 0) -> list[float]:
    return [round(edge, 1) for edge in (row.x1 - x, row.y1 - y, row.x2 - x, row.y2 - y)]


def _roll(row: sa.Row[Any], assessment: Assessment) -> dict[str, Any]:
    course, result = course_of(row.course), assessment.grade
    facts: dict[str, Any] = {
        "roll": asdict(assessment.roll.details),
        "motion": course.motion,
        "axis": None if course.axis is None else "xy"[course.axis],
        "travel_px": None if course.motion == "unknown" else round(course.travel_px, 1),
    }
    if not (assessment.calibrated and result):
        return facts
    return facts | {
        "length_m": round(assessment.length_m, 3) if assessment.travelled else None,
        "length_known": assessment.is_length_known,
        "cloth_width_mm": rounded(assessment.width_mm, 1),
        "least_width_mm": rounded(assessment.least_width_mm, 1),
        "uninspected": [[round(span.from_m, 3), round(span.to_m, 3)] for span in assessment.uninspected],
        "grade": {
            "points": result.points,
            "per_100_m2": rounded(result.per_100_m2, 2),
            "per_100_yd2": rounded(result.per_100_yd2, 2),
            "verdict": result.verdict,
            "provisional": assessment.unreviewed > 0,
            "reasons": result.reasons,
        },
    }


def _on_roll(row: sa.Row[Any], placed: Placed, item: dict[str, Any]) -> dict[str, Any]:
    facts = {"id": row.number, "frame": row.frame} | ({"repeat": True} if placed.repeat else {})
    if item["travel_px"] is None:
        facts["box"] = _box(row, row.origin_x or 0, row.origin_y or 0)
    if "grade" in item and (flaw := placed.flaw):
        facts |= {"at_m": round(flaw.at_m, 3), "size_mm": round(flaw.size_mm, 1), "points": placed.points}
    return facts


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=_as_time)


def _as_time(value: datetime) -> str:
    return value.replace(tzinfo=UTC).isoformat(timespec="seconds")

"""Rolls put on record without a camera or a model, and their reports read back."""

import csv
import uuid
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import openpyxl
import pypdf
import sqlalchemy as sa

from app.records import schema
from app.records.database import now
from app.records.rolls import load_roll
from app.records.run_folder import RunFolder
from app.reports.writing import write_roll_reports
from app.roll.record import Course, Gap, RollDetails
from app.roll.rules import Rules

LABELS = {"hole": "hole", "stain": "oil stain"}
THRESHOLDS = {"confidence": {"hole": 0.25, "stain": 0.3}, "iou": 0.45}
DEFECTS = ("hole", 1000), ("stain", 5000), ("stain", 20_000)  # with where they start, in pixels; each 50 long
SETUP = {"version": "1", "config": "C:\\mill\\denim.yaml", "model": "prc-test", "weights": "/w/fabric", "device": "CPU"}


@dataclass
class Mill:
    connection: sa.Connection
    parent: Path

    def store(self, table, **row):
        row = {"id": uuid.uuid7()} | row
        self.connection.execute(table.insert(), row)
        self.connection.commit()
        return row["id"]

    def begin_run(self, ended=True):
        self.run = RunFolder.create(self.parent, (), "all")
        setup = SETUP | {"labels": LABELS, "config_thresholds": THRESHOLDS, "smallest_defect_mm": 3}
        facts = {"started": now(), "ended": now() if ended else None, "folder": str(self.run.path), "setup": setup}
        self.store(schema.runs, id=self.run.run_id, **facts)

    def roll(self, name="R1", defects=DEFECTS, *, mm=2, crashed=False, same_run=False, course=None, **facts):
        """At 2 mm a pixel it is 100 m of 1500 mm."""
        if not same_run:
            self.begin_run(ended=not crashed)
        roll_id = self._new_roll(name, stills=False, **facts)
        whole = asdict(Course("measured", 1, True, 50_000, 0, 50_000, 800, 750, 740, ())) | (course or {})
        filmed = {"mm_per_pixel": mm, "start_m": 0, "course": whole, "closed": not crashed}
        item_id = self._new_item(roll_id, "frame-3.mp4", "video", **filmed)
        for number, (kind, y) in enumerate(defects, 1):
            evidence = self.run.save_evidence(f"{item_id}-{number}", cloth_with_a_spot(number))
            self._new_defect(item_id, number, kind, 260, y - 100, evidence=evidence, evidence_x=260, evidence_y=y - 100)
        return roll_id

    def stills(self, source, annotated=None):
        self.begin_run()
        roll_id = self._new_roll("", stills=True)
        self._new_defect(self._new_item(roll_id, str(source), "picture", annotated=annotated), 1, "hole", 0, 0)
        return roll_id

    def set_thresholds(self, who, item, frame, **confidence):
        when = {"run_id": self.run.run_id, "at": now(), "who": who, "from_item": item, "from_frame": frame}
        self.store(schema.thresholds, **when, confidence=THRESHOLDS["confidence"] | confidence, iou=0.45)

    def loaded(self, roll_id):
        return load_roll(self.connection, roll_id)

    def report(self, roll_id, folder=None):
        return Report(write_roll_reports(self.connection, roll_id, folder))

    def _new_roll(self, name, stills, demo=False, rules=None, **details):
        facts = {"rules": (rules or Rules()).as_keys(), "labels": LABELS, **asdict(RollDetails(name, **details))}
        return self.store(schema.rolls, started=now(), demo=demo, stills=stills, **facts)

    def _new_item(self, roll_id, source, kind, **facts):
        facts |= {"source": source, "kind": kind, "width": 800, "height": 600, "scale": 1}
        return self.store(schema.items, run_id=self.run.run_id, roll_id=roll_id, **facts)

    def _new_defect(self, item_id, number, kind, x, y, **facts):
        facts |= schema.corners_of((x + 40, y + 100, x + 60, y + 150)) | {"by_operator": False, "withdrawn": False}
        self.store(schema.defects, item_id=item_id, number=number, class_name=kind, score=0.9, **facts)


def gap(from_px, to_px, reason):
    return {"gaps": [asdict(Gap(from_px, to_px, 0, reason))]}


def cloth_with_a_spot(shade=0):
    picture = np.full((200, 200, 3), (100, 140, 200 + 10 * (shade % 4)), np.uint8)
    picture[100:150, 40:60] = 0
    return picture


@dataclass
class Report:
    paths: list[Path]

    def file(self, ending):
        return next(Path(path) for path in self.paths if str(path).endswith(ending))

    def pages(self, ending=".pdf"):
        return pypdf.PdfReader(self.file(ending)).pages

    def text(self, ending=".pdf"):
        return " ".join(word for page in self.pages(ending) for word in page.extract_text().split())

    def crops(self):
        return [np.asarray(image.image) for page in self.pages() for image in page.images]

    def table(self, name):
        with self.file(f"-{name}.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def workbook(self):
        return openpyxl.load_workbook(self.file(".xlsx"))

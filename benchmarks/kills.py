"""Kills the station at random moments. Each time, the record must open and hold all but the last second.

The station is the real window, on one record that is never cleared. It prints what it shows, with the time, and the
record is judged against that. Kills also fall while it starts, recovers the last crash, and changes rolls.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from app.paths import database_file
from app.records import schema
from app.records.database import opened
from app.records.recovery import recover
from app.records.run_folder import run_id_of
from app.upkeep.backup import damage_in
from benchmarks.harness import ROOT, show

KILLS, MOST_LOST_SECONDS = 100, 1.0
LONGEST_RUN_SECONDS, ROLL_SECONDS = 5.0, 3.0
EARLY_SHARE, EARLY_SECONDS = 0.2, 3.0  # of the kills are timed from the launch, and the rest from the first frame

type Told = dict[str, Any]


@dataclass(frozen=True)
class Outcome:
    frames: int  # that it had told of
    defects: int
    lost_seconds: float  # how long before the kill it told of the first thing that the record lacks
    faults: list[str]


def station() -> None:
    from PyQt5.QtCore import QTimer

    from app.events import DefectEvent, Event, Graded, Inspected, Started
    from benchmarks.endless import EndlessRoll
    from ui.application import create_application
    from ui.source_choice import SourceChoice
    from ui.tally import Tally
    from ui.window import MainWindow

    take = Tally.add

    def tell(tally: Tally, event: Event) -> None:
        match event:
            case Started():
                told: Told = {"folder": str(event.folder)}
            case Inspected():
                told = {"frame": event.index}
            case DefectEvent(stage, defect):
                told = {"defect": defect.number, "state": [defect.class_name, *defect.box, stage == "withdrawn"]}
            case Graded(ended=True):
                told = {"ended": True}
            case _:
                return take(tally, event)
        print(json.dumps(told | {"at": time.time()}), flush=True)
        return take(tally, event)

    def begin() -> None:
        state.choose(SourceChoice("camera", EndlessRoll.name, lambda: [EndlessRoll(repeats=1, paced=True)]))
        state.start()

    Tally.add = tell
    application, window, rolls = create_application(), MainWindow(), QTimer()
    state = window.controller
    window.show()
    QTimer.singleShot(0, begin)
    rolls.timeout.connect(state.next_roll)
    rolls.start(round(1000 * ROLL_SECONDS))
    application.exec()


def kill_once(after_seconds: float, early: bool = False) -> Outcome:
    told: list[Told] = []
    command, filming = [sys.executable, "-m", "benchmarks.kills", "--station"], threading.Event()
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:

        def listen() -> None:
            for line in process.stdout:
                if line.endswith("\n"):
                    told.append(json.loads(line))
                if len(told) > 1:
                    filming.set()

        (listener := threading.Thread(target=listen)).start()
        came = early or filming.wait(120)
        time.sleep(after_seconds)
        alive, killed_at = process.poll() is None, time.time()
        process.kill()
        listener.join()
    faults = [] if came and alive else ["the station did not inspect"]
    faults += [damage] if (damage := database_file().exists() and damage_in(database_file())) else []
    with opened() as record:
        lost_at = _first_lost(record, told, faults) if told else None
    if (lost := max(0.0, killed_at - lost_at) if lost_at else 0.0) > MOST_LOST_SECONDS:
        faults.append(f"{lost:.2f} s were lost")
    rolls = _by_roll(told)
    defects = sum(len({each["defect"] for each in roll if "defect" in each}) for roll in rolls)
    return Outcome(sum("frame" in each for each in told), defects, lost, faults)


def _by_roll(told: list[Told]) -> list[list[Told]]:
    rolls: list[list[Told]] = [[]]
    for each in told[1:]:
        rolls[-1].append(each)
        rolls += [[]] * ("ended" in each)
    return [roll for roll in rolls if roll]


def _first_lost(record: sa.Connection, told: list[Told], faults: list[str]) -> float | None:
    run_id, lost = run_id_of(folder := Path(told[0]["folder"])), []
    items = record.execute(schema.items.select().where(schema.items.c.run_id == run_id).order_by("id")).all()
    if len(items) > len(rolls := _by_roll(told)) + 1:
        faults.append("a roll is doubled")
    lost += [roll[0]["at"] for roll in rolls[len(items) :]]
    for item, roll in zip(items, rolls, strict=False):
        rows = record.execute(schema.defects.select().where(schema.defects.c.item_id == item.id)).all()
        stored = {row.number: [row.class_name, row.x1, row.y1, row.x2, row.y2, row.withdrawn] for row in rows}
        verdict = record.scalar(sa.select(schema.rolls.c.verdict).where(schema.rolls.c.id == item.roll_id))
        faults += ["a defect is doubled"] * (len(stored) < len(rows))
        faults += ["a roll that broke off passes"] * (not item.closed and verdict == "pass")
        faults += [
            f"{row.evidence} is missing" for row in rows if row.evidence and not (folder / row.evidence).exists()
        ]
        held = {
            each["defect"]: each["at"]
            for each in roll
            if "defect" in each and each["state"] == stored.get(each["defect"])
        }
        for each in roll:
            if "frame" in each:
                kept = each["frame"] < (item.frames or 0)
            else:
                kept = item.closed if "ended" in each else each["at"] <= held.get(each["defect"], 0)
            lost += [each["at"]] * (not kept)
    return min(lost, default=None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=KILLS)
    parser.add_argument("--station", action="store_true", help=argparse.SUPPRESS)
    options, chance, outcomes = parser.parse_args(), random.Random(7), []
    if options.station:
        station()
        return 1
    with tempfile.TemporaryDirectory() as home:
        os.environ["LOOMSIGHT_HOME"] = home
        for number in range(1, options.kills + 1):
            early = chance.random() < EARLY_SHARE
            outcomes.append(
                last := kill_once(chance.uniform(0, EARLY_SECONDS if early else LONGEST_RUN_SECONDS), early)
            )
            told = f"Kill {number}: {last.frames} frames, {last.defects} defects"
            show(told, "; ".join(last.faults) or f"{last.lost_seconds:.2f} s lost")
        with opened() as record:
            recover(record)
            folders = list(record.scalars(sa.select(schema.runs.c.folder)))
        without = sum(not Path(folder, "results.json").exists() for folder in folders)
    faults = Counter(fault for each in outcomes for fault in each.faults)
    show("Frames and defects told of", f"{sum(e.frames for e in outcomes):,}, {sum(e.defects for e in outcomes):,}")
    show("The most that was lost", f"{max(each.lost_seconds for each in outcomes):.2f} s")
    show("Runs on record; of them without results.json", f"{len(folders)}; {without}")
    show("Faults", f"{faults.total()}")
    return bool(faults or without)


if __name__ == "__main__":
    sys.exit(main())

"""The doctor's checks of what the station stores."""

import os
import shutil
import tempfile
import threading
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

import sqlalchemy as sa

from app.errors import writing_to
from app.paths import database_file
from app.records.database import now, opened
from app.records.last_backup import get_restore_advice
from app.records.schema import rolls, runs
from app.secrets import secret, secrets_file
from app.sources.addresses import shown
from app.station import Station
from app.upkeep.backup import damage_in
from app.upkeep.budget import Sweeper
from app.upkeep.findings import Finding
from app.upkeep.settings import GB, UpkeepSettings, size_in_words

LEAST_FREE, LOW_FREE = 0.5 * GB, 10 * GB
CLOCK_SLACK = timedelta(minutes=1)


def disks(save_folder: Path) -> Iterator[Finding]:
    for folder in (database_file().parent, save_folder.absolute()):
        there = next(each for each in (folder, *folder.parents) if each.exists())  # a run makes the rest
        with writing_to(folder), tempfile.TemporaryFile(dir=there):
            free = shutil.disk_usage(there).free
        text = f"{size_in_words(free)} are free for {folder}."
        if free >= LOW_FREE:
            yield Finding("ok", text)
        else:
            yield Finding("failure" if free < LEAST_FREE else "warning", text, "Free some space, or set a disk budget.")


def stored(settings: UpkeepSettings, save_folder: Path) -> Iterator[Finding]:
    media = Sweeper(threading.Event()).sweep(UpkeepSettings(), save_folder)  # without a limit, it only measures
    if settings.drops_media:
        yield Finding("ok", f"Pictures and video take {size_in_words(media)}, under a disk budget.")
    else:
        yield Finding("ok", f"Pictures and video take {size_in_words(media)}. No disk budget is set, so all are kept.")
    for folder in (database_file().with_name("trainings"), *sorted(database_file().parent.glob("replaced-*"))):
        if size := sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()):
            yield Finding("ok", f"{folder} takes {size_in_words(size)}, and is never deleted by itself.")


def record() -> Iterator[Finding]:
    if not (file := database_file()).exists():
        yield Finding("ok", "Nothing has been inspected yet.")
    elif damage := damage_in(file):
        yield Finding("failure", f"{file} is damaged: {damage}.", get_restore_advice())
    else:
        with opened() as connection:
            count = connection.scalar(sa.select(sa.func.count()).where(~rolls.c.stills))
        yield Finding("ok", f"It is sound, and takes {size_in_words(file.stat().st_size)}. Rolls: {count:,}.")


def clock() -> Iterator[Finding]:
    latest = None
    if database_file().exists():
        with opened() as connection:
            latest = connection.scalar(sa.select(sa.func.max(runs.c.started)))
    if latest and latest > now() + CLOCK_SLACK:
        text = f"It says {now():%Y-%m-%d %H:%M} UTC, but a run is on record from {latest:%Y-%m-%d %H:%M} UTC."
        yield Finding("failure", text, "Set the clock, and check its battery.")
    else:
        yield Finding("ok", f"It says {datetime.now().astimezone():%Y-%m-%d %H:%M %Z}, and nothing on record is later.")


def passwords(station: Station) -> Iterator[Finding]:
    if any(shown(address) != address for address in station.camera_addresses):
        advice = "Open the window once, which moves it to the secrets file."
        yield Finding("warning", "A camera's password stands in the station file.", advice)
    if not (file := secrets_file()).exists():
        yield Finding("ok", "None is stored.")
        return
    secret("")  # raises if the file is damaged
    if os.name != "posix":
        yield Finding("ok", f"They stand in {file}. Who may read that is not checked on Windows.")
    elif file.stat().st_mode & 0o077:
        yield Finding("failure", f"Other users can read or change {file}.", "Give it the mode 600 with chmod.")
    else:
        yield Finding("ok", f"Only its owner can read {file}.")

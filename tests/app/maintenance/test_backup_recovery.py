"""A damaged record, and a backup or a restore that is killed."""

import os
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from app.paths import database_file
from app.records import schema
from app.records.database import opened
from app.station import station_file
from app.upkeep import backup, restore, restore_commit
from app.upkeep.station_checks import record as check_record
from tests.records.filing import filed, recorded
from tests.support import loomsight
from tests.upkeep.test_backup import put, state_of


class Killed(BaseException):
    pass


@pytest.fixture
def backup_path(mill, home, tmp_path):
    filed(mill)
    mill.connection.close()
    station_file().write_text("mm_per_pixel: 0.5\n")
    put(home / "collection" / "a.txt", "backed up")
    put(home / "trainings" / "first" / "plan.json", "backed up")
    return backup.back_up(tmp_path / "stick")


@pytest.mark.parametrize(
    ("offset", "content"),
    [(100, b"\xff" * 3000), (100, bytes(3996)), (3000, b"\xfe" * 900), (44, b"\0\0\0\x09"), (4096, b"\xff" * 20_000)],
    ids=["schema page", "zeroed schema", "schema text", "schema format", "tables"],
)
def test_restore_over_a_damaged_record(backup_path, home, offset, content):
    expected = state_of(home)
    with database_file().open("r+b") as file:
        file.seek(offset)
        file.write(content)
    result = loomsight("restore", backup_path)
    assert (result.status, state_of(home)) == (0, expected), result.err
    assert Path(result.out.strip(), backup.RECORD).exists()


def test_restore_over_a_record_with_invalid_schema_text(backup_path, home):
    expected = state_of(home)
    with closing(sqlite3.connect(database_file())) as connection:
        connection.executescript(
            "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = CAST(x'435245415445fffe' AS TEXT) || ' (' "
            "WHERE name = 'rolls'"
        )
    assert (loomsight("restore", backup_path).status, state_of(home)) == (0, expected)


@pytest.mark.parametrize("size", [0, 1, 60])
def test_truncated_record_is_not_replaced_and_the_last_backup_is_named(backup_path, home, tmp_path, size):
    expected = state_of(home)
    os.truncate(database_file(), size)
    for arguments in (("report", "--lot", "L1", "--out", tmp_path), ("backup", tmp_path / "later")):
        result = loomsight(*arguments)
        assert (result.status, str(backup_path) in result.err) == (1, True)
    (finding,) = check_record()
    assert (finding.level, str(backup_path) in finding.advice) == ("failure", True)
    assert database_file().stat().st_size == size
    assert (loomsight("restore", backup_path).status, state_of(home)) == (0, expected)


def test_restore_that_is_killed_at_any_step_is_all_or_nothing(backup_path, home, tmp_path, monkeypatch):
    restored_state = state_of(home)
    station_file().write_text("mm_per_pixel: 2\n")
    put(home / "collection" / "a.txt", "changed")
    put(home / "trainings" / "first" / "plan.json", "changed")
    with opened() as connection:
        connection.execute(schema.defects.update().values(score=0.01))
        connection.commit()
    previous_state = state_of(home)
    outcomes = []
    for fatal_step in count():
        copy = shutil.copytree(home, tmp_path / f"home {fatal_step}", symlinks=True)
        monkeypatch.setenv("LOOMSIGHT_HOME", str(copy))
        if not run_restore_until_killed(backup_path, fatal_step):
            break
        assert loomsight("backup", tmp_path / f"{fatal_step}.zip").status == 0  # any command repairs it
        outcomes.append([previous_state, restored_state].index(state_of(copy)))
        assert not list(copy.glob(".restoring*"))
        for replaced in copy.glob("replaced-*"):
            restore.restore(replaced)
            assert state_of(copy) == previous_state
    assert (outcomes[0], outcomes[-1], outcomes) == (0, 1, sorted(outcomes))


def run_restore_until_killed(backup_path, fatal_step):
    """Return whether the restore reached its file operation number `fatal_step`. No cleanup runs after it."""
    steps = count()

    def kill_before(function):
        def call(*args):
            if next(steps) >= fatal_step:
                raise Killed
            return function(*args)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ("write_whole", "_move", "copy_record", "_overwrite_record"):
            patch.setattr(restore_commit, name, kill_before(getattr(restore_commit, name)))
        patch.setattr(restore, "discard_staging", kill_before(restore.discard_staging))
        try:
            restore.restore(backup_path)
        except Killed:
            return True
    return False


def test_restore_that_fails_is_undone(backup_path, home, monkeypatch):
    put(home / "collection" / "a.txt", "changed")
    station_file().write_text("mm_per_pixel: 2\n")
    expected = state_of(home)

    def fail(source):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(restore_commit, "_overwrite_record", fail)
    assert loomsight("restore", backup_path).status == 1
    assert (state_of(home), list(home.glob(".restoring*"))) == (expected, [])


def test_next_backup_removes_what_a_killed_one_left(backup_path, tmp_path, monkeypatch):
    target = tmp_path / "share"
    pack = backup._pack

    def pack_and_snapshot(files, path):
        pack(files, path)
        shutil.copytree(target, tmp_path / "at the kill")

    with monkeypatch.context() as patch:
        patch.setattr(backup, "_pack", pack_and_snapshot)
        backup.back_up(target)
    assert not list((tmp_path / "at the kill").glob("*.zip"))
    written = backup.back_up(tmp_path / "at the kill")
    assert list((tmp_path / "at the kill").iterdir()) == [written]
    assert len(recorded(schema.rolls)) == 1

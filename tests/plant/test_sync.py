"""Stations' records in one real PostgreSQL database."""

from dataclasses import replace

import pytest
import sqlalchemy as sa

from app.errors import LoomsightError
from app.paths import database_file
from app.plant import journal
from app.plant.database import opened_plant, station_names
from app.plant.plant import Plant
from app.plant.settings import PlantSettings
from app.plant.sync import try_database
from app.records import schema
from app.records.database import copy_record, opened
from app.records.history import Search, find
from app.records.piece_history import find_pieces
from app.records.recovery import recover
from app.records.reviews import amend
from app.records.rolls import load_roll
from app.reports.writing import write_lot_reports, write_piece_reports
from app.secrets import keep_secret
from app.station import Station
from tests.pieces.table import Table
from tests.plant.line import PAST_HOLE, PAST_STAIN, Run, own_rows, plant_rows, shared
from tests.records.filing import crowded, filed, recorded, review
from tests.reports.mill import Mill, Report
from tests.servers import PASSWORD, until
from tests.support import loomsight


def sync(database, station="frame 1"):
    """Returns what is amiss afterwards."""
    plant = Plant()
    plant.set_up(PlantSettings(station, database=database))
    until(lambda: not plant.sync.behind or "it does not answer" not in (plant.sync.problem or "it does not answer"))
    return plant.close()


def decide(connection, roll_id, state, who="op"):
    roll = load_roll(connection, roll_id)
    review(connection, roll, [roll.entries[0]], who, state)


def rename(connection, roll_id, name):
    roll = load_roll(connection, roll_id)
    amend(connection, roll, "op", replace(roll.details, name=name), roll.rules)


@pytest.fixture
def other_station(monkeypatch, tmp_path, database):
    """Moves the test to another PC."""

    def move():
        monkeypatch.setenv("LOOMSIGHT_HOME", str(tmp_path / "other"))
        keep_secret(database.secret_name, PASSWORD)

    return move


def test_the_plant_has_every_row_once_although_it_is_killed_mid_roll(postgres, database, tmp_path):
    with Run(tmp_path, "{classes: stain}", database=database) as run:
        run.wind_to(PAST_HOLE, "hole")
        until(lambda: recorded(schema.revisions) and shared(database, schema.defects))
        postgres.kill()
        until(lambda: run.notices.get("plant record"))
        run.wind_to(PAST_STAIN, "stain")
        postgres.start()
        until(lambda: not run.notices["plant record"])
        postgres.freeze()
        until(lambda: "does not answer" in (run.notices["plant record"] or ""))
        run.wind_to(PAST_STAIN + 100)
        postgres.thaw()
    assert plant_rows(database) == own_rows()
    assert [len(shared(database, table)) for table in (schema.rolls, schema.defects, schema.alarms)] == [1, 2, 1]
    assert shared(database, schema.items)[0].closed


def test_later_changes_follow_and_only_they_are_sent(database, mill):
    crowded(mill, 2 * journal.ROWS_AT_A_TIME + 7)
    roll_id = filed(mill, "nul \0 in it")
    assert sync(database) == {}
    first = max(row.revision for row in shared(database, schema.defects))
    decide(mill.connection, roll_id, "rejected")
    rename(mill.connection, roll_id, "R2")
    assert sync(database) == {}
    sent = {table.name: sum(row.revision > first for row in shared(database, table)) for table in schema.RECORD_TABLES}
    assert {name: count for name, count in sent.items() if count} == {
        "rolls": 1,
        "tallies": 1,
        "reviews": 1,
        "changes": 1,
    }
    here, there = own_rows(), plant_rows(database)
    assert there == here | {"changes": [row.replace(r"\x00", "\ufffd") for row in here["changes"]]}
    assert recorded(schema.unsent) == []


def test_a_delivery_whose_receipt_was_lost_is_harmless(database, mill, monkeypatch):
    roll_id = filed(mill)
    sync(database)
    rename(mill.connection, roll_id, "R2")
    (before,) = recorded(schema.revisions)
    with monkeypatch.context() as patch:
        patch.setattr(journal, "tick_off", lambda *_: None)
        sync(database)
    mill.connection.execute(schema.revisions.update().values(confirmed=before.confirmed))
    rename(mill.connection, roll_id, "R3")
    sync(database)
    assert plant_rows(database) == own_rows()
    assert [roll.name for roll in recorded(schema.rolls)] == ["R3"]


@pytest.mark.parametrize("synced_before_the_backup", [True, False])
def test_a_restored_record_loses_and_doubles_nothing(database, mill, tmp_path, synced_before_the_backup):
    connection, backup = mill.connection, tmp_path / "backup.sqlite"
    reviewed, corrected = filed(mill, "reviewed"), filed(mill, "corrected")
    if synced_before_the_backup:
        sync(database)
    running = filed(mill, "running", crashed=True)
    copy_record(database_file(), backup)

    connection.execute(schema.items.update().values(closed=True))
    connection.execute(schema.runs.update().values(ended=schema.runs.c.started))
    rename(connection, running, "ended")
    decide(connection, reviewed, "rejected")
    rename(connection, corrected, "first correction")
    filed(mill, "later")
    sync(database)

    copy_record(backup, database_file())
    recover(connection)  # the run seems to have crashed
    decide(connection, reviewed, "confirmed", "second op")
    rename(connection, corrected, "second correction")
    filed(mill, "after")
    assert sync(database) == {}

    assert plant_rows(database) == own_rows()
    rolls = [(roll.name, roll.verdict, roll.defects) for roll in shared(database, schema.rolls)]
    assert rolls == [(name, "pass", 3) for name in ("reviewed", "second correction", "ended", "later", "after")]
    assert [(each.step, each.who) for each in shared(database, schema.reviews)] == [(1, "op"), (2, "second op")]


def test_the_restore_command_gets_back_from_the_plant_what_came_after_the_backup(database, mill, tmp_path):
    filed(mill, "before")
    sync(database)
    assert loomsight("backup", tmp_path / "a.zip").status == 0
    filed(mill, "after")
    sync(database)
    whole = own_rows()
    ran = loomsight("restore", tmp_path / "a.zip")
    assert len(recorded(schema.rolls)) == 1, ran.err
    sync(database)
    assert own_rows()["defects"] == plant_rows(database)["defects"] == whole["defects"]


def test_a_plant_that_lost_its_rows_gets_them_again(postgres, database, mill):
    filed(mill)
    sync(database)
    with postgres.connect(database.name) as connection:
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    sync(database)
    assert plant_rows(database) == own_rows()
    assert len(shared(database, schema.defects)) == 3


def test_a_name_that_another_station_has_is_refused(database, mill, other_station, tmp_path):
    filed(mill, "theirs")
    sync(database)
    other_station()
    with opened() as connection:
        filed(Mill(connection, tmp_path), "ours")
    assert "needs a name of its own" in sync(database)["plant record"]
    with pytest.raises(LoomsightError, match="needs a name of its own"):
        try_database(database, "frame 1", None)
    assert [[roll.name for roll in rolls] for rolls in (recorded(schema.rolls), shared(database, schema.rolls))] == [
        ["ours"],
        ["theirs"],
    ]


def test_history_and_reports_read_the_plant_as_they_read_a_station(database, mill, other_station, tmp_path):
    filed(mill, "Ärmel (1)", lot="L7", loom="3")
    filed(mill, "a.b%", (), lot="L7")
    sync(database)
    with opened_plant(database) as plant:
        for text, names in (("", 2), ("äRMEL (", 1), (".", 1), ("%", 1), ("[\\*", 0)):
            here, there = find(mill.connection, Search(text)), find(plant, Search(text, station=""))
            assert replace(there, listed=[replace(each, station=None) for each in there.listed]) == here
            assert here.matches == names
    other_station()
    Station(plant=PlantSettings("桌子 '2'", database=database)).save()
    with opened() as connection:
        filed(Mill(connection, tmp_path), "R3", lot="L7")
    Table(tmp_path).detect(".x.", "--line", "4")  # and this brings the whole record over
    with opened_plant(database) as plant:
        assert station_names(plant) == ["frame 1", "桌子 '2'"]
        assert find(plant, Search(station="", class_name="hole")).totals.rolls == 2
        assert [each.details.name for each in find(plant, Search(station="桌子 '2'")).listed] == ["R3"]
        pieces = find_pieces(plant, Search(station=""))
        assert (str(pieces.summary.groups["line"]["4"]), pieces.listed[0].station) == (
            "3 pieces, DHU 33.3, 33.3% defective",
            "桌子 '2'",
        )
        assert not find_pieces(plant, Search(station="frame 1")).listed
        assert len(Report(write_lot_reports(plant, "L7", tmp_path)).table("summary")) == 3
        assert len(Report(write_piece_reports(plant, Search(station=""), tmp_path)).table("pieces")) == 3


def test_the_connection_test_leaves_nothing_and_names_a_wrong_password(database):
    assert "No station has sent a roll yet" in try_database(database, "frame 1", None)
    with opened_plant(database) as plant:
        assert sa.inspect(plant).get_table_names() == []
    with pytest.raises(LoomsightError, match="password authentication failed") as refusal:
        try_database(database, "frame 1", f"not {PASSWORD}")
    assert PASSWORD not in str(refusal.value)
    with pytest.raises(LoomsightError, match="cannot be used"):
        try_database(replace(database, tls=True), "frame 1", None)

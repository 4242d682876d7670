"""Backup and restore."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from app.config import Recipe, load_recipe
from app.errors import RecordError
from app.paths import database_file
from app.records import schema
from app.records.database import opened
from app.records.recovery import recover
from app.secrets import keep_secret
from app.station import load_station, station_file
from app.upkeep.backup import MANIFEST, RECORD, STATION, back_up
from app.upkeep.restore import restore
from tests.records.filing import recorded
from tests.support import ROOT, loomsight, scene_with
from tests.upkeep.line import holes_on_record, running


@pytest.fixture
def picture(tmp_path):
    Image.fromarray(scene_with("hole").picture()).save(tmp_path / "a.png")
    return tmp_path / "a.png"


@pytest.fixture
def backup(picture, home, tmp_path):
    loomsight("detect", picture, "--out", tmp_path / "runs")
    station_file().write_text("mm_per_pixel: 0.5\n")
    put(home / "collection" / "images" / "布.jpg", "labelled")
    put(home / "trainings" / "first" / "plan.json", "{}")
    return Path(loomsight("backup", tmp_path / "stick").out.strip())


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def state_of(home):
    kept = (file for name in ("collection", "trainings") for file in (home / name).rglob("*") if file.is_file())
    files = {file.relative_to(home).as_posix(): file.read_bytes() for file in kept}
    return files, load_station(), [recorded(table) for table in (schema.runs, schema.items, schema.defects)]


def repacked(backup, changes):
    """None takes a file out. The manifest is kept true to the changes."""
    with zipfile.ZipFile(backup) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name != MANIFEST} | changes
    files = {name: content for name, content in files.items() if content is not None}
    with zipfile.ZipFile(backup, "w") as archive:
        for name, content in ({MANIFEST: json.dumps({"format": 1, "files": [*files]})} | files).items():
            archive.writestr(name, content)


def record_after(script, tmp_path):
    with closing(sqlite3.connect(shutil.copy(database_file(), tmp_path / "edited"))) as record:
        record.executescript(script)
    return (tmp_path / "edited").read_bytes()


def test_another_pc_gets_everything_and_a_working_config_but_no_password(backup, picture, home, tmp_path, monkeypatch):
    shipped = load_recipe()
    replace(shipped, weights=shutil.copytree(shipped.weights, tmp_path / "model"), iou=0.3).save(
        tmp_path / "denim.yaml"
    )
    loomsight("detect", picture, "--cfg", tmp_path / "denim.yaml")
    keep_secret("broker", "sesame")
    station_file().write_text("camera: rtsp://admin:sesame@camera/1\nmm_per_pixel: 0.5\n")
    files, _, rows = state_of(home)
    assert loomsight("backup", tmp_path / "b.zip").status == 0
    with zipfile.ZipFile(tmp_path / "b.zip") as archive:
        assert not [name for name in archive.namelist() if b"sesame" in archive.read(name)]
    shutil.rmtree(tmp_path / "model")
    monkeypatch.setenv("LOOMSIGHT_HOME", str(other := tmp_path / "other"))
    assert loomsight("restore", tmp_path / "b.zip").status == 0
    restored_files, station, restored_rows = state_of(other)
    assert (restored_files, restored_rows, station.mm_per_pixel) == (files, rows, 0.5)
    assert "camera/1" in station.camera
    (recipe,) = other.glob("recipes/denim-*.yaml")
    assert (load_recipe(recipe).iou, load_recipe(recipe).weights.is_dir()) == (0.3, True)
    with opened() as record:
        assert record.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


@pytest.mark.parametrize("place", ["twill", "home/cloths/twill"])
def test_a_taught_cloth_comes_to_another_pc_with_its_model(place, tmp_path, monkeypatch):
    monkeypatch.setenv("LOOMSIGHT_HOME", str(tmp_path / "old" / "home"))
    put((model := tmp_path / "old" / "home" / "trainings" / "first") / "model.json", "model")
    put(cloth := tmp_path / "old" / place / "taught.safetensors", "cloth")
    Recipe(config := cloth.with_name("config.yaml"), model, taught=cloth).save(config)
    backup = back_up(tmp_path, config)
    shutil.rmtree(tmp_path / "old")
    monkeypatch.setenv("LOOMSIGHT_HOME", str(tmp_path / "new"))
    restore(backup)
    (recipe,) = map(load_recipe, tmp_path.glob("new/recipes/*.yaml"))
    assert (recipe.taught.read_text(), (recipe.weights / "model.json").read_text()) == ("cloth", "model")


def test_a_file_with_a_slip_is_not_left_out_in_silence(tmp_path):
    station_file().write_text("mm_per_pixel: wide")
    (config := tmp_path / "denim.yaml").write_text("wieghts: fabric")
    with pytest.raises(RecordError, match="without the station file"):
        back_up(tmp_path / "b.zip", config)
    with zipfile.ZipFile(tmp_path / "b.zip") as archive:
        assert RECORD in archive.namelist()
        assert [archive.read(name) for name in archive.namelist() if "denim" in name] == [b"wieghts: fabric"]


def test_a_restore_loses_nothing_and_can_be_undone(backup, picture, home):
    then = state_of(home)
    loomsight("detect", picture)
    station_file().write_text("mm_per_pixel: 2\n")
    put(home / "collection" / "images" / "new.jpg", "labelled later")
    put(home / "trainings" / "second" / "plan.json", "in use")
    later = state_of(home)
    with opened():  # as by a window that stands idle
        aside = loomsight("restore", backup).out.strip()
    assert state_of(home) == (then[0] | {"trainings/second/plan.json": b"in use"}, *then[1:])
    assert loomsight("restore", aside).status == 0
    assert state_of(home) == later


def test_a_backup_in_the_middle_of_a_roll_is_sound_and_spoils_no_results_later(tmp_path):
    with running(tmp_path) as line:
        line.wind()
        line.until(holes_on_record)
        assert loomsight("backup", tmp_path / "b.zip").status == 0
        refused = loomsight("restore", tmp_path / "b.zip")
        assert (refused.status, "Stop it" in refused.err) == (1, True)
        line.wind()
        results = line.stop()
    assert loomsight("restore", tmp_path / "b.zip").status == 0
    with opened() as record:
        recover(record)
    assert (len(holes_on_record()), recorded(schema.rolls)[0].verdict != "pass") == (1, True)
    assert json.loads((line.folder / "results.json").read_bytes()) == results


def test_a_ruined_record_is_not_backed_up_but_is_set_aside_by_a_restore(backup, home, tmp_path):
    then = state_of(home)
    database_file().write_bytes(ruin := b"ruined" * 5000)
    assert loomsight("backup", tmp_path / "none").status == 1
    assert not list((tmp_path / "none").iterdir())
    assert Path(loomsight("restore", backup).out.strip(), RECORD).read_bytes() == ruin
    assert state_of(home) == then


def test_a_record_in_the_first_format_is_restored(backup):
    stored = next((ROOT / "tests" / "stored" / "format-1").rglob("records.sqlite"))
    repacked(backup, {RECORD: stored.read_bytes()})
    assert loomsight("restore", backup).status == 0
    assert len(recorded(schema.runs)) > 1


def test_a_trigger_in_a_backup_does_not_come_with_it(backup, picture, tmp_path):
    script = "CREATE TRIGGER quiet AFTER INSERT ON defects BEGIN DELETE FROM defects; END"
    repacked(backup, {RECORD: record_after(script, tmp_path)})
    assert loomsight("restore", backup).status == 0
    assert loomsight("detect", picture, "--json").json["counts"] == {"hole": 1}


def test_a_damaged_or_hostile_archive_changes_nothing(backup, home, tmp_path):
    sound, before, record = backup.read_bytes(), state_of(home), database_file().read_bytes()
    (link := zipfile.ZipInfo("collection/link")).external_attr = 0o120777 << 16

    def with_link():
        repacked(backup, {MANIFEST: json.dumps({"files": [RECORD, link.filename]}), STATION: None} | unpacked)
        with zipfile.ZipFile(backup, "a") as archive:
            archive.writestr(link, str(tmp_path))

    unpacked = {"collection/images/布.jpg": None, "trainings/first/plan.json": None}
    strays = "../escaped", "collection/../../escaped", str(tmp_path / "escaped"), "collection/..\\x", "secrets.json"
    scripts = "DELETE FROM items", "DROP TABLE failures", "UPDATE alembic_version SET version_num = '99'"
    changes = [
        *({name: b"x"} for name in strays),
        *({RECORD: record_after(script, tmp_path)} for script in scripts),
        *({RECORD: content} for content in (None, b"", record[:8192] + bytes(len(record) - 8192))),
        *({MANIFEST: text} for text in (b"[", b"[]", b'{"format": 2}', json.dumps({"files": [RECORD]}))),
        {STATION: b"mm_per_pixel: wide"},
    ]
    spoilers = [
        *(lambda change=change: repacked(backup, change) for change in changes),
        lambda: backup.write_bytes(sound[: len(sound) // 2]),
        lambda: backup.write_bytes(sound[:900] + b"flipped" + sound[907:]),
        with_link,
        backup.unlink,
    ]
    for number, spoil in enumerate(spoilers):
        backup.write_bytes(sound)
        spoil()
        ran = loomsight("restore", backup)
        assert (ran.status, "Nothing was changed" in ran.err) == (2, True), number
    assert state_of(home) == before
    assert not [*home.glob("replaced-*"), *home.glob(".restoring*"), *tmp_path.parent.glob("**/escaped")]


def test_an_archive_that_would_fill_the_disk_is_refused_before_it_is_unpacked(backup, disk, monkeypatch):
    repacked(backup, {"collection/large": bytes(30_000_000)})
    monkeypatch.setenv("LOOMSIGHT_HOME", str(disk.path))
    assert "of free space" in loomsight("restore", backup).err


def test_a_backup_overwrites_nothing_and_leaves_no_half_on_a_full_disk(backup, disk):
    assert "exists already" in loomsight("backup", backup).err
    disk.fill()
    assert loomsight("backup", disk.path).status == 1
    assert [each.name for each in disk.path.iterdir()] == ["filler"]

"""The doctor finds what is wrong, and says what to do."""

import os
from datetime import timedelta

import pytest
from PIL import Image

from app.paths import database_file
from app.plant.settings import PlantSettings
from app.records import schema
from app.records.database import now, opened
from app.secrets import keep_secret, secrets_file
from app.station import Station, load_station, station_file
from app.upkeep import machine_checks, requirements
from app.upkeep.station_checks import passwords
from tests.moving.films import cloth, views
from tests.plant.conftest import broker, database, mosquitto, plc, postgres
from tests.servers import HOST
from tests.support import loomsight, scene_with
from tests.window.media import serving

__all__ = ["broker", "database", "mosquitto", "plc", "postgres"]


def amiss(*options, levels=("failure",)):
    ran = loomsight("doctor", "--json", *options)
    assert ran.status == any(each["level"] == "failure" for each in ran.json)
    return {each["topic"]: f"{each['text']} {each['advice']}" for each in ran.json if each["level"] in levels}


@pytest.fixture
def without_machine_checks(monkeypatch):
    for slow in ("window_libraries", "processor", "model"):
        monkeypatch.setattr(machine_checks, slow, lambda *_: ())


@pytest.fixture
def inspected(tmp_path):
    Image.fromarray(scene_with("hole").picture()).save(tmp_path / "a.png")
    loomsight("detect", tmp_path / "a.png")


def test_a_sound_station_passes_and_nothing_is_made(home):
    ran = loomsight("doctor")
    assert ran.status == 0
    assert all(topic in ran.out for topic in ("Libraries", "Fonts", "Processor", "Model", "Disk", "Record", "Clock"))
    assert "Camera" not in ran.out
    assert {each.name for each in home.iterdir()} <= {"cache", "logs"}


@pytest.mark.skipif(os.name != "posix", reason="modes are POSIX's")
def test_each_fault_is_named_whatever_the_others(inspected, tmp_path, monkeypatch):
    with opened() as record:
        record.execute(schema.runs.update(), {"started": now() + timedelta(days=2)})
        record.commit()
    keep_secret("broker", "sesame")
    secrets_file().chmod(0o644)
    station_file().write_text("upkeep:\n  fullscreen: yes\n")
    (project := tmp_path / "pyproject.toml").write_text("[project]\ndependencies = ['numpy', 'rich<1']")
    monkeypatch.setattr(requirements, "PROJECT_FILE", project)
    found = amiss("--cfg", "absent.yaml", "--out", tmp_path / "a.png" / "runs")
    expected = {
        "Station file": "full_screen",
        "Libraries": "rich",
        "Model": "no config",
        "Disk": "Nothing can be saved",
    }
    expected |= {"Clock": "Set the clock", "Passwords": "600"}
    assert {topic: expected[topic] in text for topic, text in found.items()} == dict.fromkeys(expected, True)


def test_the_camera_and_the_plc_that_the_file_names_are_tried_and_nothing_is_written(plc, without_machine_checks):
    with serving(views(cloth(), [0, 20])) as camera:
        url = camera.url.replace("//", "//admin:sesame@")
        modbus = f"{{host: {HOST}, port: {plc.port}, stop_coil: 0}}"
        station_file().write_text(f"camera: {url}\nmm_per_pixel: 1\nplant:\n  modbus: {modbus}\n")
        well = amiss(levels=("ok",))
        assert "password stands in the station file" in str(list(passwords(load_station())))
        assert ("320 × 320" in well["Camera"], "answers" in well["PLC"], plc.writes(0)) == (True, True, [])
        assert not {"MQTT", "Plant record"} & set(well)
    plc.kill()
    found = amiss()
    assert (set(found), "sesame" in found["Camera"]) == ({"Camera", "PLC"}, False)


def test_the_broker_and_the_database_are_tried_with_the_stored_passwords(broker, database, without_machine_checks):
    Station(plant=PlantSettings(mqtt=broker, database=database)).save()
    station_file().write_text(station_file().read_text().replace("camera: '0'\n", ""))
    keep_secret(broker.secret_name, "wrong")
    ran = loomsight("doctor", "--json")
    assert [(each["topic"], each["level"]) for each in ran.json[-2:]] == [("MQTT", "failure"), ("Plant record", "ok")]


def test_a_damaged_record_is_found(inspected, without_machine_checks):
    with database_file().open("r+b") as record:
        record.seek(3 * 4096)
        record.write(b"\xff" * 4096)
    assert "Restore" in amiss()["Record"]


def test_a_disk_with_little_room_is_found(disk, without_machine_checks):
    assert "Free some space" in amiss("--out", disk.path)["Disk"]

"""MQTT, through a real Mosquitto."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

from app.errors import LoomsightError
from app.plant.mqtt import try_mqtt
from app.plant.settings import PlantSettings
from app.records import schema
from app.simulator.demo import DemoRoll
from app.station import Station
from tests.moving.films import cloth, steady, views
from tests.pieces.table import Table
from tests.plant.line import HEARTBEAT, PAST_HOLE, PAST_STAIN, Run, listening, wired
from tests.records.filing import recorded
from tests.servers import PASSWORD, until
from tests.support import ROOT
from tests.window.media import serving


def test_every_event_arrives_although_the_broker_is_killed_mid_roll(mosquitto, broker, tmp_path):
    with listening(mosquitto) as plant:
        with Run(tmp_path, "{classes: stain}", mqtt=broker) as run:
            run.wind_to(PAST_HOLE, "hole")
            until(lambda: plant.status().get("state") == "inspecting")
            mosquitto.kill()
            until(lambda: run.notices.get("mqtt"))
            run.wind_to(PAST_STAIN, "stain")
            mosquitto.start()
            until(lambda: plant.events("signal") and not run.notices["mqtt"])
            run.camera.trouble = "covered"
            until(lambda: plant.status()["state"] == "failing")
        until(lambda: plant.events("roll_ended") and plant.status()["state"] == "offline")
    defects = sorted((row.number, row.class_name) for row in recorded(schema.defects))
    assert [(event["number"], event["class"]) for event in plant.events("defect")] == defects
    ((alarm,), (signal,), (roll,)) = recorded(schema.alarms), plant.events("signal"), recorded(schema.rolls)
    assert (signal["alarm"], signal["roll"], signal["station"]) == (str(alarm.id), str(roll.id), "frame 1")
    assert plant.events("defect")[0]["at_m"] == pytest.approx(1.12, abs=0.05)
    assert [event["details"]["name"] for event in plant.events("roll_started")] == ["R1"]
    assert "loomsight/frame 1/events/defect" in dict(plant.messages)
    assert recorded(schema.outbox) == []


def test_events_of_a_run_without_a_broker_go_with_the_next_run_and_the_demo_has_none(mosquitto, broker, tmp_path):
    with listening(mosquitto) as plant:
        mosquitto.freeze()
        with Run(tmp_path, mqtt=broker) as run:
            until(lambda: "does not answer" in (run.notices.get("mqtt") or ""))
            run.wind_to(PAST_HOLE, "hole")
            mosquitto.kill()
        mosquitto.start()
        with Run(tmp_path, job={"sources": [DemoRoll(frame_rate=1000)]}, mqtt=broker) as demo:
            until(lambda: plant.events("roll_ended") and demo.defects)
    assert [event["class"] for event in plant.events("defect")] == ["hole"]
    assert len({event["run"] for event in plant.events()}) == 1


def test_detect_tells_of_every_piece_and_rings_by_the_rules_for_pieces(mosquitto, broker, tmp_path):
    Station(plant=PlantSettings("table/#1", mqtt=broker)).save()
    table = Table(tmp_path)
    with listening(mosquitto) as plant:
        table.detect(
            ".. x. .. .x xx x. .#", pieces="{views: 2, reject_from: 2}\nsignals: [when: reject, when: repeating]"
        )
        until(lambda: len(plant.events("piece")) == 7)
    verdicts = ["pass", "rework", "pass", "rework", "reject", "rework", "incomplete"]
    assert [event["verdict"] for event in plant.events("piece")] == verdicts
    assert [alarm.rule for alarm in recorded(schema.alarms)] == ["reject", "repeating"]
    assert not any(event["live"] for event in plant.events())
    assert all(topic.startswith("loomsight/table__1/") for topic, _ in plant.messages)
    assert not plant.status()  # which is the line's


def test_a_killed_detect_is_offline(mosquitto, broker, plc, tmp_path):
    Station(plant=PlantSettings(mqtt=broker, modbus=wired(plc), patience_seconds=5)).save()
    with listening(mosquitto) as plant, serving(views(cloth(), steady(700))) as camera:
        with subprocess.Popen([sys.executable, ROOT / "main.py", "detect", camera.url, "--out", tmp_path]) as detect:
            try:
                until(lambda: plant.status().get("state") == "inspecting" and plc.rises(HEARTBEAT))
            finally:
                detect.kill()
        until(lambda: plant.status()["state"] == "offline")


def test_the_connection_test_names_a_wrong_password_without_quoting_it(mosquitto, broker, home):
    assert "lets this station in" in try_mqtt(broker, None)
    with pytest.raises(LoomsightError, match="Not authorized") as refusal:
        try_mqtt(broker, f"not {PASSWORD}")
    assert PASSWORD not in str(refusal.value)
    with pytest.raises(LoomsightError, match="cannot be used"):
        try_mqtt(replace(broker, tls=True), None)
    with pytest.raises(LoomsightError, match=re.escape(f"{home / 'ca.pem'} is missing")):  # wherever it was started
        try_mqtt(replace(broker, tls=True, ca_file="ca.pem"), None)

"""Setting it all up in the real window, and what the operator then sees."""

import os
from dataclasses import replace

import pytest
from PyQt5.QtWidgets import QCheckBox, QComboBox, QLineEdit

from app.config import load_recipe
from app.plant.rules import SignalRule
from app.plant.settings import PlantSettings
from app.records import schema
from app.records.database import opened
from app.secrets import keep_secret, secret, secrets_file
from app.station import Station, load_station, station_file
from tests.plant.line import HEARTBEAT, STOP, shared
from tests.plant.test_sync import sync
from tests.records.filing import filed, recorded
from tests.reports.mill import Mill
from tests.servers import HOST, PASSWORD
from tests.window.conftest import camera, collected_as_in_the_program, media, open_window, operator, themed, window
from tests.window.operator import recorded_changes

__all__ = ["camera", "collected_as_in_the_program", "media", "open_window", "operator", "themed", "window"]


@pytest.fixture(autouse=True)
def no_loudspeaker(monkeypatch, tmp_path):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'none'}")
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)


def page(operator, name):
    operator.window.pages.open(name)
    operator.until(lambda: operator.window.pages.currentWidget() is operator.window.pages.by_name.get(name))
    operator.settle()
    return operator.window.pages.by_name[name]


def line_tab(operator, name):
    line = page(operator, "Line")
    line.setCurrentWidget(tab := getattr(line, name))
    return tab


def type_into(panel, **texts):
    for key, text in texts.items():
        panel.fields[key].setText(str(text))


def answer_of(operator, panel):
    operator.click(panel.test)
    operator.settle()
    return panel.answer.text()


def test_a_rule_and_a_plc_are_set_up_and_a_hole_rings_and_stops_until_acknowledged(operator, plc, camera, tmp_path):
    window, tab = operator.window, line_tab(operator, "signals")

    def stop_at_holes(dialog):
        dialog.findChild(QComboBox, "when").setCurrentIndex(0)
        assert not dialog.findChild(QLineEdit, "points").isEnabled()
        for name in ("classes:hole", "do:stop"):
            dialog.findChild(QCheckBox, name).setChecked(True)
        dialog.accept()

    assert operator.in_dialog(tab.rules.add, stop_at_holes)
    operator.pick(tab.rules.save, tmp_path / "denim.yaml")
    assert load_recipe(tmp_path / "denim.yaml").signals == (SignalRule("defect", ("alarm", "stop"), ("hole",)),)
    type_into(tab.machine, host=f"{HOST}:{plc.port}", stop_coil=STOP, heartbeat_coil=STOP)
    assert "two jobs" in answer_of(operator, tab.machine)
    type_into(tab.machine, heartbeat_coil=HEARTBEAT)
    assert answer_of(operator, tab.machine) == "The PLC answers. No coil is on."
    assert not station_file().exists()
    operator.click(tab.machine.save)
    operator.until(lambda: tab.machine.state.text() == "Connected")

    page(operator, "Inspect")
    window.supervisor.who = "op-7"
    operator.choose_camera(camera.url)
    operator.start_roll()
    operator.until(lambda: window.alarm.isVisible() and plc.coil(STOP))
    assert (window.alarm.what.text(), window.alarm.siren.on) == ("Defect: hole", True)
    assert (window.width(), window.height()) == (1366, 740)
    operator.stop()
    plc.kill()
    operator.until(lambda: "gets no signals" in window.notices.text())
    plc.start()
    operator.until(lambda: plc.coil(STOP) and not window.notices.isVisible())
    operator.click(window.alarm.acknowledge)
    assert (window.alarm.isVisible(), window.alarm.siren.on) == (False, False)
    operator.until(lambda: not plc.coil(STOP) and {a.acknowledged_by for a in recorded(schema.alarms)} == {"op-7"})


def test_a_password_goes_to_the_secrets_file_alone_and_the_record_syncs_between_runs(operator, database, mill):
    keep_secret(database.secret_name, None)
    tab = line_tab(operator, "plant_record")
    operator.type_in(tab.name, "<b>frame</b> 2")
    type_into(tab.database, host=database.address, name=database.name, password="wrong")
    assert "password authentication failed" in answer_of(operator, tab.database)
    type_into(tab.database, password=PASSWORD)
    assert "this station may write" in answer_of(operator, tab.database)
    operator.click(tab.database.save)
    operator.until(lambda: tab.database.state.text() == "Connected")
    filed(mill)
    operator.until(lambda: [roll.station for roll in shared(database, schema.rolls)] == ["<b>frame</b> 2"])
    assert (load_station().plant.database, secret(database.secret_name)) == (database, PASSWORD)
    files = [file for file in secrets_file().parent.iterdir() if file.is_file() and b"s3cret" in file.read_bytes()]
    assert files == [secrets_file()]
    operator.click(tab.database.turn_off)
    operator.settle()
    assert (load_station().plant, tab.database.state.text()) == (PlantSettings("<b>frame</b> 2"), "Off")
    assert "<b>frame</b> 2" in recorded_changes()[0][1]


def test_the_pin_guards_the_connections(operator):
    operator.state.keeper.change(Station().with_pin("2468"))
    tab = line_tab(operator, "signals")
    operator.will_type("1357")
    tab.habits.files_too.click()
    assert (tab.habits.files_too.isChecked(), load_station().plant.files_too) == (False, False)
    operator.will_type("2468")
    tab.habits.files_too.click()
    assert (tab.habits.files_too.isChecked(), load_station().plant.files_too) == (True, True)


def test_history_shows_the_whole_plant_and_changes_only_its_own_rolls(operator, postgres, database, mill, tmp_path):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LOOMSIGHT_HOME", str(tmp_path / "other"))
        keep_secret(database.secret_name, PASSWORD)
        with opened() as connection:
            filed(Mill(connection, tmp_path), "theirs", loom="7")
        sync(database, "frame 9")
    filed(mill, "ours", loom="3")
    history = page(operator, "History")
    assert not history.filters.station.isVisible()
    keeper = operator.state.keeper
    keeper.change(replace(keeper.station, plant=PlantSettings("frame 1", database=database)))
    operator.until(lambda: len(shared(database, schema.rolls)) == 2)

    def listed(station):
        history.filters.station.setCurrentText(station)
        operator.settle()
        return [(each.station, each.details.name) for each in history.rolls.table.rows]

    assert listed("Whole plant") == [("frame 1", "ours"), ("frame 9", "theirs")]
    assert history.card.review.isEnabled()
    assert listed("frame 9") == [("frame 9", "theirs")]
    card = history.card
    assert (card.assessment.grade.points, card.review.isEnabled(), card.roll_report.isEnabled()) == (8, False, True)
    postgres.kill()
    assert listed("Whole plant") == [(None, "ours")]
    assert (history.filters.station.currentText(), "cannot be used" in operator.alarm) == ("This station", True)

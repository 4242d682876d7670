"""Marks that are pending when a run or the program ends are reported as missed."""

import subprocess
import sys
from contextlib import closing

import pytest

from app.plant.marker import Mark
from app.plant.plant import Plant
from app.plant.settings import PlantSettings
from app.plant.travel import Travel
from app.records import schema
from tests.plant.line import MARKER, PAST_HOLE, Run, wired
from tests.records.filing import recorded
from tests.servers import HOST, until
from tests.support import ROOT


def get_missed_counts():
    return [alarm.what.rpartition(": ")[2] for alarm in recorded(schema.alarms) if alarm.rule == "marker"]


@pytest.mark.parametrize("encoder", [{}, {"encoder_register": 4, "pulses_per_metre": 1000}], ids=["images", "encoder"])
def test_a_mark_that_is_pending_at_the_end_is_reported(plc, tmp_path, encoder):
    with Run(tmp_path, "{classes: hole, do: mark}", modbus=wired(plc, marker_mm=50_000, **encoder)) as run:
        run.wind_to(PAST_HOLE, "hole")
    assert run.notices["marker"].endswith(": 1.")
    assert (get_missed_counts(), plc.rises(MARKER)) == (["1"], [])


def test_marks_that_are_pending_when_the_settings_change_are_reported(plc):
    with closing(Plant()) as plant:
        plant.set_up(PlantSettings(modbus=wired(plc)))
        plant.machine.marker.add(Mark(1, 0, Travel(), metres=50))
        until(lambda: plant.machine.up)
        plant.set_up(PlantSettings(modbus=wired(plc, marker_ms=300)))
        until(lambda: plant.machine.up)
    assert get_missed_counts() == ["1"]


def test_the_marks_of_a_killed_program_are_reported_once_at_the_next_start(plc):
    script = f"""
import os, time
from app.plant.marker import Mark
from app.plant.plant import Plant
from app.plant.settings import Modbus, PlantSettings
from app.plant.travel import Travel
plant = Plant()
plant.set_up(PlantSettings(modbus=Modbus(host="{HOST}", port={plc.port}, marker_coil={MARKER})))
for key in range(2):
    plant.machine.marker.add(Mark(key, 0, Travel(), metres=50))
while plant.machine.marker._saved_count < 2:
    time.sleep(0.02)
os._exit(9)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, timeout=60).returncode == 9
    for _ in range(2):
        with closing(Plant()) as plant:
            plant.set_up(PlantSettings(modbus=wired(plc)))
            until(lambda: plant.machine.up)
    assert get_missed_counts() == ["2"]

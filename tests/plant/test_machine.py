"""The coils and the encoder, as a real pymodbus server sees them."""

import itertools
import shutil
import sys
import time
from contextlib import closing

import pytest
from PIL import Image

from app.errors import LoomsightError
from app.plant import health, marker, travel
from app.plant.modbus import try_modbus
from app.plant.plant import Plant
from app.plant.settings import PlantSettings
from app.plant.signaller import GAP
from app.records import schema
from app.simulator.demo import DemoRoll
from app.sources.catalogue import File, WatchedFolder
from tests.moving.films import HOLE, VIEW, cloth, steady, views, write_video
from tests.plant.line import (
    ALARM,
    BUTTON,
    HEARTBEAT,
    INSPECTING,
    MARKER,
    MM_PER_PIXEL,
    PAST_HOLE,
    PAST_STAIN,
    STOP,
    Camera,
    Run,
    wired,
)
from tests.records.filing import recorded
from tests.servers import until
from tests.support import scene_with

STOP_AT_HOLES = "{classes: hole, do: [stop, mark]}"


def press_button(plc):
    with plc.client() as client:
        client.write_coil(BUTTON, True)


def beats_on(plc):
    before = len(plc.writes(HEARTBEAT))
    until(lambda: len(plc.writes(HEARTBEAT)) >= before + 2 and plc.coil(INSPECTING))


def falls_silent(plc):
    """On a busy machine it may falter, and beat once more for a frame from before the trouble."""

    def is_silent():
        before = plc.writes(HEARTBEAT)
        time.sleep(0.6)
        return plc.writes(HEARTBEAT) == before and not plc.coil(INSPECTING)

    until(is_silent)


def test_a_hole_stops_the_machine_until_its_button_acknowledges(plc, tmp_path, monkeypatch):
    monkeypatch.setattr(marker, "MOST_LATE_SECONDS", 60)
    with Run(tmp_path, STOP_AT_HOLES, modbus=wired(plc)) as run:
        run.wind_to(100)
        assert not plc.rises(STOP)
        run.wind_to(PAST_HOLE, "hole")
        until(lambda: plc.coil(STOP) and plc.coil(ALARM) and "held" in run.notices)
        press_button(plc)
        until(lambda: not (plc.coil(STOP) or plc.coil(ALARM)))
        run.wind_to(PAST_STAIN, "stain")
    assert (len(plc.rises(STOP)), len(plc.rises(MARKER)), plc.coil(MARKER)) == (1, 1, False)
    ((alarm,), (roll,)) = recorded(schema.alarms), recorded(schema.rolls)
    assert (alarm.roll_id, alarm.stop, alarm.acknowledged_by) == (roll.id, "sent", "the machine's button")
    assert f"Alarm. {alarm.what}." in run.said
    assert alarm.what.startswith("Defect: hole, ")


def test_a_stop_waits_for_a_plc_that_was_killed_and_is_set_again_after_its_next_restart(plc, tmp_path):
    with Run(tmp_path, STOP_AT_HOLES, modbus=wired(plc)) as run:
        beats_on(plc)
        plc.kill()
        until(lambda: run.notices.get("modbus"))
        run.wind_to(PAST_HOLE, "hole")
        until(lambda: "NOT reached" in (run.notices.get("stop") or "") and run.notices.get("marker"))
        plc.start()
        until(lambda: plc.coil(STOP) and not (run.notices["modbus"] or run.notices["stop"]))
        plc.kill()
        plc.start()
        until(lambda: plc.coil(STOP))
        beats_on(plc)
    assert plc.coil(STOP)  # the run's end lets no stop go
    assert (len(recorded(schema.alarms)), plc.rises(MARKER)) == (1, [])


def test_a_stop_that_was_never_delivered_outlasts_the_program_and_its_acknowledgement(plc, tmp_path):
    plc.kill()
    with Run(tmp_path, STOP_AT_HOLES, modbus=wired(plc)) as run:
        run.wind_to(PAST_HOLE, "hole")
        until(lambda: run.notices.get("stop"))
    assert run.notices["stop"]
    with closing(Plant()) as plant:
        plant.set_up(PlantSettings(modbus=wired(plc)))
        plant.acknowledge("op", until(lambda: plant.alarms))
        plc.start()
        until(lambda: [on for _, on in plc.writes(STOP)][-1:] == [False] and plc.rises(STOP))
    assert [(alarm.rule, alarm.stop) for alarm in recorded(schema.alarms)] == [("defect", "sent"), ("marker", None)]


def test_a_second_run_for_the_machine_is_refused_until_the_first_has_ended(plc, tmp_path):
    with Run(tmp_path, modbus=wired(plc)):
        beats_on(plc)
        (second := Run(tmp_path, modbus=wired(plc))).run()
        assert "Another Loomsight" in str(second.error)
        video = File(write_video(tmp_path / "roll.mp4", views(cloth(), steady(500))))
        (look := Run(tmp_path, job={"sources": [video]}, modbus=wired(plc))).run()
        assert (look.error, look.frames > 0) == (None, True)
    with Run(tmp_path, modbus=wired(plc)):
        beats_on(plc)
    assert len(recorded(schema.runs)) == 3


def test_an_idle_window_leaves_the_coils_to_a_run_and_takes_over_its_stop(plc, tmp_path):
    with closing(Plant()) as window:
        window.set_up(PlantSettings(modbus=wired(plc)))
        until(lambda: window.machine.up)
        with Run(tmp_path, "{do: stop}", modbus=wired(plc)) as service:
            until(lambda: "Another Loomsight" in window.notices().get("modbus", ""))
            beats_on(plc)
            service.wind_to(PAST_HOLE, "hole")
            until(lambda: plc.coil(STOP))
            assert not window.machine.up
        until(lambda: window.machine.up and window.alarms and not window.notices())
        assert (len(plc.rises(STOP)), plc.coil(STOP)) == (1, True)
        window.acknowledge("op")
        until(lambda: not plc.coil(STOP))


def test_a_plc_that_freezes_is_noticed_and_holds_nothing_up(plc, tmp_path):
    with Run(tmp_path, "{do: stop}", modbus=wired(plc, stop_ms=100)) as run:
        beats_on(plc)
        plc.freeze()
        until(lambda: "does not answer" in (run.notices.get("modbus") or ""))
        run.wind_to(PAST_HOLE, "hole")
        plc.thaw()
        until(lambda: plc.rises(STOP) and not plc.coil(STOP) and not run.notices["modbus"])


def test_the_heartbeat_stops_whenever_cloth_is_not_inspected(plc, tmp_path, monkeypatch):
    monkeypatch.setattr(health, "SETTLING_SECONDS", 0.3)
    with Run(tmp_path, modbus=wired(plc)) as run:
        for trouble in ("gone", "covered", "late", "jumbled"):
            beats_on(plc)
            run.camera.trouble = trouble
            falls_silent(plc)
            run.camera.trouble = None
        beats_on(plc)
        run.controls.paused = True
        falls_silent(plc)
        run.controls.paused = False
        beats_on(plc)
        run.may_go_on.clear()  # the loop hangs, and every other thread lives
        falls_silent(plc)
        run.may_go_on.set()
        beats_on(plc)
    assert not plc.coil(INSPECTING)


def test_a_full_disk_stops_the_heartbeat_and_costs_no_stop(plc, tmp_path, disk, monkeypatch, graph_cache):
    (disk.path / "cache").symlink_to(graph_cache)
    monkeypatch.setenv("LOOMSIGHT_HOME", str(disk.path))
    with Run(tmp_path, STOP_AT_HOLES, modbus=wired(plc)) as run:
        beats_on(plc)
        disk.fill()
        until(lambda: run.notices.get("record"))
        falls_silent(plc)
        run.wind_to(PAST_HOLE, "hole")
        until(lambda: plc.coil(STOP))
        disk.clear()
        beats_on(plc)
    assert [alarm.stop for alarm in recorded(schema.alarms)] == ["sent"]


def test_an_exception_stops_the_machine_where_a_rule_asks_for_it(plc, tmp_path, monkeypatch):
    monkeypatch.setattr(health, "HUNG_SECONDS", 60)  # or a busy machine sets the rule off first
    with Run(tmp_path, "{when: uninspected, do: stop}", modbus=wired(plc), patience_seconds=60) as run:
        beats_on(plc)
        run.camera.trouble = "crash"
        run.join()
    assert (plc.coil(STOP), plc.coil(INSPECTING)) == (True, False)
    assert recorded(schema.alarms)[-1].what == "Cloth is not being inspected: the run broke off: the driver fell over"


def test_a_gap_between_two_good_frames_is_uninspected_cloth_too(tmp_path, monkeypatch):
    monkeypatch.setattr(health, "STARTING_SECONDS", -60)
    (camera := Camera()).rows_lost = 0
    with closing(Plant()) as plant, Run(tmp_path, "{when: uninspected}", camera, {"plant": plant}, patience_seconds=60):

        def rings():
            if plant.condition().state == "inspecting":
                time.sleep(0.2)  # so that the watch has seen it too
                camera.rows_lost += 5 * VIEW
            return any(alarm.what.endswith(GAP) for alarm in plant.alarms)

        until(rings)


def test_the_marker_waits_for_the_encoder_to_bring_the_fault_and_the_counter_may_wrap(plc, tmp_path, monkeypatch):
    monkeypatch.setattr(travel, "LONGEST_GAP_SECONDS", 60)
    start = 2**16 - 1500
    encoder = {"encoder_register": 4, "encoder_format": "16 bits", "pulses_per_metre": 1000, "marker_mm": 1500}
    arrives_mm = ((HOLE.box[1] + HOLE.box[3]) / 2 - VIEW / 2) * MM_PER_PIXEL + 1500

    with plc.client() as client, Run(tmp_path, "{classes: hole, do: mark}", modbus=wired(plc, **encoder)) as run:

        def turn_to(mm):
            client.write_register(4, (start + mm) % 2**16)
            until(lambda: abs((run.controls.encoder(time.monotonic() - 0.1) or 0) - zero - mm / 1000) < 1e-3)

        client.write_register(4, start)
        beats_on(plc)
        zero = until(
            lambda: [metres for metres in [run.controls.encoder(time.monotonic() - 0.1)] if metres is not None]
        )[0]
        for top in range(20, 381, 20):
            run.camera.target = top
            turn_to(round(top * MM_PER_PIXEL))
            until(lambda top=top: run.camera.top == top)
        until(lambda: "hole" in run.defects)
        run.camera.trouble = "gone"
        for mm in range(800, 2600, 50):
            turn_to(mm)
            if plc.rises(MARKER):
                break
    assert mm == pytest.approx(arrives_mm, abs=130)


def test_an_encoder_whose_words_are_in_the_other_order_raises_an_alarm(plc, tmp_path):
    modbus = wired(plc, encoder_register=4, pulses_per_metre=1000)
    with plc.client() as client, Run(tmp_path, "{classes: hole, do: mark}", modbus=modbus) as run:
        beats_on(plc)
        counts = itertools.count(1)

        def turn_until_alarm():
            client.write_registers(4, [next(counts), 0])
            return plc.rises(ALARM)

        until(turn_until_alarm)
        assert run.controls.encoder(time.monotonic() - 0.1) is None


def test_without_an_encoder_the_pictures_bring_the_fault_to_the_marker(plc, tmp_path):
    arrives = (HOLE.box[1] + HOLE.box[3]) / 2 - VIEW / 2 + 700 / MM_PER_PIXEL
    with Run(tmp_path, "{classes: hole, do: mark}", modbus=wired(plc, marker_mm=700)) as run:
        run.wind_to(round(arrives) - 120, "hole")
        assert not plc.rises(MARKER)
        run.wind_to(round(arrives) + 30)
        until(lambda: plc.rises(MARKER))
    assert recorded(schema.alarms) == []


@pytest.mark.parametrize("source", ["demo", "video", "video, allowed"])
def test_the_demo_never_moves_the_machine_and_a_file_only_if_allowed(plc, tmp_path, source):
    video = File(write_video(tmp_path / "roll.mp4", views(cloth(HOLE), steady(900))))
    settings = {"modbus": wired(plc), "files_too": source != "video"}
    with closing(Plant()) as plant:
        job = {"sources": [DemoRoll(frame_rate=1000) if source == "demo" else video], "plant": plant}
        with Run(tmp_path, "{do: [stop, mark]}", job=job, **settings) as run:
            until(lambda: plant.alarms and plant.machine.up)
    moved = source == "video, allowed"
    assert (bool(plc.rises(STOP)), bool(run.notices.get("signals"))) == (moved, not moved)
    assert moved or not any(plc.rises(coil) for coil in (MARKER, ALARM, HEARTBEAT, INSPECTING))


def test_a_watched_folder_drives_the_machine_until_it_is_gone(plc, tmp_path):
    (folder := tmp_path / "watched").mkdir()
    Image.fromarray(scene_with("hole").picture()).save(folder / "a.png")
    job = {"sources": [WatchedFolder(folder)]}
    with Run(tmp_path / "out", "{do: stop}", job=job, modbus=wired(plc), patience_seconds=600):
        until(lambda: plc.coil(STOP))
        beats_on(plc)
        shutil.rmtree(folder)
        falls_silent(plc)


def test_the_operators_fault_key_sets_off_a_rule_for_unknown(plc, tmp_path):
    with Run(tmp_path, "{classes: unknown, do: stop}", modbus=wired(plc)) as run:
        run.goes_on()
        run.controls.fault_seen.set()
        until(lambda: plc.coil(STOP))
    assert [alarm.what for alarm in recorded(schema.alarms)] == ["The operator logged a fault"]


def test_without_its_library_a_link_says_what_to_install(plc, monkeypatch):
    monkeypatch.setitem(sys.modules, "pymodbus", None)
    with closing(Plant()) as plant:
        plant.set_up(PlantSettings(modbus=wired(plc)))
        assert until(lambda: "with its extra `plant`" in plant.notices().get("modbus", ""))


def test_a_rule_without_its_coil_is_named(tmp_path):
    with Run(tmp_path, STOP_AT_HOLES) as run:
        run.wind_to(PAST_HOLE, "hole")
    assert {"no stop", "no marker", "alarm"} == run.notices.keys()
    assert [alarm.stop for alarm in recorded(schema.alarms)] == [None]


def test_the_connection_test_reads_and_never_writes(plc):
    with plc.client() as client:
        client.write_registers(4, [1, 2])
    said = try_modbus(wired(plc, encoder_register=4, pulses_per_metre=10))
    assert said == "The PLC answers. No coil is on. The encoder stands at 65,538."
    with pytest.raises(LoomsightError, match="refuses coil 900"):
        try_modbus(wired(plc, stop_coil=900))
    assert not any(map(plc.writes, range(6)))
    plc.kill()
    with pytest.raises(LoomsightError, match="cannot be reached"):
        try_modbus(wired(plc))

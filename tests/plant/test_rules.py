"""Signal rules and plant settings: as people type them, and what sets them off."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.config import load_recipe, with_rules
from app.errors import ConfigError
from app.pieces.record import Piece
from app.plant.lookout import Fault, Lookout
from app.plant.rules import SignalRule
from app.plant.settings import Database, Modbus, Mqtt, PlantSettings
from app.plant.travel import Encoder
from app.roll.grading import Flaw
from app.roll.rules import Rules
from app.setup import with_checked_rules
from app.station import Station, load_station, station_file
from tests.plant.line import rules

CLASSES, LABELS = ("hole", "stain", "warp"), ("破洞", "oil", "warp")


@pytest.fixture
def recipe(tmp_path):
    def load(signals):
        (tmp_path / "a.yaml").write_text(f"weights: w\nclasses: [{', '.join(LABELS)}]\nsignals: {signals}", "utf-8")
        return with_checked_rules(load_recipe(tmp_path / "a.yaml"), CLASSES, LABELS)

    return load


def station(plant):
    station_file().write_text(f"plant: {plant}", encoding="utf-8")
    return load_station().plant


def fault(at_m, kind="stain", along_mm=40, lane_mm=300, **facts):
    return Fault(Flaw(kind, at_m, along_mm, 20), lane_mm, **facts)


def fired(rule, *faults):
    """The faults at which it fires. A number before one makes it a fault that has grown."""
    lookout = Lookout(rules(rule), Rules(), {})
    numbered = [each if isinstance(each, tuple) else (1000 + place, each) for place, each in enumerate(faults)]
    return [place for place, each in enumerate(numbered) for _ in lookout.on_roll(*each)]


def test_rules_are_kept_in_the_models_names_and_survive_saving(recipe, tmp_path):
    typed = """
      - classes: 破洞, Unknown
        size mm: 1,5 cm
        do: Stop, mark
      - {when: running, classes: [warp], length_m: 2 m}
      - {when: points, points: 8, within_m: 2.5}
      - when: uninspected"""
    loaded = recipe(typed)
    assert loaded.signals == (
        SignalRule("defect", ("stop", "mark"), ("hole", "unknown"), size_mm=15),
        SignalRule("running", ("alarm",), ("warp",), length_m=2),
        SignalRule("points", ("alarm",), points=8, within_m=2.5),
        SignalRule("uninspected", ("alarm",)),
    )
    loaded.save(tmp_path / "b.yaml")
    assert load_recipe(tmp_path / "b.yaml").signals == loaded.signals


def test_a_new_model_takes_over_the_rules_that_it_has_classes_for(recipe):
    source = recipe("[classes: [hole, stain, unknown], classes: hole, when: repeating]")
    carried = with_rules(replace(source, signals=()), ["oil", "knot"], source, CLASSES)
    assert [(rule.when, rule.classes) for rule in carried.signals] == [
        ("defect", ("oil", "unknown")),
        ("repeating", ()),
    ]


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("{classes: hoel}", "Did you mean `hole`"),
        ("{do: halt}", "`halt` is not known"),
        ("{do: stop, mark}", r"do: \[stop, mark\]"),
        ("{when: running, size_mm: 3}", "`size_mm` means nothing"),
        ("{when: points, points: 9, within_m: 2}", "at most 4 points"),
        ("{when: reject}", "is for pieces"),
        ("{when: running}\npieces: 2", "is for rolls"),
        ("stop", "rule 1"),
    ],
)
def test_a_rule_that_could_not_work_is_refused(recipe, typed, named):
    with pytest.raises(ConfigError, match=named):
        recipe(typed)


def test_a_defect_fires_once_as_soon_as_it_is_large_enough():
    growing = [(1, fault(1, along_mm=size)) for size in (30, 60, 90)]
    assert fired("{classes: stain, size_mm: 50}", *growing, fault(2, "hole", 99)) == [1]


def test_a_fault_without_a_scale_may_be_of_any_size_and_a_logged_one_has_none():
    unmeasured, logged = fault(1, along_mm=1, measured=False), fault(2, "unknown", 99, logged=True)
    assert fired("{size_mm: 50}", unmeasured, logged) == [0]
    assert fired("{classes: unknown}", replace(logged, spent=set())) == [0]


def test_a_running_fault_fires_once():
    assert fired("{when: running, length_m: 1}", *((1, fault(3, "warp", mm)) for mm in (600, 1100, 5000))) == [1]


def test_a_repeating_fault_is_one_class_in_one_lane_and_counts_anew_after_it_fired():
    others = fault(1.2, "hole"), fault(1.4, lane_mm=700)
    faults = fault(1), *others, fault(2), fault(3), fault(4), fault(5), fault(11), fault(12), fault(13)
    assert fired("{when: repeating, times: 3, within_m: 5}", *faults) == [4, 9]


def test_points_are_counted_as_the_grade_counts_them():
    assert fired("{when: points, points: 4}", fault(0.1), fault(0.5, "hole", 20), fault(1.3), fault(1.4)) == [3]
    full_metre = [fault(1 + tenth / 10, "hole", 60) for tenth in range(5)]
    assert fired("{when: points, points: 6, within_m: 3}", *full_metre, fault(2.5, along_mm=100)) == [5]
    running = [(1, fault(0, "warp", mm)) for mm in (900, 1900, 2900, 3900)]
    assert fired("{when: points, points: 12, within_m: 3}", *running) == [2]


def test_a_row_of_faulty_pieces_is_broken_by_a_sound_one_but_not_by_a_recheck():
    lookout, hits = Lookout(rules("{when: repeating, times: 3}"), Rules(), {}), []
    for number, mark in enumerate("xx.xrxx", 1):
        lookout.in_view([fault(0), fault(0)] if mark == "x" else [])
        hits += [number for _ in lookout.on_piece(Piece(number, "", mark == "r", "rework", 0, 0), done=True)]
    assert hits == [7]


def test_the_station_file_holds_only_what_was_chosen():
    plant = station("""
      station: Rahmen 3
      modbus: {host: "plc.mill:5020", stop coil: 0, encoder_register: 8, pulses_per_metre: 2048.5, marker_mm: 1.2 m}
      mqtt: "[::1]:1884"
      database: {host: db, tls: yes}""")
    machine = Modbus(
        host="plc.mill", port=5020, stop_coil=0, encoder_register=8, pulses_per_metre=2048.5, marker_mm=1200
    )
    assert plant == PlantSettings(
        "Rahmen 3", modbus=machine, mqtt=Mqtt(host="::1", port=1884), database=Database(host="db", tls=True)
    )
    Station(plant=plant).save()
    assert load_station().plant == plant
    assert (plant.as_keys()["database"], PlantSettings().as_keys()) == ({"host": "db", "tls": True}, {})


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("{database: 'postgresql://me:hunter2@db/plant'}", "not a URL"),
        ("{mqtt: {host: a, password: hunter2}}", "a password is not typed here"),
        ("{mqtt: {host: a, topic: mill/#}}", "cannot be published to"),
        ("{mqtt: {port: 1}}", "no `host`"),
        ("{mqtt: {host: 'a:1', port: 2}}", "Keep one"),
        ("{modbus: {host: a, stop_coil: 1, marker_coil: 1}}", "coil 1 has two jobs"),
        ("{modbus: {host: a, encoder_register: 1}}", "needs `pulses_per_metre`"),
        ("{modbus: {host: a, encoder_register: 1, pulses_per_metre: '1,000'}}", "ambiguous"),
        ("{modbus: {host: a, encoder_register: 1, pulses_per_metre: 2.500}}", "Write `2500`"),
        ("{modbus: {host: a, marker_coil: 1, marker_mm: '1,200'}}", "Write `1200`"),
        ("{modbus: {host: a, stop_coil: '4,000'}}", "Write `4000`"),
        ("{modbus: {host: a, stop_coil: 00001}}", "would be `0`"),
        ("{modbus: a}", "at least one coil"),
        ("{mqtt: on}", "no `host`"),
    ],
)
def test_bad_settings_are_named_and_no_password_is_quoted(typed, named):
    with pytest.raises(ConfigError, match=named) as refusal:
        station(typed)
    assert "hunter2" not in str(refusal.value)


def test_a_link_that_is_off_is_no_host_and_a_plain_decimal_is_not_doubted():
    assert not station("{modbus: off, mqtt: false, database: No}").connected
    assert station("{modbus: {host: a, marker_coil: 1, marker_mm: '1,200 m'}}").modbus.marker_mm == 1200


def encoder_of(form="32 bits", down=False):
    return Encoder(Modbus(host="a", encoder_format=form, pulses_per_metre=1000, counts_down=down))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.sampled_from(["16 bits", "32 bits", "32 bits swapped"]),
    st.booleans(),
    st.sampled_from([0, 2**15, 2**16, 2**31]),
    st.lists(st.integers(-90, 90), min_size=1, max_size=30),
)
def test_the_encoder_follows_its_counter_through_every_wrap(form, down, near, steps):
    encoder, count = encoder_of(form, down), near - 20
    for index, step in enumerate([0, *steps]):
        count += -step if down else step
        high, low = divmod(count % 2**32, 2**16)
        encoder.read(index / 50, {"16 bits": [low], "32 bits": [high, low], "32 bits swapped": [low, high]}[form])
    assert encoder.metres_at(len(steps) / 50) == pytest.approx(sum(steps) / 1000)


def test_a_counter_that_is_reset_moves_no_cloth_and_an_outage_is_unknown():
    encoder = encoder_of()
    for index, count in enumerate([*range(9000, 9200, 10), 5, 15, 25]):
        encoder.read(index / 50, [0, count])
    assert (encoder.metres_at(0.44), encoder.metres_at(0.45)) == (pytest.approx(0.22), pytest.approx(0.225))
    assert (encoder.metres_at(-1), encoder.metres_at(2), encoder.breaks) == (None, None, 0)
    encoder.read(4.44, [0, 2025])
    assert (encoder.metres_at(2), encoder.metres_at(4.44), encoder.breaks) == (None, pytest.approx(2.22), 0)
    encoder.read(9, [0, 0])  # the PLC has started anew
    assert (encoder.breaks, encoder.metres_at(9) > 1000, encoder.metres_at(9.1)) == (1, True, encoder.metres_at(9))

"""What a supervisor sets up: the calibration, the region, the device, the PIN and the rules."""

from dataclasses import replace

import pytest
from PyQt5.QtCore import QPointF
from PyQt5.QtWidgets import QWidget

from app.config import load_recipe
from app.roll.rules import Limit
from app.station import Station, load_station
from tests.app.tracking.test_triggered_rolls import STRADDLING_HOLE, cut_frames, render_fabric, write_frames
from tests.window.media import HEIGHT, WIDTH
from tests.window.operator import open_page, recorded_changes, recorded_rolls


def test_a_ruler_and_a_region_are_measured_on_the_cameras_picture(operator, camera):
    def measure(dialog):
        def on_screen(x, y):
            return dialog.view.to_screen().map(QPointF(x, y))

        operator.until(lambda: dialog.view.picture)
        for end in (on_screen(20, 30), on_screen(180, 150)):
            operator.drag(dialog.view, end, end)
        dialog.accept()
        assert "ruler's length" in dialog.complaint.text()
        dialog.length.setText("10 cm")
        operator.click(dialog.tools["region"])
        operator.drag(dialog.view, on_screen(300, 400), on_screen(40, 10))
        dialog.device.setCurrentText("cpu")
        dialog.accept()

    operator.type_in(operator.page.details.fields["operator"], "Rahim")
    operator.choose_camera(camera.url)
    assert operator.in_dialog(operator.window.station, measure)
    station = load_station()
    assert (station.mm_per_pixel, station.region) == (pytest.approx(0.5), (40, 10, 300, HEIGHT))
    assert (station.view, station.camera, station.device) == ((WIDTH, HEIGHT), camera.url, "cpu")
    assert {("Rahim", "mm_per_pixel: none → 0.5"), ("Rahim", "device: auto → cpu")} <= set(recorded_changes())

    operator.start_roll()
    operator.stop()
    assert operator.page.input.region == operator.page.result.region == station.region
    assert recorded_rolls()[0].roll.passes[0].mm_per_pixel == station.mm_per_pixel


def test_the_pin_guards_the_station_the_camera_and_the_rules(operator):
    def set_pin(dialog):
        dialog.pin.setText("4711")
        dialog.accept()
        assert "differ" in dialog.complaint.text()
        dialog.pin_again.setText("4711")
        dialog.accept()

    def remove_pin(dialog):
        dialog.remove_pin.setChecked(True)
        dialog.accept()

    window = operator.window
    operator.in_dialog(window.station, set_pin)
    for guarded in (window.station, window.rules):
        operator.will_type("1234")
        assert not operator.in_dialog(guarded, lambda _: None)
    operator.choose_camera("5")
    assert (load_station().camera, operator.state.source.kind) == ("0", "demo")

    operator.will_type("1234", "4711")
    assert operator.in_dialog(window.station, remove_pin)
    assert load_station().pin is None
    assert [what for _, what in recorded_changes()] == ["pin: none → set", "pin: set → none"]


def test_rules_are_typed_with_units_logged_used_and_saved(operator, media, tmp_path):
    def fill(dialog):
        def named(name):
            return dialog.findChild(QWidget, name)

        named("limit").setText("28")
        dialog.accept()
        assert "needs its area" in dialog.complaint.text()
        for name, text in {"limit": "28 / 100 yd2", "cloth_width_mm": "56 in", "smallest_defect_mm": "0,5 cm"}.items():
            named(name).setText(text)
        named("unscored:foreign").setChecked(True)
        named("lock_thresholds").setChecked(True)
        dialog.accept()

    operator.in_dialog(operator.window.rules, fill)
    assert not operator.page.sliders.isEnabled()
    assert "fabric.yaml, limit: 40 per 100 yd² → 28 per 100 yd²" in [what for _, what in recorded_changes()]
    operator.pick(operator.page.save_recipe, tmp_path / "buyer.yaml")
    saved = load_recipe(tmp_path / "buyer.yaml")
    assert (saved.lock_thresholds, saved.smallest_defect_mm) == (True, 5)
    assert (saved.grading.limit, saved.grading.cloth_width_mm) == (Limit(28, "yard"), 1422.4)
    assert saved.grading.unscored == ("foreign",)
    operator.inspect("image", media.faulty)
    assert (recorded_rolls()[0].roll.rules, operator.results["config"]) == (saved.grading, str(saved.path))


def test_changes_in_quick_succession_are_put_on_record_in_their_order(operator):
    keeper = operator.state.keeper
    for mm in range(1, 21):
        keeper.change(replace(keeper.station, mm_per_pixel=mm))
    operator.settle()
    assert [what.split()[-1] for _, what in recorded_changes()] == [str(mm) for mm in range(1, 21)]


def test_a_triggered_station_inspects_a_folder_as_one_roll(operator, tmp_path):
    def set_trigger(dialog):
        dialog.direction.setCurrentIndex(dialog.direction.findData("up"))
        dialog.accept()
        assert "needs a frame pitch" in dialog.complaint.text()
        dialog.frame_pitch.setText("30 cm")
        dialog.accept()

    operator.state.keeper.change(Station(mm_per_pixel=1.0))
    assert operator.in_dialog(operator.window.station, set_trigger)
    assert (load_station().direction, load_station().frame_pitch_mm) == ("up", 300)
    write_frames(tmp_path / "frames", cut_frames(render_fabric(STRADDLING_HOLE)))
    operator.inspect("folder", tmp_path / "frames")
    (roll,) = recorded_rolls()
    assert (roll.length_m, len(roll.counted), operator.page.roll.isVisible()) == (1.5, 1, True)
    review = open_page(operator, "Review")
    operator.until(lambda: review.evidence.shot)

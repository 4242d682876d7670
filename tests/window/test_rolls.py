"""Roll work at a camera: details, Next roll, logged faults, gaps, and going on after a crash."""

from dataclasses import replace

import pytest
from PyQt5.QtCore import QPointF, Qt

from app.records import schema
from app.records.database import opened
from app.records.recovery import recover
from app.roll.record import RollDetails
from app.station import Station
from tests.window.media import jpeg
from tests.window.operator import LEFT, Operator, recorded_rolls
from ui.verdict import verdict


@pytest.fixture(autouse=True)
def calibrated(home, monkeypatch):
    Station(mm_per_pixel=2.0).save()


def crash(operator):
    """Leaves the record and the run's folder as a power cut does."""
    operator.window.close()
    operator.settle()
    (operator.state.run.folder / "results.json").unlink()
    with opened() as connection:
        connection.execute(schema.runs.update(), {"ended": None})
        connection.execute(schema.items.update(), {"closed": False})
        connection.commit()


@pytest.fixture
def restart(open_window, qtbot, monkeypatch):
    return lambda: Operator(open_window(), qtbot, monkeypatch)


def test_details_reach_their_own_roll_and_next_roll_keeps_the_camera_running(operator, camera):
    details = operator.page.details
    operator.choose_camera(camera.url)
    operator.type_in(details.fields["operator"], "Mei")
    operator.start_roll()
    operator.page.sliders.iou.setFocus()
    operator.scan("<b>R 1&")
    operator.type_in(details.fields["lot"], "L9")
    operator.press(Qt.Key.Key_F9)
    operator.until(lambda: operator.totals.get("logged") == 1)

    operator.press(Qt.Key.Key_F8)
    assert details.fields["name"].text() == ""
    operator.scan("R2")
    operator.until(lambda: operator.state.on_a_roll)
    operator.stop()
    first, second = recorded_rolls()
    assert first.roll.details == RollDetails("<b>R 1&", lot="L9", operator="Mei")
    assert second.roll.details == replace(first.roll.details, name="R2")
    assert [sum(entry.by_operator for entry in each.roll.entries) for each in (first, second)] == [1, 0]
    assert [item["roll"]["name"] for item in operator.results["items"]] == ["<b>R 1&", "R2"]
    assert (details.fields["name"].text(), details.fields["lot"].text()) == ("", "L9")


def test_a_cameras_password_is_stored_in_the_secrets_file_alone(operator, camera, home):
    operator.choose_camera(camera.url.replace("//", "//admin:s3cret@"))
    operator.start_roll()
    operator.stop()
    operator.window.close()
    assert operator.results["items"][0]["source"] == operator.page.statistics.source.text() == camera.url
    assert [f.name for f in home.rglob("*") if f.is_file() and b"s3cret" in f.read_bytes()] == ["secrets.json"]


def test_a_gap_is_never_clear_and_can_be_run_again_from_the_map(operator, camera, media):
    state, roll_map = operator.state, operator.page.roll.map
    operator.choose_camera(camera.url)
    operator.start_roll()
    operator.until(lambda: state.rolls.assessment.length_m > 0.6)
    camera.covered = True
    operator.until(lambda: state.viewing.view.unusable)
    assert operator.status == "MISSED"
    camera.pictures = [jpeg(frame) for frame in media.other_frames]
    camera.covered = False
    operator.until(lambda: not state.viewing.view.unusable and state.rolls.assessment.uninspected)
    state.viewing.view = replace(state.viewing.view, found=state.viewing.view.found[:0], lost=True)
    state.run = replace(state.run, last_defect_at=None, last_result_at=float("inf"))
    assert verdict(state, 0)[1] == "The cloth's motion is lost"
    state.viewing.view = replace(state.viewing.view, lost=False)
    assert verdict(state, 0)[0].name == "MISSED"
    operator.stop()
    assert "not inspected" in operator.page.roll.reasons.text()

    gap = state.rolls.assessment.uninspected[0]
    roll_map.show_assessment(replace(roll_map.assessment, placed=()))  # none may lie over the gap
    spot = roll_map.place_of((gap.from_m + gap.to_m) / 2) + QPointF(0, 5)
    operator.qtbot.mouseClick(roll_map, LEFT, pos=spot.toPoint())
    start_m = max(0, gap.from_m - 0.5)
    assert f"the view begins at {start_m:.2f} m" in operator.page.continue_bar.message.text()
    operator.start_roll()
    operator.stop()
    (roll,) = recorded_rolls()
    assert [each.start_m for each in roll.roll.passes] == [0, pytest.approx(start_m)]


@pytest.mark.parametrize("mark", ["", "0,1"])
def test_a_crashed_roll_is_offered_once_and_resumed(operator, camera, restart, mark):
    operator.choose_camera(camera.url)
    operator.type_in(operator.page.details.fields["name"], "R7")
    operator.start_roll()
    crash(operator)
    length_m = recorded_rolls()[0].length_m

    again = restart()
    bar = again.page.continue_bar
    assert "roll R7 broke off" in bar.message.text()
    assert operator.results["failed"][-1]["reason"] == "the run did not end"
    with opened() as connection:
        assert recover(connection) is None
    again.click(bar.resume)
    again.type_in(bar.mark, "soon")
    again.run_to_end()
    assert "not a metre mark" in again.alarm
    assert again.window.minimumSizeHint().height() < 700  # with both messages, on a 768 px screen
    again.type_in(bar.mark, mark or " ")
    again.start_roll()
    again.until(lambda: again.state.rolls.assessment.length_m > length_m + 0.05)
    again.stop()
    (roll,) = recorded_rolls()
    assert roll.roll.details.name == "R7"
    assert roll.roll.passes[1].start_m == pytest.approx(0.1 if mark else length_m)
    assert any(gap.from_m == pytest.approx(length_m) for gap in roll.uninspected) == (not mark)


def test_a_video_is_run_again_from_its_beginning(operator, media):
    operator.inspect("video", media.video)
    (before,) = recorded_rolls()
    operator.state.continue_roll(before, 0.7)
    assert not operator.page.continue_bar.mark.isVisible()
    operator.run_to_end()
    (after,) = recorded_rolls()
    assert [each.start_m for each in after.roll.passes] == [0, 0]
    assert len(after.counted) == len(before.counted)


def test_neither_a_living_run_nor_a_demo_is_offered(operator):
    operator.start_roll()
    operator.click(operator.toolbar.pause)
    with opened() as connection:
        recover(connection)
    assert not (operator.state.run.folder / "results.json").exists()
    crash(operator)
    with opened() as connection:
        assert recover(connection) is None
    assert operator.results["items"]


def test_inspection_goes_on_behind_another_page(operator, media, camera):
    window = operator.window
    operator.choose_camera(camera.url)
    operator.start_roll()
    operator.click(window.pages.tabs["History"])
    operator.until(lambda: window.pages.currentWidget() is window.pages.by_name.get("History"))
    frames = operator.state.run.frames
    operator.press(Qt.Key.Key_F9)
    operator.until(lambda: operator.state.run.frames > frames and operator.state.run.counts[-1] == 1)
    assert window.status.isVisible()
    assert window.status.status.name != "IDLE"
    operator.click(window.pages.tabs["Inspect"])
    operator.stop()

    operator.inspect("video", media.video)
    operator.click(window.pages.tabs["History"])
    window.pages.by_name["History"].continue_wanted.emit(recorded_rolls()[-1], 0.0)
    assert operator.page.continue_bar.isVisible()


def test_one_click_reviews_the_pictures_just_inspected(operator, media, monkeypatch):
    reviewed = []
    monkeypatch.setattr("ui.review_page.ReviewPage.open_roll", lambda _, roll_id: reviewed.append(roll_id))
    operator.inspect("image", media.faulty)
    operator.click(operator.page.review)
    operator.settle()
    assert operator.window.pages.by_name["Review"].isVisible()
    assert reviewed == [recorded_rolls()[0].roll.id]

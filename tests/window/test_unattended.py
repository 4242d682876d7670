"""The window with nobody at it, and the Unattended tab."""

import shutil

import pytest
from PyQt5.QtWidgets import QLabel, QMessageBox

from app.paths import log_folder
from app.station import load_station, station_file
from app.upkeep.logs import logging_to
from tests.support import loomsight
from tests.window.operator import Operator, recorded_changes, recorded_rolls
from ui import unattended
from ui.window import MainWindow


@pytest.fixture(autouse=True)
def as_in_the_program(monkeypatch):
    made = MainWindow.__init__

    def make(window):
        made(window)
        window.unattended = unattended.Unattended(window, window.controller)

    monkeypatch.setattr(MainWindow, "__init__", make)
    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Yes)


@pytest.fixture
def tab(operator):
    operator.window.pages.open("Line")
    operator.settle()
    page = operator.window.pages.by_name["Line"]
    page.setCurrentWidget(page.upkeep)
    return page.upkeep


def test_it_starts_full_screen_and_inspects_until_somebody_stops_it(themed, camera, qtbot, monkeypatch, home):
    monkeypatch.setattr(unattended, "RETRY_MS", 100)
    station_file().write_text(f"camera: {camera.url}\nupkeep:\n  full_screen: yes\n  inspect_at_start: yes\n")
    (home / "runs").touch()  # as a share that is not there yet
    with logging_to("window", "a test"):
        operator = Operator(window := MainWindow(), qtbot, monkeypatch)
        try:
            window.show()
            assert window.isFullScreen()
            operator.until(lambda: "Nothing can be saved" in operator.alarm)
            (home / "runs").unlink()
            operator.until(lambda: operator.state.on_a_roll)
            (home / "runs").rename(home / "away")
            operator.until(lambda: "media" in operator.state.notices)
            (home / "away").rename(home / "runs")
            operator.stop()
            operator.until(lambda: not window.unattended.retrying.isActive())
        finally:
            window.close()
            operator.settle()
    assert len(recorded_rolls()) == 1
    logged = (log_folder() / "window.log").read_text(encoding="utf-8")
    assert all(part in logged for part in ("Nothing can be saved", "media: Pictures", "The run ended"))


def test_settings_need_the_pin_and_are_put_on_record(operator, tab, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    operator.state.keeper.change(operator.state.keeper.station.with_pin("12"))
    operator.will_type()
    tab.switches["full_screen"].click()
    assert not (tab.switches["full_screen"].isChecked() or load_station().upkeep.full_screen)
    operator.will_type("12")
    tab.switches["full_screen"].click()
    tab.at_login.click()
    operator.settle()
    assert (load_station().upkeep.full_screen, tab.at_login.isChecked()) == (True, True)
    assert "full_screen" in recorded_changes()[-1][1]


def test_a_budget_drops_old_media_and_review_says_that_they_are_gone(operator, tab, media, home):
    for _ in range(2):
        loomsight("detect", media.video)
    old, last = sorted(home.glob("runs/*"))
    with next(old.glob("defects/*")).open("ab") as close_up:
        close_up.truncate(10**9)
    tab.limits["media_budget_gb"].setText("a lot")
    operator.click(tab.apply)
    assert "is not a size" in operator.alarm
    tab.limits["media_budget_gb"].setText("0,5")
    operator.click(tab.apply)
    operator.settle()
    assert (tab.limits["media_budget_gb"].text(), operator.alarm) == ("0.5 GB", "")
    assert (bool([*old.glob("annotated/*")]), bool([*last.glob("defects/*")])) == (False, True)
    shutil.rmtree(old / "defects")
    operator.window.pages.open("Review", lambda page: page.open_roll(recorded_rolls()[0].roll.id))
    operator.settle()
    review = operator.window.pages.by_name["Review"]
    operator.until(lambda: "is gone" in review.evidence.editor.placeholder)


def test_back_up_restore_and_check(operator, tab, media, tmp_path):
    loomsight("detect", media.video)
    operator.pick(tab.backup, tmp_path)
    (backup,) = tmp_path.glob("*.zip")
    assert str(backup) in tab.outcome.text()
    loomsight("detect", media.video)
    operator.pick(tab.restore, media.faulty)
    assert "Nothing was changed" in operator.alarm
    operator.pick(tab.restore, backup)
    assert (len(recorded_rolls()), "Restored" in tab.outcome.text()) == (1, True)

    operator.state.choose_save_folder(media.faulty / "runs")
    operator.click(tab.doctor.check)
    operator.settle()
    assert tab.doctor.summary.text().startswith("Failures: 1.")
    assert any("Nothing can be saved" in each.text() for each in tab.doctor.findings.findChildren(QLabel))

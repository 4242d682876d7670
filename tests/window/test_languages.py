"""The window in each language: what it says, and that it fits a small screen."""

import os
import re

import pytest
from PyQt5.QtCore import QLocale, QTranslator
from PyQt5.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QMessageBox,
    QTabBar,
    QTableView,
    QWidget,
)

from app.events import Notice
from app.language import LANGUAGES
from app.paths import SHIPPED
from app.station import Station, load_station
from tests.window.operator import Operator
from ui.application import use_station_language
from ui.pages import PAGES

ROOM = 1366, 700  # of 1366 × 768, without a title bar and a task bar
NAMES = {"Loomsight", "Language", "English", "Enter", "Ctrl", "Shift", "Delete", "yaml", "data", "per", "auto", "cpu"}
NAMES |= {"Modbus", "loomsight", "station", "name", "rtsp", "http", "cti", "fabric", "sewing", "Esc", "Page", "Down"}


@pytest.fixture
def speaking(qapp, open_window, qtbot, monkeypatch, tmp_path):
    """Opens the window as the program does, at a station with that language."""
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'none'}")
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)

    def open_in(language):
        Station(language=language).save()
        use_station_language(qapp)
        return Operator(open_window(), qtbot, monkeypatch)

    yield open_in
    QLocale.setDefault(QLocale.system())
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)


def ringing(operator, media, tmp_path):
    """A roll has been inspected, and has left an alarm."""
    recipe = tmp_path / "1.yaml"
    recipe.write_text(
        f"weights: {SHIPPED / 'weights/prc-light-fabric'}\nsignals: [{{when: defect, do: alarm}}]", "utf-8"
    )
    operator.pick(operator.toolbar.cfg, recipe)
    operator.inspect("video", media.video)
    operator.until(operator.window.alarm.isVisible)


def tour(operator, look):
    """Calls `look` with the window on each page and tab, and with each dialog."""
    window, pages = operator.window, operator.window.pages
    for button in (operator.toolbar.teach, operator.toolbar.sources["camera"], window.rules, window.station):
        assert operator.in_dialog(button, look)
    for name in PAGES:
        pages.open(name)
        operator.until(lambda name=name: pages.currentWidget() is pages.by_name.get(name))
        operator.settle()
        look(window)
    line = pages.by_name["Line"]
    for tab in (line.plant_record, line.upkeep, line.signals):
        line.setCurrentWidget(tab)
        look(window)
    assert operator.in_dialog(line.signals.rules.add, look)


def texts_of(widget):
    match widget:
        case QLabel() | QAbstractButton():
            yield from (widget.text(), re.sub("</?p>", "", widget.toolTip()))
        case QLineEdit():
            yield widget.placeholderText()
        case QComboBox():
            yield from map(widget.itemText, range(widget.count()))
        case QTabBar():
            yield from map(widget.tabText, range(widget.count()))
        case QTableView():
            model = widget.model()
            for column in range(model.columnCount()):
                yield model.headerData(column, 1)
                yield from (model.index(row, column).data() or "" for row in range(model.rowCount()))
    yield from (
        getattr(widget, name, "") for name in ("placeholder", "detail") if isinstance(getattr(widget, name, ""), str)
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_and_dialog_fits_a_small_screen_and_is_in_the_stations_language(language, speaking, media, tmp_path):
    operator, too_large, words = speaking(language), [], set()
    ringing(operator, media, tmp_path)
    operator.state.take_notice(Notice("camera", "The PLC answers."))
    operator.window.background.problem.emit("Stop the inspection first, then change the rules.")
    typed = [operator.state.recipes.setup.detector.name, operator.state.recipes.setup.detector.backend.device]
    typed += ["prc-light-fabric", media.video.name, operator.state.keeper.station.plant.name]

    def look(shown):
        QApplication.processEvents()
        least = shown.minimumSizeHint().expandedTo(shown.minimumSize() if shown is operator.window else shown.size())
        if least.width() > ROOM[0] or least.height() > ROOM[1]:
            too_large.append((shown.windowTitle(), operator.window.pages.currentWidget(), least))
        for text in (text for each in shown.findChildren(QWidget) if each.isVisible() for text in texts_of(each)):
            ours = re.sub("|".join([r"\S*[/\\]\S+", *map(re.escape, sorted(typed, reverse=True))]), "", text)
            words.update(re.findall(r"\b[A-Z]?[a-z]{3,}\b", ours, re.ASCII))

    tour(operator, look)
    assert all(each.isVisible() for each in (operator.window.alarm, operator.window.notices))
    assert not too_large
    if language == "en":
        assert {"Acknowledge", "Detection", "Unattended", "hole"} <= words
    else:
        assert words - NAMES <= {operator.window.pages.by_name["Review"].who.placeholderText()}


def test_the_window_is_chinese_while_results_log_and_users_text_are_not(speaking, media, tmp_path):
    operator, problems = speaking("zh"), []
    operator.window.background.problem.connect(problems.append)
    assert operator.toolbar.start.text() == "开始检测"
    box = QMessageBox(0, "", "", QMessageBox.StandardButton.Cancel)
    assert box.buttons()[0].text() == "取消"

    (folder := tmp_path / "Review").mkdir()
    (folder / "a.png").write_bytes(media.faulty.read_bytes())
    (folder / "%1 {0} pass.png").touch()
    operator.inspect("folder", folder)
    assert operator.totals == {"破洞": 1, "污渍": 1}
    assert (operator.status, operator.page.status.detail) == ("DEFECT", "2 个疵点，1 项未检验")
    assert operator.alarm == "未检验。%1 {0} pass.png: 文件为空。"
    assert problems[-1] == "Not inspected. %1 {0} pass.png: the file is empty."
    assert operator.results["counts"] == {"hole": 1, "stain": 1}
    assert operator.results["failed"][0]["reason"] == "the file is empty"

    ringing(operator, media, tmp_path)
    assert re.fullmatch("疵点：(破洞|污渍)", operator.window.alarm.what.text())
    assert operator.state.plant.alarms[0].what.startswith("Defect: ")
    assert operator.page.roll.verdict.text() == "未验完（暂定）"
    assert "长度未知：尚未设置每像素毫米数。" in operator.page.roll.reasons.text()


def test_the_language_is_chosen_under_station(operator):
    def choose(dialog):
        dialog.language.setCurrentText("简体中文")
        assert any("next start" in each.text() and "model-made" in each.text() for each in dialog.findChildren(QLabel))
        dialog.accept()

    assert operator.in_dialog(operator.window.station, choose)
    assert load_station().language == "zh"

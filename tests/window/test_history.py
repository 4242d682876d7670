import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from PyQt5.QtCore import Qt
from PyQt5.QtGui import QDesktopServices
from PyQt5.QtWidgets import QFileDialog, QLineEdit

from app.records.database import now
from app.roll.rules import Limit, Rules
from tests.records.filing import filed, filed_stills
from tests.reports.mill import gap
from tests.window import record_pages
from tests.window.operator import PATIENCE_MS
from tests.window.record_pages import cells
from ui import forms
from ui.history_page import HistoryPage

bench, mill = record_pages.bench, record_pages.mill
Key = Qt.Key
STAIN = [("stain", 5000)]


@pytest.fixture
def opened_files(monkeypatch):
    paths = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: paths.append(Path(url.toLocalFile())) or True)
    return paths


def test_it_reloads_when_it_is_shown_again(bench, mill):
    page = bench.show(HistoryPage)
    assert not page.card.review.isEnabled()
    filed(mill, "A", lot="L1")
    filed(mill, "A", STAIN, lot="L1")
    page.hide()
    page.show()
    bench.settle()
    assert cells(page.rolls.table, "Verdict") == ["pass, provisional", "superseded"]
    assert (page.rolls.totals["rolls"].value.text(), page.pareto.bars) == ("1", [("oil stain", 1)])


def test_typing_narrows_the_table_and_markup_stays_text(bench, mill):
    filed(mill, "<b>5%", loom="<i>&")
    filed(mill, "<b>50")
    page = bench.show(HistoryPage)
    bench.press(*"<b>5%")
    bench.settle()
    assert cells(page.rolls.table, "Roll") == ["<b>5%"]
    assert "&lt;b&gt;5%" in page.rolls.table.model().index(0, 1).data(Qt.ItemDataRole.ToolTipRole)
    assert [series.name for series in page.trends.chart.series] == ["all", "<i>&"]


def test_period_verdict_and_class_filter_the_rolls(bench, mill):
    filed(mill, "old", started=now() - timedelta(20))
    filed(mill, "crashed", STAIN, crashed=True)
    page = bench.show(HistoryPage)
    filters = page.filters
    wishes = (filters.period, "Last 7", "crashed"), (filters.verdict, "Pass", "old"), (filters.kind, "hole", "old")
    for choice, typed, name in wishes:
        filters.clear()
        bench.qtbot.keyClicks(choice, typed.split()[0])
        bench.settle()
        assert cells(page.rolls.table, "Roll") == [name]


def test_trends_rank_the_worst_first(bench, mill):
    filed(mill, "A", STAIN, loom="1", shift="day")
    filed(mill, "B", loom="2", shift="day")
    trends = bench.show(HistoryPage).trends
    assert [(each.name, round(each.value, 1)) for each in trends.ranking.rows] == [("2", 5.3), ("1", 1.3)]
    bench.click(trends.buttons["shift"])
    assert [(each.name, round(each.value, 1)) for each in trends.ranking.rows] == [("day", 3.3)]


def test_still_pictures_trend_by_defects_and_have_no_rules(bench, mill, tmp_path):
    filed_stills(mill, tmp_path)
    page = bench.show(HistoryPage)
    assert page.trends.title.text().startswith("Defects by loom")
    assert not (page.card.rules.isEnabled() or page.card.resume.isEnabled())


def test_a_roll_is_continued_half_a_metre_before_its_gap(bench, mill):
    roll_id = filed(mill, course=gap(10_000, 11_000, "the cloth ran too fast"))
    page = bench.show(HistoryPage)
    with bench.qtbot.waitSignal(page.continue_wanted) as wanted:
        bench.click(page.card.resume)
    assert (wanted.args[0].roll.id, wanted.args[1]) == (roll_id, pytest.approx(19.5))


def test_corrections_regrade_the_roll_and_are_logged(bench, mill, monkeypatch):
    def rename(form):
        form.findChild(QLineEdit).selectAll()
        bench.qtbot.keyClicks(form.findChild(QLineEdit), "=1+1")
        bench.qtbot.keyClick(form, Key.Key_Return)

    filed(mill)
    page, bench.supervisor.who = bench.show(HistoryPage), "Ana"
    bench.in_next_dialog(rename)
    bench.click(page.card.details)
    monkeypatch.setattr(forms, "ask_rules", lambda *_: Rules(limit=Limit(1, "metre")))
    bench.click(page.card.rules)
    assert cells(page.rolls.table, "Roll") + cells(page.rolls.table, "Verdict") == ["=1+1", "fail, provisional"]
    assert (cells(page.card.log, "By"), cells(page.card.log, "What")[1]) == (["Ana", "Ana"], "name: R1 → =1+1")
    assert '"=1+1"' in (mill.run.path / "results.json").read_text(encoding="utf-8")


def test_corrections_need_the_pin(bench, mill):
    filed(mill)
    asked, card = bench.guard_with_pin(None), bench.show(HistoryPage).card
    bench.click(card.details)
    bench.click(card.rules)
    assert (len(asked), card.log.rows) == (2, [])


def test_reports_are_written_and_opened(bench, mill, opened_files, monkeypatch, tmp_path):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    filed(mill, lot="../x")
    card = bench.show(HistoryPage).card
    bench.click(card.roll_report)
    bench.click(card.lot_report)
    assert [path.parent for path in opened_files] == [mill.run.path, tmp_path]
    assert all(path.read_bytes().startswith(b"%PDF") for path in opened_files)


def test_a_roll_whose_folder_is_gone_reports_into_another(bench, mill, opened_files, monkeypatch, tmp_path):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    filed(mill)
    shutil.rmtree(mill.run.path)
    bench.click(bench.show(HistoryPage).card.roll_report)
    bench.qtbot.waitUntil(lambda: bool(opened_files), timeout=PATIENCE_MS)
    assert "moved or deleted" in bench.problems.pop(0)
    assert opened_files[0].parent == tmp_path


def test_enter_opens_the_chosen_roll_for_review(window, qtbot, mill):
    def settle():
        qtbot.waitUntil(lambda: not window.background.busy, timeout=PATIENCE_MS)

    filed(mill, "A")
    filed(mill, "B")
    window.pages.open("History")
    settle()
    for key in (Key.Key_Return, Key.Key_Down, Key.Key_Return):
        qtbot.keyClick(window.focusWidget(), key)
    settle()
    assert window.pages.currentWidget().heading.title.text() == "Roll A"

"""Whatever people type stays text, and files appear whole or not at all."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from app.errors import RecordError
from app.records.reviews import amend
from app.reports import documents, lettering
from app.reports.writing import refresh_reports
from tests.records.filing import review
from tests.reports.mill import Report

LATIN = ["=1+1", "<b>&amp;", "../x", "CON", "<r>x</r>", "http://mill/x", "İplik şığ", "7" * 299 + "x"]


@pytest.mark.parametrize("typed", [*LATIN, "卷一", "কাপড়" * 60], ids=lambda typed: ascii(typed)[:20])
def test_typed_text_stays_text(mill, typed):
    report = mill.report(mill.roll(typed, defects=(), article=typed))
    assert {path.parent for path in report.paths} == {mill.run.path}
    assert all(re.fullmatch(r'roll-[^<>:"/\\|?*.]+\.\w+', path.name) for path in report.paths)
    assert max(len(path.name.encode()) for path in report.paths) < 200
    assert report.table("summary")[0]["roll"] == (f"'{typed}" if typed[0] == "=" else typed)
    cell = report.workbook()["Rolls"]["A2"]
    assert (cell.value, cell.data_type, cell.hyperlink) == (typed, "s", None)
    text = report.text()
    if typed in LATIN or "[U+" not in text:
        assert typed[:3] in text
    else:
        assert f"[U+{ord(typed[0]):04X}]" in text


def test_every_font_is_embedded(mill):
    report = mill.report(mill.roll("卷一 ş", defects=()))
    pages = *report.pages(), *report.pages("-ticket.pdf")
    fonts = [font.get_object() for page in pages for font in page["/Resources"]["/Font"].values()]
    assert fonts
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


def test_chinese_is_printed_where_the_pc_has_a_font_for_it(mill):
    if not any(re.match("wqy-micro|msyh|simsun", file.name) for file in lettering.font_files()):
        pytest.skip("this PC has no Chinese font")
    assert "Roll 卷一" in mill.report(mill.roll("卷一", defects=())).text()


def test_a_letter_that_no_font_has_is_spelt_out_and_explained(mill):
    text = mill.report(mill.roll("a\u0378b", defects=())).text()
    assert "a[U+0378]b" in text
    assert "no font for some letters" in text


def test_rolls_of_one_name_keep_their_own_files(mill, tmp_path):
    for name in ("a/b", "a/b", "A?B"):
        mill.report(mill.roll(name, defects=()), tmp_path / "out")
    assert len({path.name.lower() for path in (tmp_path / "out").iterdir()}) == 15


def test_a_report_that_breaks_off_leaves_the_old_one_whole(mill, monkeypatch):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    roll_id = mill.roll()
    mill.report(roll_id)
    before = {path: path.read_bytes() for path in mill.run.path.glob("*.*")}
    monkeypatch.setattr(documents, "draw_gallery", full_disk)
    with pytest.raises(RecordError, match="No space left"):
        mill.report(roll_id)
    assert {path: path.read_bytes() for path in mill.run.path.glob("*.*")} == before


def test_a_file_that_is_open_in_excel_is_named_and_the_others_are_written(mill, monkeypatch):
    def as_on_windows(path, target):
        if target.suffix == ".xlsx":
            raise PermissionError(13, "Access is denied", str(path), None, str(target))
        return path.rename(target)

    roll_id = mill.roll(defects=())
    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(RecordError, match=r"\.xlsx cannot .* open in Excel"):
        mill.report(roll_id)
    assert sorted(path.suffix for path in mill.run.path.iterdir()) == [".csv", ".csv", ".json", ".pdf", ".pdf"]


def test_a_folder_that_cannot_be_written_is_named(mill, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(RecordError, match=r"Nothing can be saved in .*reports"):
        mill.report(mill.roll(), tmp_path / "file" / "reports")


def test_a_run_folder_that_is_gone_is_not_made_again(mill, tmp_path):
    roll_id = mill.roll()
    mill.run.path.rename(tmp_path / "moved")
    refresh_reports(mill.connection, roll_id)
    with pytest.raises(RecordError, match="moved or deleted"):
        mill.report(roll_id)
    assert not mill.run.path.exists()


def test_a_review_refreshes_only_the_reports_that_exist(mill):
    roll = mill.loaded(mill.roll())
    refresh_reports(mill.connection, roll.id)
    assert not list(mill.run.path.glob("roll-*"))
    report = mill.report(roll.id)
    report.file(".xlsx").unlink()
    review(mill.connection, roll, roll.entries, "Li", "confirmed")
    refresh_reports(mill.connection, roll.id)
    assert "PROVISIONAL" not in report.text() + report.text("-ticket.pdf")
    assert not report.file(".xlsx").exists()


def test_a_corrected_roll_id_renames_the_reports_but_not_a_persons_copy(mill):
    roll = mill.loaded(mill.roll(defects=()))
    pdf = mill.report(roll.id).paths[0]
    copy = pdf.copy(pdf.with_name(f"sent {pdf.name}"))
    amend(mill.connection, roll, "Li", replace(roll.details, name="R9"), roll.rules)
    refresh_reports(mill.connection, roll.id)
    assert list(mill.run.path.glob("*R1-*")) == [copy]
    assert Report(list(mill.run.path.glob("roll-R9-*"))).table("summary")[0]["roll"] == "R9"

"""What a roll's reports say."""

import re
from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image
from pypdf.generic import ContentStream

from app.records import schema
from app.records.reviews import Decision, amend, store
from app.roll.rules import Limit
from tests.records.filing import add_at, review
from tests.reports.mill import cloth_with_a_spot, gap


def test_the_pdf_tells_a_buyer_what_was_found_and_how(mill):
    text = mill.report(mill.roll(article="Denim 12", lot="L1", operator="Rahim")).text()
    expected = [
        *("PASS, PROVISIONAL", "3 of 3 defects not yet reviewed", "Denim 12", "Rahim", "100.00 m (109.36 yd)"),
        *("8 points: 4.46 per 100 yd², against a limit of 40 per 100 yd²", "5.33 per 100 m²", "Width 1500 mm"),
        *("Least width 1480 mm", "Defect map", "oil stain 2 67%", "at 40.00 m · 2 pt", "prc-test (fabric) on CPU"),
        *("hole 0.25, oil stain 0.3, IoU 0.45", "Smallest defect 3 mm", "Config denim.yaml", "25 mm at each edge"),
        *("Shade, bow and skew were not checked", "No certified conformance to ASTM D5430"),
    ]
    assert [words for words in expected if words not in text] == []
    assert "SIMULATED" not in text


def test_the_spreadsheets_hold_the_same_figures_as_numbers(mill):
    report = mill.report(mill.roll())
    (summary,) = report.table("summary")
    assert [summary[key] for key in ("verdict", "provisional", "points", "per_100_m2")] == ["pass", "yes", "8", "5.33"]
    assert [(row["at_m"], row["points"]) for row in report.table("defects")] == [
        *(("2.0", "4"), ("10.0", "2"), ("40.0", "2"))
    ]
    book = report.workbook()
    assert next(book["Defects"].iter_rows(2, values_only=True))[:9] == ("R1", 1, "hole", "hole", 2, 620, 100, 40, 4)
    assert ("Verdict", "pass, provisional") in book["Summary"].values


def test_each_crop_has_its_fault_in_the_middle(mill):
    crops = mill.report(mill.roll()).crops()
    assert len(crops) == 3
    for crop in crops:
        assert crop[len(crop) // 2, len(crop) // 2].max() < 20
        assert crop[2, 2].tolist() == pytest.approx([100, 140, 220], abs=15)


def test_a_later_report_shows_a_redrawn_box_and_a_replaced_picture(mill):
    mill.report(roll_id := mill.roll())
    redrawn, replaced, _ = mill.loaded(roll_id).entries
    x1, y1, x2, y2 = redrawn.box
    store(mill.connection, roll_id, [Decision(redrawn.id, "Li", "confirmed", box=(x1 + 100, y1, x2 + 100, y2))])
    Image.new("RGB", (200, 200), "white").save(replaced.picture)
    middles = sorted(int(crop[len(crop) // 2, len(crop) // 2, 0]) for crop in mill.report(roll_id).crops())
    assert middles == pytest.approx([0, 100, 255], abs=20)


def test_a_lost_or_damaged_picture_leaves_its_defect_listed(mill):
    mill.report(roll_id := mill.roll())
    lost, damaged, _ = (entry.picture for entry in mill.loaded(roll_id).entries)
    lost.unlink()
    damaged.write_bytes(b"")
    report = mill.report(roll_id)
    assert (len(report.crops()), report.text().count("no picture")) == (1, 2)


def test_reviews_and_changes_are_named_with_who_made_them(mill):
    roll = mill.loaded(mill.roll())
    hole, first, second = roll.entries
    review(mill.connection, roll, [hole], "Ayşe", "rejected")
    review(mill.connection, roll, [first], "Li", "confirmed", "hole")
    review(mill.connection, roll, [second], "Li", "confirmed", box=(300, 20_000, 310, 20_010))
    add_at(mill.connection, roll, "Omar", "stain", 70, 10, 10)
    amend(mill.connection, roll, "Chief", roll.details, replace(roll.rules, limit=Limit(2, "metre")))
    report = mill.report(roll.id)
    text = report.text()
    expected = [
        *("FAIL", "more points than the limit of 2 per 100 m²", "1 hole: rejected Ayşe 20", "box redrawn Li"),
        *("2 oil stain: reclassified as hole Li", "added by a person Omar", "→ 2 per 100 m² Chief 20"),
    ]
    assert [words for words in expected if words not in text] == []
    assert "provisional" not in text.lower()
    assert [row["counted"] for row in report.table("defects")] == ["no", "yes", "yes", "yes"]


def test_a_roll_shows_the_thresholds_that_held_for_it_alone(mill):
    first, second = mill.roll(defects=()), mill.roll("R2", defects=(), same_run=True)
    mill.set_thresholds("Ana", item=0, frame=0)
    mill.set_thresholds("Ben", item=0, frame=70, hole=0.6)
    mill.set_thresholds("Cem", item=1, frame=90, hole=0.6, stain=0.9)
    earlier, later = mill.report(first).text(), mill.report(second).text()
    assert "Changed at frame 70: hole 0.25 → 0.6 Ben" in earlier
    assert "Cem" not in earlier
    assert "Differs from the config: hole 0.25 → 0.6 Ben" in later
    assert "Changed at frame 90: oil stain 0.3 → 0.9 Cem" in later


def test_cloth_that_was_not_inspected_is_named_and_mapped(mill):
    text = mill.report(mill.roll(defects=(), course=gap(5000, 6000, "the lens is covered"))).text()
    assert "INCOMPLETE" in text
    assert "10.00 m to 12.00 m the lens is covered" in text
    assert "100 m 0 1500 mm not inspected" in text  # the map's axes, and its legend


@pytest.mark.parametrize(("mm", "course"), [(None, gap(5000, 6000, "dark")), (2, {"motion": "unknown", "axis": None})])
def test_a_roll_of_unknown_length_never_shows_metres(mill, mm, course):
    report = mill.report(mill.roll(mm=mm, course=course))
    cells = " ".join(str(cell) for sheet in report.workbook() for row in sheet.values for cell in row)
    for text in (report.text(), report.text("-ticket.pdf"), cells):
        assert "incomplete" in text.lower()
        assert not re.search(r"\d (m|yd)\b" if mm else r"\d (m|mm|yd)\b|m²", text)
    assert {row["at_m"] for row in report.table("defects")} == {report.table("summary")[0]["length_m"]} == {""}


def test_a_demo_roll_is_marked_in_every_file_and_on_every_page(mill):
    report = mill.report(mill.roll(demo=True))
    assert all("SIMULATED" in page.extract_text() for page in (*report.pages(), *report.pages("-ticket.pdf")))
    assert report.table("summary")[0]["simulated"] == "yes"
    assert "SIMULATED" in report.workbook()["Summary"]["A2"].value


def test_still_pictures_get_no_map_or_grade_and_name_what_was_not_inspected(mill, tmp_path):
    cv2.imwrite(tmp_path / "a.png", cloth_with_a_spot())
    roll_id = mill.stills(tmp_path / "a.png")
    mill.store(schema.failures, run_id=mill.run.run_id, source="/mill/b.jpg", reason="the file ends early")
    report = mill.report(roll_id)
    text = report.text()
    assert "1 defect in 1 picture" in text
    assert "Reason b.jpg the file ends early" in text
    assert not re.search("Defect map|PASS|Points", text)
    assert (len(report.crops()), len(report.paths)) == (1, 4)


def test_a_still_picture_that_is_gone_is_shown_from_its_annotated_copy(mill, tmp_path):
    roll_id = mill.stills(tmp_path / "gone.png", annotated="copy.jpg")
    cv2.imwrite(mill.run.path / "copy.jpg", cloth_with_a_spot())
    assert len(mill.report(roll_id).crops()) == 1


def test_long_lists_run_over_pages_and_lose_nothing(mill):
    roll = mill.loaded(mill.roll(defects=[("stain", 200 + 400 * index) for index in range(50)] * 2))
    review(mill.connection, roll, roll.entries[50:], "Li", "rejected")
    text = mill.report(roll.id).text()
    assert re.findall(r"(\d+) oil stain at", text) == [str(number) for number in range(1, 51)]
    assert text.count("rejected Li") == 50


@pytest.mark.parametrize("name", ["R-2027/0042", "卷 7 ş", ""])
def test_the_tickets_code_scans_as_the_rolls_id(mill, name):
    roll_id = mill.roll(name, defects=())
    (page,) = mill.report(roll_id).pages("-ticket.pdf")
    width, height = (3 * float(side) for side in page.mediabox[2:])
    printed = np.full((int(height), int(width)), 255, np.uint8)
    for operands, operator in ContentStream(page.get_contents(), None).operations:
        if operator == b"re" and operands[2] == operands[3]:
            x, y, side, _ = (3 * float(number) for number in operands)
            printed[round(height - y - side) : round(height - y), round(x) : round(x + side)] = 0
    assert cv2.QRCodeDetector().detectAndDecode(printed)[0] == (name or str(roll_id))
    assert "PASS" in page.extract_text()

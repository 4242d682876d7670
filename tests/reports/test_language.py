"""The catalogue, messages that are translated after the fact, and reports in Chinese."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.config import load_recipe, shipped_recipes
from app.language import (
    LOCALES,
    MESSAGES,
    PLACEHOLDER,
    SHIPPED_CLASSES,
    class_labels,
    read_catalogue,
    retold,
    speak,
    tr,
    with_class_labels,
)
from app.records.fonts import font_for
from app.station import Station, station_file
from tests.catalogue import wanted
from tests.reports.mill import Report, gap
from tests.support import loomsight

needs_font = pytest.mark.skipif(font_for("疵点") is None, reason="this PC has no font with Chinese letters")


@pytest.fixture
def chinese():
    speak("zh")


def numbers_in(text):
    return Counter(number for _, number in PLACEHOLDER.findall(text))


@pytest.mark.parametrize("language", LOCALES)
def test_every_text_has_a_translation_with_its_placeholders(language):
    catalogue = read_catalogue(language)
    assert not catalogue.keys() ^ wanted().keys(), "Run `python -m tests.catalogue`, and translate what it lists."
    assert not [source for (_, source), said in catalogue.items() if not said]
    assert not [source for (_, source), said in catalogue.items() if numbers_in(source) != numbers_in(said)]


def test_every_message_is_recognised_once_it_is_filled_in(chinese):
    def filled(text):
        return PLACEHOLDER.sub(lambda place: f"{place[2]}7", text)

    messages = {source: said for (context, source), said in read_catalogue("zh").items() if context == MESSAGES}
    assert not [
        source for source, said in messages.items() if source != said and retold(filled(source)) != filled(said)
    ]


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("it has more points than the limit of 40 per 100 yd²", "扣分超过限值 40 分/百平方码"),
        ("some cloth was not inspected: the inspection broke off", "部分布面未检验：检验中断"),
        ("Stop the inspection first, then change the rules.", "请先停止检验，再更改规则。"),
        (
            "Not inspected. a: it cannot be read: Permission denied. Review: there is no such file.",
            "未检验。a: 无法读取：没有权限。Review: 没有这个文件。",
        ),
        ("3 pictures added from Review. 1 picture brought up to date.", "已从“复核”添加 3 张图片。已更新 1 张图片。"),
        ("/No. 5/%2 pass.yaml is not a plain YAML file.", "/No. 5/%2 pass.yaml 不是普通的 YAML 文件。"),
        ("camera 0: it does not answer.", "camera 0: 没有应答。"),
        ("Out of memory", "Out of memory"),
    ],
)
def test_messages_are_retold_with_their_parts(chinese, message, said):
    assert retold(message) == said


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text() | st.sampled_from(["pass", "%1", "%L2", "{0}", "the file is empty"]))
def test_users_text_stays_as_it_is(typed):
    speak("zh")
    assert tr(t"Roll {typed}") == f"布卷 {typed}"
    assert "中" in retold(f"中{typed}")  # nor can any text upset it


def test_only_the_shipped_models_class_names_are_translated(chinese):
    assert {load_recipe(name).classes for name in shipped_recipes()} <= set(SHIPPED_CLASSES)
    sewing = {"hole": "hole", "stitch": "stain", "seam": "seam", "warp": "warp"}
    assert class_labels(sewing) == {"hole": "破洞", "stitch": "stain", "seam": "缝口不良", "warp": "warp"}
    assert class_labels({"hole": "hole", "knot": "knot"}) == {"hole": "hole", "knot": "knot"}
    assert with_class_labels("疵点：hole，pin-hole", sewing) == "疵点：破洞，pin-hole"


@needs_font
def test_a_report_is_chinese_but_its_csv_files_and_users_text_are_not(mill, tmp_path):
    course = gap(10_000, 11_000, "inspection was paused, or slower than the camera")
    roll_id = mill.roll("pass %1", article="Lot", course=course)
    english = mill.report(roll_id, tmp_path / "en")
    speak("zh")
    report = mill.report(roll_id)
    text, ticket = report.text().replace(" ", ""), report.text("-ticket.pdf").replace(" ", "")
    for said in ("验布报告：pass%1", "品种Lot", "未验完（暂定）", "检验被暂停，或跟不上相机", "四分制", "oilstain"):
        assert said in text
    assert "[U+" not in text
    assert all(said in ticket for said in ("pass%1", "品种Lot", "未验完（暂定）", "幅宽1500mm"))
    book = report.workbook()
    assert book.sheetnames == ["摘要", "布卷", "疵点", "类别", "记录"]
    roll = dict(zip(*book["布卷"].values, strict=True))
    assert (roll["品种"], roll["判定"], roll["长度（米）"]) == ("Lot", "未验完", 100)
    assert [report.table(name) for name in ("summary", "defects")] == [
        english.table("summary"),
        english.table("defects"),
    ]


@needs_font
def test_the_report_command_follows_the_station_unless_it_is_told(mill, tmp_path):
    mill.roll(lot="7")

    def title(*options):
        ran = loomsight("report", "--lot", "7", "--out", tmp_path, *options)
        assert ran.status == 0
        return Report(ran.out.splitlines()).workbook().active["A1"].value

    assert title("--language", "zh") == "批次验布报告：7"
    assert title() == "Lot inspection report: 7"
    Station(language="zh").save()
    assert (title(), title("--language", "en")) == ("批次验布报告：7", "Lot inspection report: 7")
    station_file().write_text("language: klingon", "utf-8")
    assert title() == "Lot inspection report: 7"

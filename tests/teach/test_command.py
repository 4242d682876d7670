"""`teach`, and `detect` with what it wrote."""

import shutil
from dataclasses import replace

import pytest

from app.config import load_recipe
from app.setup import set_up
from app.teach.detector import OTHER_CLOTH
from tests.support import BLUE_TWILL, loomsight
from tests.teach.cloths import Bolt, filmed, lies_on, saved


@pytest.fixture
def taught(tmp_path):
    ran = loomsight("teach", saved(tmp_path / "good", Bolt().good()), "--out", tmp_path / "twill")
    assert (ran.status, ran.out.strip()) == (0, str(tmp_path / "twill" / "config.yaml"))
    return tmp_path / "twill"


def defects(folder, config, *options):
    ran = loomsight("detect", folder, "--cfg", config, "--json", *options)
    return [item["defects"] for item in ran.json["items"]]


def test_a_named_fault_keeps_its_class_and_any_other_is_unknown(taught, tmp_path):
    (holed, hole), (misdyed, spot) = Bolt().view(10, "hole"), Bolt().view(11, "misdye")
    folder, moved = saved(tmp_path / "new", [holed, misdyed, Bolt().view(12)[0]]), tmp_path / "else" / "where"
    shutil.move(taught, moved)
    (named,), (unnamed,), good = defects(folder, moved, "--heat-maps")
    assert (named["class"], good) == ("hole", [])
    assert lies_on(named["box"], hole)
    assert lies_on(unnamed["box"], spot)
    assert [[each["class"] for each in item] for item in defects(folder, moved, "--conf", "1.0")] == [
        ["unknown"],
        ["unknown"],
        [],
    ]


def test_what_the_network_sees_in_the_good_cloth_stops_alarming(tmp_path):
    def dotted(index):
        picture = Bolt().view(index)[0]
        for top, left in ((60, 90), (60, 410), (284, 250), (284, 570)):
            picture[top : top + 40, left : left + 40] = DOT
        return picture

    whole, (x1, y1, x2, y2) = Bolt().view(3, "hole")
    DOT = whole[(y1 + y2) // 2 - 20 :][:40, (x1 + x2) // 2 - 20 :][:, :40]
    new = saved(tmp_path / "new", [dotted(20)])
    assert defects(new, "fabric")[0]
    ran = loomsight("teach", saved(tmp_path / "good", map(dotted, range(8))), "--out", tmp_path / "dots", "--accept")
    assert "Looks like a fault" in ran.err
    assert defects(new, tmp_path / "dots") == [[]]


def test_the_odd_samples_are_named_and_shown_and_the_unusable_are_left_out(tmp_path):
    good = saved(tmp_path / "good", [*Bolt().good(), Bolt().view(8, "stain")[0], 0 * Bolt().view(9)[0]])
    ran = loomsight("teach", good, "--out", tmp_path / "twill")
    odd, unused = ([line for line in ran.err.splitlines() if word in line] for word in ("Looks odd", "Not used"))
    assert ran.status == 1
    assert ["8.png" in line for line in odd] == ["9.png: it is almost black" in line for line in unused] == [True]
    assert [file.name for file in (tmp_path / "twill" / "odd").iterdir()] == ["1.png"]


def test_another_cloth_gets_a_warning(taught, tmp_path):
    other = Bolt(replace(BLUE_TWILL, structure="knit"))
    for bolt, warned in ((Bolt(), False), (other, True)):
        for source in (saved(tmp_path / "new", bolt.good(1)), filmed(tmp_path / "roll.mp4", bolt.roll([], 1400))):
            assert (OTHER_CLOTH in loomsight("detect", source, "--cfg", taught).err) == warned


def test_taught_from_a_video_each_fault_of_a_roll_counts_once_and_is_graded(tmp_path):
    assert loomsight("teach", filmed(tmp_path / "good.mp4", Bolt().roll([])), "--out", tmp_path / "twill").status == 0
    roll = Bolt().roll(["misdye", "hole", "misdye"])
    for options, second in (((), "hole"), (("--conf", "1.0"), "unknown")):
        video = filmed(tmp_path / "roll.mp4", roll)
        (item,) = loomsight(
            "detect", video, "--cfg", tmp_path / "twill", "--mm-per-pixel", 0.5, "--json", *options
        ).json["items"]
        assert [
            lies_on(found["box"], fault.box) for found, fault in zip(item["defects"], roll.faults, strict=True)
        ] == [True] * 3
        assert item["defects"][1]["class"] == second
        assert all(found["points"] for found in item["defects"])


def test_the_rules_carry_over_and_may_name_unknown(taught, tmp_path):
    config = taught / "config.yaml"
    config.write_text(config.read_text() + "sensitivity: 70%\nsmallest_defect_mm: 3\ngrading:\n  unscored: [unknown]\n")
    assert set_up(load_recipe(config)).as_recipe().sensitivity == 0.7
    assert loomsight("teach", tmp_path / "good", "--cfg", config, "--out", tmp_path / "again").status == 0
    again = set_up(load_recipe(tmp_path / "again"))
    assert (again.recipe.smallest_defect_mm, again.recipe.grading.unscored) == (3, ("unknown",))
    assert (again.recipe.taught.parent.name, again.detector.classes.count("unknown")) == ("again", 1)


def test_nothing_is_overwritten_and_a_missing_cloth_is_no_silent_pass(taught, tmp_path):
    ran = loomsight("teach", tmp_path / "good", "--out", taught)
    assert (ran.status, "already holds a config" in ran.err) == (2, True)
    (taught / "taught.safetensors").unlink()
    ran = loomsight("detect", tmp_path / "good", "--cfg", taught)
    assert (ran.status, "is missing" in ran.err) == (2, True)
    ran = loomsight("teach", tmp_path / "nothing.png", "--out", tmp_path / "none")
    assert (ran.status, "no such file" in ran.err, (tmp_path / "none").exists()) == (1, True, False)

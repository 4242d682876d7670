"""Configs as people type and save them."""

import shutil
from dataclasses import replace

import pytest

from app.config import load_recipe, shipped_recipes
from app.setup import set_up
from tests.inputs.stills import MODEL, detect, finds_both

CHINESE = ["破洞", "污渍", "经向", "纬向", "异物", "磨损"]


@pytest.fixture
def config(tmp_path):
    def write(lines, weights=MODEL, encoding="utf-8"):
        file = tmp_path / "配方 [1].yaml"
        file.write_text(f"weights: {weights}\n{lines}\n", encoding=encoding)
        return file

    return write


@pytest.fixture
def refusal(photo):
    def message(file):
        ran = detect(photo, "--cfg", file)
        assert (ran.status, ran.out) == (2, "")
        return ran.err

    return message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_config_saved_by_notepad_loads(photo, tmp_path, encoding):
    text = f"\ufeffweights: {MODEL}\r\nclasses: [{', '.join(CHINESE)}]\r\nconfidence:\r\n  磨损: 0.77\r\n"
    (tmp_path / "a.yaml").write_bytes(text.encode(encoding))
    results = detect(photo, "--cfg", tmp_path / "a.yaml").json
    assert list(results["labels"].values()) == [*CHINESE, "unknown"]
    assert results["thresholds"][0]["confidence"]["abrasion"] == 0.77
    assert finds_both(results["items"][0])
    assert {"hole", "stain"} <= set(results["counts"])


def test_a_local_code_page_is_refused_with_the_fix(config, refusal):
    assert "encoding UTF-8" in refusal(config(f"classes: [{', '.join(CHINESE)}]", encoding="gbk"))


@pytest.mark.parametrize(
    "line",
    [
        *(f"confidence: {share}" for share in ("0,35", "35", "35%", "35 %", ".35", "'0.35'", "３５％", "০.৩৫", "%35")),
        "confidence:\t0.35",
        "confidence:0.35",
        "confidence：0.35",
        "Confidence : 0.35  # as the buyer asked",
        "confidence:\u00a0“0.35”",
    ],
)
def test_a_slip_with_one_meaning_is_understood(config, line):
    assert load_recipe(config(line)).confidence == 0.35


@pytest.mark.parametrize("indent", ["\t", "  ", "    "])
def test_a_tab_indents_as_far_as_the_other_lines(config, indent):
    recipe = load_recipe(config(f"confidence:\n\thole: 0,3\n{indent}stain: 40%"))
    assert recipe.confidence == {"hole": 0.3, "stain": 0.4}


def test_a_config_copied_with_its_code_fence_loads(tmp_path):
    (tmp_path / "a.yaml").write_text("```yaml\nweights: w.onnx\niou: 0.3\n```\n")
    assert load_recipe(tmp_path / "a.yaml").iou == 0.3


@pytest.mark.parametrize(
    "typed",
    ["[no, 010, 1.50]", "no, 010, 1.50", "[no，010，1.50]", "\n- no\n- 010\n- 1.50", "{1: 010, 0: no, 2: 1.50}"],
)
def test_class_names_stay_as_typed(config, typed):
    assert load_recipe(config(f"classes: {typed}")).classes == ("no", "010", "1.50")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r'"C:\new\w.onnx"', "C:/new/w.onnx"),
        (r"C:\new\w.onnx", "C:/new/w.onnx"),
        (r"'C:\new\w.onnx'", "C:/new/w.onnx"),
        (r'"C:\\new\\w.onnx"', "C:/new/w.onnx"),
        (r'"C:\Users\张三\train\best.onnx"', "C:/Users/张三/train/best.onnx"),
        (r'"runs (2)\train\best.onnx"', "runs (2)/train/best.onnx"),
        (r'"runs/detect\new\best.onnx"', "runs/detect/new/best.onnx"),
    ],
)
def test_backslashes_in_a_path_are_not_escapes(config, typed, meant):
    assert load_recipe(config("", weights=typed)).weights.as_posix().endswith(meant)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("confidance: 0.35", ["confidance: 0.35", "Did you mean `confidence`"]),
        ("conf: 0.35", ["Did you mean `confidence`"]),
        ("confidence: high", ["`confidence`", "`high`", "like 0.35"]),
        ("confidence: 1", ["`confidence`", "ambiguous", "1%"]),
        ("confidence: 350", ["`confidence`", "`350`", "like 0.35"]),
        ("confidence: {hole: 0,35}", ["`confidence`", "with a point"]),
        ("confidence: {hoel: 0.35}", ["`hoel`", "Did you mean `hole`"]),
        ("iou: -0.4", ["`iou`", "`-0.4`"]),
        ("iou: 0.4\niou: 0.5", ["line 3", "`iou`", "twice"]),
        ("scale: 50", ["`scale`", "`50`", "auto"]),
        ("classes: [a, b\niou: 0.4", ["line 3", "brackets"]),
        ("classes: [a, a, b, c, d, e]", ["`a`", "twice"]),
        ("classes: [hole, stain]", ["2 names", "has 6", "abrasion"]),
        ("classes: [stain, hole, warp, weft, foreign, abrasion]", ["`stain`", "order"]),
    ],
)
def test_a_mistake_is_named_with_its_key_value_and_fix(config, refusal, lines, words):
    message = refusal(file := config(lines))
    assert [word for word in (file.name, *words) if word not in message] == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "key: value"), (b"- a\n- b", "key: value"), (b"iou: 0.4", "no `weights`"), (b"\xff\xd8\xff\xe0", "UTF-8")],
)
def test_a_file_that_is_no_recipe_is_refused(tmp_path, refusal, content, cause):
    (tmp_path / "a.yaml").write_bytes(content)
    assert cause in refusal(tmp_path / "a.yaml")


def test_weights_are_found_beside_the_config_wherever_it_is_started(photo, tmp_path, config, monkeypatch):
    shutil.copytree(MODEL, tmp_path / "模型 ş")
    config("", weights="模型 ş")
    monkeypatch.chdir(photo.parent)
    assert finds_both(detect("photo.png", "--cfg", "../配方 [1].yaml").json["items"][0])


@pytest.mark.parametrize("name", shipped_recipes())
def test_a_shipped_recipe_inspects(photo, name):
    ran = detect(photo, "--cfg", name)
    assert (ran.status, len(ran.json["items"])) == (0, 1)


def test_moved_sliders_survive_a_save(tmp_path):
    setup = set_up(replace(load_recipe(), classes=tuple(CHINESE)), "cpu").with_thresholds(0.42, 0.6)
    setup.as_recipe().save(tmp_path / "saved.yaml")
    again = set_up(load_recipe(tmp_path / "saved.yaml"), "cpu")
    assert (again.labels, again.thresholds) == (setup.labels, setup.thresholds)

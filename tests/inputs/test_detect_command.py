"""What `detect` prints, writes and returns for pictures."""

import csv
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from tests.inputs.onnx_files import ultralytics
from tests.inputs.stills import (
    HOLE,
    MODEL,
    STAIN,
    annotated,
    by_name,
    cloth,
    detect,
    faulty,
    finds_both,
    overlap,
    reasons,
    saved,
)
from tests.support import ROOT, loomsight

# Runs main.py with every network call refused and noted, in this process and in any that it forks.
OFFLINE = """
import json, runpy, sys

notes, sys.argv = sys.argv[1], sys.argv[2:]

def refuse(event, arguments):
    if event.startswith("socket.") and event != "socket.gethostname":
        with open(notes, "a") as file:
            print(event, arguments, file=file)
        raise OSError("there is no network")

sys.addaudithook(refuse)
sys.path[0] = sys.argv[0].removesuffix("main.py")
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
finally:
    print(json.dumps(sorted(sys.modules)), file=sys.stderr)
"""


def csv_rows(ran):
    with Path(ran.json["run_dir"], "defects.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def outside_tests():
    """The libraries keep quiet by themselves when they see pytest or CI, which would hide a leak."""
    hints = ("PYTEST", "GITHUB_", "GITLAB_", "JENKINS_", "TF_BUILD", "OPENVINO_", "ORT_", "HF_", "PYTHONPATH")
    return {name: value for name, value in os.environ.items() if name != "CI" and not name.startswith(hints)}


def test_the_json_the_results_file_and_the_csv_agree(photo):
    saved(cloth(), photo.with_name("good.png"))
    ran = detect(photo.parent)
    good, item = ran.json["items"]
    assert (ran.status, ran.json["failed"], good["defects"], item["source"]) == (0, [], [], str(photo))
    assert finds_both(item)
    for fault in (HOLE, STAIN):
        assert any(found["class"] == fault.kind and overlap(found, fault.box) > 0.4 for found in item["defects"])
    assert all(0 < defect["score"] <= 1 for defect in item["defects"])
    assert ran.json["counts"] == Counter(defect["class"] for defect in item["defects"])
    assert Path(ran.json["run_dir"], "results.json").read_text(encoding="utf-8") == ran.out
    assert [
        (row["source"], row["class"], float(row["score"]), [float(row[edge]) for edge in ("x1", "y1", "x2", "y2")])
        for row in csv_rows(ran)
    ] == [(str(photo), defect["class"], defect["score"], defect["box"]) for defect in item["defects"]]


def test_without_json_it_prints_the_counts_and_the_folder(photo, tmp_path):
    ran = loomsight("detect", photo, "--out", tmp_path / "out")
    (folder,) = (tmp_path / "out").iterdir()
    assert all(text in ran.out for text in ("hole: ", "stain: ", "1 inspected, 0 not", str(folder)))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ((), {"good", "photo"}),
        (("--save", "all"), {"good", "photo"}),
        (("--save", "defects"), {"photo"}),
        (("--save", "none"), set()),
    ],
)
def test_save_chooses_the_pictures_but_results_are_always_recorded(photo, options, expected):
    saved(cloth(), photo.with_name("good.png"))
    ran = detect(photo.parent, *options)
    assert {file.stem for file in Path(ran.json["run_dir"]).glob("annotated/*")} == expected
    assert len(ran.json["items"]) == 2
    assert csv_rows(ran)


def test_the_saved_copy_has_a_box_around_each_defect(photo):
    ran = detect(photo)
    (item,) = ran.json["items"]
    changed = np.abs(np.asarray(annotated(ran, item), int) - np.asarray(faulty())).max(axis=2) > 40
    assert finds_both(item)
    for defect in item["defects"]:
        left, top, _, bottom = map(round, defect["box"])
        assert changed[top:bottom, left - 5 : left].any(axis=1).all()


def test_each_run_has_a_new_folder_and_leaves_the_last_alone(photo, tmp_path):
    first = Path(detect(photo, "--out", tmp_path / "out").json["run_dir"])
    before = {file: file.read_bytes() for file in first.rglob("*.*")}
    second = Path(detect(photo, "--out", tmp_path / "out").json["run_dir"])
    assert first != second
    assert set((tmp_path / "out").iterdir()) == {first, second}
    assert {file: file.read_bytes() for file in first.rglob("*.*")} == before


def test_a_missing_file_or_an_empty_folder_is_status_1(photo, tmp_path):
    (tmp_path / "empty").mkdir()
    ran = detect(tmp_path / "gone.jpg", tmp_path / "empty", photo)
    assert (ran.status, list(reasons(ran))) == (1, ["gone.jpg", "empty"])
    assert finds_both(by_name(ran.json["items"])["photo.png"])


@pytest.mark.parametrize(
    "option", [("--conf", "high"), ("--iou", "0"), ("--save", "some"), ("--device", "gpu"), ("--cfg", "nothing")]
)
def test_bad_usage_is_status_2_and_writes_nothing(photo, tmp_path, option):
    ran = detect(photo, *option, "--out", tmp_path / "out")
    assert (ran.status, ran.out, (tmp_path / "out").exists()) == (2, "", False)
    assert option[1] in ran.err


def test_a_name_like_a_formula_stays_text_in_the_csv(photo, tmp_path):
    config = tmp_path / "formulas.yaml"
    config.write_text(f"""weights: {MODEL}\nclasses: ['=1+1', '@a,"b"', c, d, e, f]""")
    ran = detect(photo, "--cfg", config)
    labels = {row["class"]: row["label"] for row in csv_rows(ran)}
    assert (labels["hole"], labels["stain"]) == ("'=1+1", '\'@a,"b"')


@pytest.mark.parametrize("weights", ["shipped", "onnx"])
def test_it_needs_no_network_no_torch_and_no_qt(photo, tmp_path, weights):
    notes, config = tmp_path / "attempts.txt", tmp_path / "a.yaml"
    config.write_text(f"weights: {MODEL if weights == 'shipped' else ultralytics(tmp_path)}")
    command = [sys.executable, "-c", OFFLINE, notes, ROOT / "main.py", "detect", photo, "--cfg", config, "--json"]
    # A fresh profile holds no earlier opt-out. With an NVIDIA card, `auto` would rightly import torch.
    environment = outside_tests() | {"HOME": str(tmp_path), "LOCALAPPDATA": str(tmp_path)}
    command += ["--device", "cpu", "--heat-maps"]
    ran = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr
    assert json.loads(ran.stdout)["counts"]
    assert not notes.exists(), notes.read_text()
    imported = set(json.loads(ran.stderr.splitlines()[-1]))
    assert "openvino" in imported
    assert not imported & {"torch", "PyQt5"}


def test_it_works_from_a_folder_with_packages_of_the_same_names(photo):
    for package in ("app", "models", "ui", "configs", "weights", "fabric"):
        photo.with_name(package).mkdir()
        (photo.with_name(package) / "__init__.py").write_text("raise SystemExit('the wrong package')")
    command = [sys.executable, ROOT / "main.py", "detect", "photo.png", "--out", "out", "--json"]
    ran = subprocess.run(command, cwd=photo.parent, env=outside_tests(), capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr
    results = json.loads(ran.stdout)
    assert finds_both(results["items"][0])
    assert Path(results["run_dir"]).parent == photo.with_name("out")

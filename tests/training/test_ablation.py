"""`ablate`, on networks that are too small to learn."""

import csv
from dataclasses import replace

import pytest

from app.training import ablation, trainer
from app.training.plan import CHECKPOINT_FILE, EpochEnded
from app.training.studies import STUDIES
from models.variants import VARIANTS
from tests.support import loomsight

TINY = {"width": 0.06, "side": 96, "batch": 4, "epochs": 2}


@pytest.fixture(autouse=True)
def first_and_last_row(monkeypatch):
    study = STUDIES["prc-light"]
    monkeypatch.setitem(STUDIES, "short", replace(study, rows=study.rows[::6]))
    monkeypatch.setattr(trainer, "LEAST_STEPS_AN_EPOCH", 1)
    monkeypatch.setattr(ablation, "TIMING_ROUNDS", 1)


def test_the_rows_have_the_papers_switches():
    switches = "hardswish", "wise_iou", "rfb", "carafe", "pconv"
    ticks = [
        "".join("x" if name in row.switches or getattr(VARIANTS[row.model], name) else "." for name in switches)
        for row in STUDIES["prc-light"].rows
    ]
    assert ticks == [".....", "x....", ".x...", "..x..", "...x.", "xxxx.", "xxxxx"]


def test_the_second_papers_rows_add_one_change_at_a_time():
    designs = [(replace(VARIANTS[row.model], **row.switches), row.mix) for row in STUDIES["fpca"].rows]
    assert [(design.p2, design.focal_box, design.attention, mix) for design, mix in designs] == [
        (False, False, "none", "mosaic"),
        (True, False, "none", "mosaic"),
        *((True, True, attention, "mosaic") for attention in ("none", "cbam", "se", "ca")),
        *((False, False, "none", mix) for mix in ("mixup", "none")),
    ]


def test_a_stopped_ablation_goes_on_and_a_finished_one_is_only_timed_again(tiny_set, tmp_path):
    def ablate(*options):
        return loomsight("ablate", tiny_set, "--out", tmp_path, "--paper", "short", "--device", "cpu", *options)

    events = ablation.ablate("short", str(tiny_set), tmp_path, TINY, "cpu")
    epochs = (event for event in events if isinstance(event, EpochEnded))
    assert [next(epochs).epoch for _ in range(3)] == [1, 2, 1]
    events.close()

    ran = ablate("--width", 0.06)
    assert ran.status == 0, ran.err
    assert ("exp1" in ran.err, ran.err.count("epoch ")) == (False, 1)
    assert ran.out == (tmp_path / "table.md").read_text(encoding="utf-8")
    assert all(words in ran.out for words in ("布 set", "width 0.06", "2 epochs a row", "CPU core", "(0.830)"))
    assert {"map.png", "losses.png"} <= {file.name for file in tmp_path.iterdir()}
    first, last = csv.DictReader((tmp_path / "table.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (first["row"], first["paper_gflops"], first["steps"], last["steps"]) == ("exp1", "105.2", "4", "4")
    assert 0 < float(last["gflops"]) < float(first["gflops"])

    trained = (tmp_path / "exp7" / CHECKPOINT_FILE).read_bytes()
    (tmp_path / "table.md").unlink()
    again = ablate()
    assert (again.status, "epoch " in again.err, (tmp_path / "table.md").exists()) == (0, False, True)
    assert (tmp_path / "exp7" / CHECKPOINT_FILE).read_bytes() == trained

    for changed in (("--width", 0.25), ("--minutes", 1)):
        refused = ablate(*changed)
        assert refused.status == 2
        assert f"began with {changed[0][2:]}" in refused.err

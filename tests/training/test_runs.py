"""The course of a run: stopping, resuming, budgets and failures. Screening and packing are left out."""

import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch

from app.errors import ConfigError, TrainingError
from app.training import budget, job, trainer
from app.training.checkpoint import load_checkpoint
from app.training.learner import Learner
from app.training.plan import CHECKPOINT_FILE, EpochEnded, Plan, Stepped
from tests.support import loomsight

PACKING_SECONDS = 40


@pytest.fixture(autouse=True)
def short_epochs_and_no_packing(monkeypatch):
    monkeypatch.setattr(trainer, "LEAST_STEPS_AN_EPOCH", 1)
    monkeypatch.setattr(job, "train_screening", lambda *_: ())
    monkeypatch.setattr(job, "pack", lambda *_: ())
    monkeypatch.setattr(job, "draw_history", lambda *_: None)


@pytest.fixture
def plan(tiny_set):
    """Two epochs of two steps."""
    return Plan(str(tiny_set), "prc-light", width=0.06, epochs=2, batch=4, side=96)


@pytest.fixture
def ten_seconds_a_step(monkeypatch):
    """Time passes in steps only, and nothing is learnt or scored."""
    clock = SimpleNamespace(now=0.0)
    clock.monotonic = lambda: clock.now

    def step(*_):
        clock.now += 10
        return {"box": 1.0}

    monkeypatch.setattr(Learner, "step", step)
    monkeypatch.setattr(trainer.Trainer, "_scored", lambda _, ended: replace(ended, map50=0.0, map50_95=0.0))
    monkeypatch.setattr(budget, "time", clock)
    monkeypatch.setattr("app.cli.train.time", clock)
    monkeypatch.setattr(job, "packing_seconds", lambda *_, **__: PACKING_SECONDS)
    return clock


def run_until(kind, epoch, plan, out):
    events = job.train(plan, out, device="cpu")
    next(event for event in events if isinstance(event, kind) and event.epoch == epoch)
    return events


def resume(plan, out, *options):
    ran = loomsight("train", plan.data, "--out", out, "--resume", "--device", "cpu", *options)
    assert ran.status == 0, ran.err
    return load_checkpoint(out)[1]["history"]


@pytest.mark.parametrize(
    "changes", [{}, {"model": "prc-light-n", "width": 1, "simulated": 2}], ids=["from scratch", "shipped"]
)
def test_a_resumed_run_equals_an_uninterrupted_one(plan, tmp_path, changes):
    plan, whole, broken = replace(plan, **changes), tmp_path / "whole", tmp_path / "broken"
    events = run_until(Stepped, 2, plan, whole)
    shutil.copytree(whole, broken)  # what a power cut in the second epoch would leave
    *_, last = events

    history = resume(plan, broken)
    assert [epoch["epoch"] for epoch in history] == [1, 2]
    assert history[-1]["losses"] == last.losses
    torch.testing.assert_close(load_checkpoint(broken)[0], load_checkpoint(whole)[0], rtol=0, atol=0)


def test_a_time_budget_keeps_time_back_for_packing(plan, tmp_path, ten_seconds_a_step):
    events = list(job.train(replace(plan, minutes=2), tmp_path, device="cpu"))
    progress = [event.progress for event in events if isinstance(event, Stepped)]
    assert ten_seconds_a_step.now == 120 - PACKING_SECONDS
    assert progress == sorted(set(progress))
    assert (events[-1].epoch, events[-1].progress) == (4, 1)
    assert events[-1].map50 is not None


def test_a_time_budget_counts_over_all_sittings(plan, tmp_path, ten_seconds_a_step):
    run_until(EpochEnded, 1, replace(plan, minutes=2), tmp_path).close()
    ten_seconds_a_step.now += 3600
    assert resume(plan, tmp_path)[-1]["seconds"] == 120 - PACKING_SECONDS


def test_a_pause_is_not_counted_and_starting_up_is(plan, tmp_path, ten_seconds_a_step):
    steps = 0
    for event in job.train(replace(plan, minutes=2), tmp_path, device="cpu", began=-20):
        ten_seconds_a_step.now += 3600
        steps += isinstance(event, Stepped)
    assert (steps, event.seconds) == (6, 120 - PACKING_SECONDS)


def test_the_end_moves_when_packing_turns_out_slower(plan, tmp_path, ten_seconds_a_step, monkeypatch):
    monkeypatch.setattr(job, "packing_seconds", lambda *_, **__: 10 if ten_seconds_a_step.now < 30 else 60)
    *_, last = job.train(replace(plan, minutes=2), tmp_path, device="cpu")
    assert (last.seconds, last.progress) == (60, 1)


def test_a_run_killed_in_its_first_epoch_is_resumed_or_begun_again(plan, tmp_path, ten_seconds_a_step):
    for _ in range(2):
        run_until(Stepped, 1, plan, tmp_path).close()
    assert [epoch["epoch"] for epoch in resume(plan, tmp_path)] == [1, 2]


def test_a_run_killed_while_packing_is_only_packed(plan, tmp_path, ten_seconds_a_step, monkeypatch):
    run_until(EpochEnded, 2, plan, tmp_path).close()
    trained_until, packed = ten_seconds_a_step.now, []
    monkeypatch.setattr(job, "train_screening", lambda *_: ())
    monkeypatch.setattr(job, "pack", lambda *_: packed.append(ten_seconds_a_step.now) or ())
    resume(plan, tmp_path)
    assert packed == [trained_until]


@pytest.mark.parametrize(
    ("first", "then", "epochs"),
    [
        ({}, [], 2),
        ({"minutes": 1.5}, [], 3),
        ({}, ["--epochs", 1], 2),
        ({}, ["--minutes", 0.5], 2),
        ({}, ["--epochs", 3], 3),
        ({}, ["--minutes", 2], 4),
    ],
)
def test_a_finished_run_goes_on_only_with_a_larger_budget(plan, tmp_path, ten_seconds_a_step, first, then, epochs):
    list(job.train(replace(plan, **first), tmp_path, device="cpu"))
    history = resume(plan, tmp_path, *then)
    assert (len(history), history[-1]["progress"]) == (epochs, 1)


def test_other_classes_cannot_be_resumed(plan, tmp_path, ten_seconds_a_step):
    run_until(EpochEnded, 1, plan, tmp_path / "out").close()
    other = shutil.copytree(plan.data, tmp_path / "other")
    (other / "data.yaml").write_text("train: images/train\nval: images/val\nnames: [a, b]\n")
    with pytest.raises(ConfigError, match="other classes"):
        list(job.train(replace(plan, data=str(other)), tmp_path / "out", resume=True))


@pytest.mark.parametrize("bad_step", [3, 4], ids=["within an epoch", "in the last step before saving"])
def test_nan_stops_the_run_and_keeps_the_last_good_checkpoint(plan, tmp_path, monkeypatch, bad_step):
    usual_step = Learner.step

    def step(learner, *batch):
        if learner.steps + 1 == bad_step:
            next(learner.network.parameters()).register_hook(lambda gradient: gradient * torch.nan)
        return usual_step(learner, *batch)

    monkeypatch.setattr(Learner, "step", step)
    events = run_until(EpochEnded, 1, plan, tmp_path)
    good = (tmp_path / CHECKPOINT_FILE).read_bytes()
    with pytest.raises(TrainingError, match="no longer"):
        list(events)
    assert (tmp_path / CHECKPOINT_FILE).read_bytes() == good


@pytest.mark.parametrize("where", ["Learner.step", "Survey.of"])
def test_running_out_of_memory_names_a_remedy_that_works(plan, tmp_path, monkeypatch, where):
    events = run_until(EpochEnded, 1, plan, tmp_path)
    good = (tmp_path / CHECKPOINT_FILE).read_bytes()
    with monkeypatch.context() as short_of_memory, pytest.raises(TrainingError, match=r"out of memory.*--batch"):
        short_of_memory.setattr(f"app.training.trainer.{where}", lambda *_: torch.empty(2**60, dtype=torch.uint8))
        list(events)
    assert (tmp_path / CHECKPOINT_FILE).read_bytes() == good
    assert len(resume(plan, tmp_path, "--batch", 2)) == 2
    assert load_checkpoint(tmp_path)[1]["plan"]["batch"] == 2

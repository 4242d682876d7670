"""The real child process: steering it, and every way in which it can end."""

import subprocess
import sys
import threading
import time
from contextlib import closing

import psutil
import pytest

from app.errors import TrainingError
from app.training.plan import EpochEnded, Stepped
from app.training.process import TrainingProcess
from app.training.progress import Progress
from app.training.runs import PLAN_FILE, Run
from tests.support import ROOT
from tests.training.made_runs import tiny_run


def next_of(kind, events):
    return next(event for event in events if isinstance(event, kind))


def wait_until_idle(child):
    """Neither starved of the processor nor waiting for the disk."""
    while child.cpu_percent(interval=0.5) or (sys.platform == "linux" and child.status() != psutil.STATUS_SLEEPING):
        pass


def test_a_run_pauses_and_after_a_kill_loses_at_most_one_epoch(tiny_set):
    process = TrainingProcess(run := tiny_run(tiny_set), "cpu")
    with closing(process.events()) as events:
        seen = [next_of(EpochEnded, events)]
        child = psutil.Process(process.pid)
        if sys.platform != "win32":
            assert child.nice() > min(psutil.Process().nice(), 18)  # 19 is the lowest
        with pytest.raises(TrainingError, match="another window"):
            next(TrainingProcess(run).events())

        process.pause()
        wait_until_idle(child)
        saved = run.history()
        assert child.cpu_percent(interval=0.5) < 5
        assert run.history() == saved
        assert len(saved) < run.plan.epochs

        process.share(True)
        process.pause(False)
        while len(seen) <= len(saved):
            seen.append(next_of(EpochEnded, events))
        next_of(Stepped, events)
        child.kill()
        with pytest.raises(TrainingError, match="Resume"):
            seen += (event for event in events if isinstance(event, EpochEnded))

    kept = run.history()
    assert kept[: len(seen)] == seen
    again = TrainingProcess(Run.latest(), "cpu")
    with closing(again.events()) as events:
        assert next_of(EpochEnded, events).epoch == len(kept) + 1
        again.cancel()
        list(events)
    assert not psutil.pid_exists(again.pid)
    assert run.history()[: len(kept)] == kept
    assert not run.finished


def test_an_error_in_the_child_arrives_in_its_own_words(tiny_set):
    run = tiny_run(tiny_set)
    (run.folder / PLAN_FILE).write_text("{", encoding="utf-8")
    with pytest.raises(TrainingError, match=r"plan\.json is missing or damaged"):
        list(TrainingProcess(run).events())
    assert Run.latest() is None


@pytest.mark.parametrize("early", [True, False], ids=["before it began", "while it starts"])
def test_cancelling_is_no_error(tiny_set, early):
    process = TrainingProcess(tiny_run(tiny_set))
    process.pause()
    process.cancel() if early else threading.Timer(0.3, process.cancel).start()
    assert not any(isinstance(event, Stepped) for event in process.events())
    assert process.pid is None or not psutil.pid_exists(process.pid)


def test_the_child_ends_with_a_parent_that_is_killed(tiny_set):
    tiny_run(tiny_set)
    script = (
        "from app.training.process import Run, TrainingProcess;"
        "process = TrainingProcess(Run.latest()); process.pause(); list(process.events())"
    )
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT) as parent:
        while not (children := psutil.Process(parent.pid).children(recursive=True)):
            assert parent.poll() is None
            time.sleep(0.05)
        parent.kill()
    alive = children
    for _ in range(300):
        if alive := psutil.wait_procs(alive, timeout=0.2)[1]:
            alive = [child for child in alive if child.status() != psutil.STATUS_ZOMBIE]
    assert not alive


def test_runs_of_one_minute_keep_apart(tiny_set):
    first, second = tiny_run(tiny_set), tiny_run(tiny_set)
    assert first.folder != second.folder
    assert Run.read(first.folder) == first
    assert first.history() == []


def test_the_time_left_goes_by_the_pace_and_not_by_a_pause():
    progress = Progress([EpochEnded(3, 0.5, 100.0, {})])
    assert (progress.share, progress.seconds_left) == (0.5, None)
    for share, now in ((0.6, 10), (0.7, 30)):
        progress.add(Stepped(4, share), now)
    assert progress.seconds_left == pytest.approx(60)
    progress.forget_pace()
    for share, now in ((0.8, 5000), (0.9, 5020)):
        progress.add(Stepped(4, share), now)
    assert (progress.share, progress.seconds_left) == (0.9, pytest.approx(20))

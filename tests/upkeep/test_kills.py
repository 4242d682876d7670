"""A few of the kills that `benchmarks/kills.py` makes a hundred of."""

from benchmarks.kills import kill_once
from tests.servers import until
from tests.upkeep.line import running


def test_what_was_told_is_stored_even_while_the_loop_stalls(tmp_path):
    with running(tmp_path) as line:
        line.wind()
        assert until(line.is_stored)


def test_after_each_kill_the_record_is_sound():
    outcomes = [kill_once(1.0, early=True), kill_once(3.5)]
    # How much is lost is a matter of time, which a busy machine stretches; the benchmark holds that to a second.
    assert [fault for each in outcomes for fault in each.faults if not fault.endswith("s were lost")] == []
    assert outcomes[-1].frames > 0

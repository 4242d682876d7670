import uuid
from dataclasses import replace

import pytest

from app.errors import RecordError
from app.records import schema
from app.records.database import opened
from app.records.reviews import Addition, Decision, amend, log_of, store
from app.records.rolls import stills_of
from app.roll.record import RollDetails
from app.roll.rules import Limit, Rules
from tests.records.filing import add_at, filed, filed_stills, review


@pytest.fixture
def roll(mill):
    return mill.loaded(filed(mill))


def logged(mill, roll):
    return [(each.who, each.what) for each in reversed(log_of(mill.connection, roll.id, roll.labels))]


def test_the_verdict_is_provisional_until_every_defect_is_reviewed(mill, roll):
    assert review(mill.connection, roll, roll.entries[:2], "Li", "confirmed").verdict == "pass, provisional"
    assert review(mill.connection, roll, roll.entries[2:], "Li", "confirmed").verdict == "pass"


def test_the_grade_follows_each_change_and_the_log_keeps_them_all(mill, roll):
    hole, box = roll.entries[0], (300, 1000, 310, 1010)
    steps = [
        (Decision(hole.id, "Li", "rejected"), 4, "#1 hole: rejected"),
        (Decision(hole.id, "Omar", "confirmed", "stain"), 6, "#1 hole → oil stain: confirmed"),
        (Decision(hole.id, "Li", "confirmed", box=box), 5, "#1 oil stain: box redrawn"),
        (Decision(hole.id, "Li", "confirmed", "hole"), 6, "#1 oil stain → hole: confirmed"),
    ]
    for decision, points, _ in steps:
        assert store(mill.connection, roll.id, [decision]).grade.points == points
    assert logged(mill, roll) == [(decision.who, what) for decision, _, what in steps]
    assert mill.loaded(roll.id).entries[0].box == box


def test_a_decision_foresees_what_the_record_gives_back(mill, roll):
    decision = Decision(roll.entries[0].id, " Li ", "confirmed", "stain")
    stored = store(mill.connection, roll.id, [decision]).roll.entries[0]
    assert replace(decision.foreseen(roll.entries[0]), reviewed=stored.reviewed) == stored
    assert stored.reviewer == "Li"


def test_a_defect_drawn_beside_another_shares_its_picture_and_can_be_rejected_at_once(mill, roll):
    hole = roll.entries[0]
    new = Addition(hole.item_id, "Li", "stain", (400, 1000, 410, 1010), beside=hole.id)
    added = store(mill.connection, roll.id, [new, Decision(new.entry_id, "Li", "rejected")]).roll.entries[-1]
    assert (added.number, added.picture, added.corner, added.by_operator) == (4, hole.picture, hole.corner, True)
    assert logged(mill, roll) == [("Li", "#4 oil stain: added"), ("Li", "#4 oil stain: rejected")]


def test_a_defect_added_by_its_place_scores_there(mill, roll):
    added = add_at(mill.connection, roll, "Li", "stain", 70.2, 3300, 5).placed[-1]
    assert (added.flaw.at_m, added.points) == (pytest.approx(70.2), 16)


def test_a_picture_without_defects_can_get_one(mill, tmp_path):
    roll_id = filed_stills(mill, tmp_path)
    clean = stills_of(mill.connection, roll_id)[1]
    after = store(mill.connection, roll_id, [Addition(clean.item_id, "Li", "stain", (1, 2, 30, 40))])
    assert (after.roll.entries[-1].picture, after.grade) == (tmp_path / "b.png", None)


def test_a_box_redrawn_into_the_margin_stops_scoring_and_out_of_it_scores_again(mill, roll):
    mill.connection.execute(schema.defects.update(), {"left_px": 20, "inset_px": 300})
    for left, points in ((21, 0), (759, 0), (100, 4)):
        after = review(mill.connection, roll, roll.entries[:1], "Li", "confirmed", box=(left, 1000, left + 10, 1050))
        assert after.placed[0].points == points


def test_changes_are_stored_all_or_none(mill, roll):
    changes = [Decision(roll.entries[0].id, "Li", "rejected"), Addition(uuid.uuid7(), "Li", "hole", (0, 0, 9, 9))]
    with pytest.raises(RecordError), opened() as connection:
        store(connection, roll.id, changes)
    assert mill.loaded(roll.id) == roll


def test_other_rules_regrade_the_roll_and_are_logged(mill, roll):
    after = amend(mill.connection, roll, "Ana", RollDetails("R1", lot="L2"), Rules(limit=Limit(5, "metre")))
    assert after.grade.verdict == "fail"
    assert logged(mill, roll) == [("Ana", "lot: none → L2"), ("Ana", "limit: 40 per 100 yd² → 5 per 100 m²")]

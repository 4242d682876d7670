"""Reviews become the mill's own training data."""

import os
import shutil
import time
from dataclasses import replace

import numpy as np
import pytest

from app.records import schema
from app.records.reviews import Addition, Decision, store
from app.training.collection import Collected, collect_reviews
from app.training.dataset import load_dataset
from app.training.importers import read_set
from app.training.labels import labels_of
from app.training.shelves import Shelves, collection_folder
from tests.records.filing import add_at
from tests.reports.conftest import mill
from tests.training.sets import photo, write

__all__ = ["mill"]

SPOT = 40, 100, 60, 150  # of the first defect, in its picture


def samples():
    return read_set(collection_folder()).parts["train"] if any(collection_folder().glob("images/*")) else []


def taught():
    classes = Shelves().classes()
    return [[(classes[index], tuple(map(round, box))) for box, _, index in sample.load()[1]] for sample in samples()]


def decide(mill, roll_id, number, state="confirmed", **changes):
    store(mill.connection, roll_id, [Decision(mill.loaded(roll_id).entries[number].id, "Ana", state, **changes)])


def add(mill, roll_id, kind, box, beside=False):
    first = mill.loaded(roll_id).entries[0]
    store(mill.connection, roll_id, [Addition(first.item_id, "Ana", kind, box, first.id if beside else None)])


def amend(mill, table, **values):
    mill.connection.execute(table.update(), values)
    mill.connection.commit()


@pytest.fixture
def still(mill, tmp_path):
    write(tmp_path / "a.png", photo("a", (800, 600)))
    return mill.stills(tmp_path / "a.png")


def test_only_what_was_reviewed_is_collected_and_only_once(mill):
    roll = mill.roll()
    assert collect_reviews() == Collected()
    decide(mill, roll, 0, class_name="stain")
    decide(mill, roll, 1, "rejected")
    assert collect_reviews() == Collected(added=2)
    assert collect_reviews() == Collected()
    assert taught() == [[("stain", SPOT)], []]


def test_a_later_review_updates_the_label_even_after_the_run_folder_is_cleared(mill):
    decide(mill, roll := mill.roll(), 0)
    collect_reviews()
    shutil.rmtree(mill.run.path)
    decide(mill, roll, 0, box=(290, 990, 330, 1060))
    add(mill, roll, "stain", (400, 910, 420, 930), beside=True)
    assert collect_reviews() == Collected(updated=1)
    assert taught() == [[("hole", (30, 90, 70, 160)), ("stain", (140, 10, 160, 30))]]


def test_a_crop_waits_for_its_neighbour_and_then_has_both_faults(mill):
    decide(mill, roll := mill.roll(defects=[("hole", 1000), ("stain", 1070)]), 0, "rejected")
    assert (collect_reviews(), taught()) == (Collected(waiting=1), [])
    decide(mill, roll, 1)
    collect_reviews()
    assert taught() == [[("stain", (40, 170, 60, 200))], [("stain", SPOT)]]


def test_crops_that_show_one_fault_share_a_part(mill):
    roll = mill.roll(defects=[("hole", 1000 * (n // 2) + 70 * (n % 2)) for n in range(2, 8)])
    for number, entry in enumerate(mill.loaded(roll).entries):
        write(entry.picture, photo(number, (200, 200)))
        decide(mill, roll, number)
    collect_reviews()
    data = load_dataset(collection_folder())
    numbers = sorted([sample.path.stem[-1] for sample in part] for part in (data.train, data.val, data.test))
    assert (data.classes, numbers) == (("hole", "stain"), [["1", "2"], ["3", "4"], ["5", "6"]])


def test_a_fault_added_by_its_metre_mark_withdraws_the_crop_at_that_place(mill):
    decide(mill, roll := mill.roll(), 0, "rejected")
    collect_reviews()
    add_at(mill.connection, mill.loaded(roll), "Ana", "hole", 2.0, 20, 20)
    assert collect_reviews().unusable == 2
    assert taught() == []


def test_a_logged_fault_is_taught_only_once_it_has_a_class(mill):
    decide(mill, roll := mill.roll(defects=[("unknown", 1000)]), 0)
    assert collect_reviews() == Collected(waiting=1)
    decide(mill, roll, 0, class_name="hole")
    assert collect_reviews() == Collected(added=1)


def test_where_unknown_is_a_class_a_logged_fault_still_waits_for_its_box(mill):
    roll = mill.roll(defects=[("unknown", 1000)])
    amend(mill, schema.rolls, labels={"hole": "hole", "unknown": "unknown"})
    amend(mill, schema.defects, by_operator=True, x1=300, x2=332, y1=1000, y2=1032)
    decide(mill, roll, 0)
    assert collect_reviews() == Collected(waiting=1)
    decide(mill, roll, 0, box=(290, 990, 330, 1060))
    assert collect_reviews() == Collected(added=1)


@pytest.mark.parametrize(("apart", "wanted"), [(1, []), (60, [[("hole", SPOT)]])])
def test_without_known_motion_a_fault_seen_just_after_may_be_in_the_crop(mill, apart, wanted):
    decide(mill, mill.roll(defects=[("hole", 1000), ("stain", 5000)], course={"motion": "unknown"}), 0)
    mill.connection.execute(schema.defects.update().values(seconds=schema.defects.c.number * apart))
    mill.connection.commit()
    collect_reviews()
    assert taught() == wanted


def test_a_crop_keeps_its_rolls_scale_and_a_sideways_warp_is_the_pictures_weft(mill):
    roll = mill.roll(defects=[("warp", 1000)], course={"axis": 0})
    amend(mill, schema.rolls, labels={"warp": "warp", "weft": "weft"})
    amend(mill, schema.items, scale=0.5)
    decide(mill, roll, 0)
    collect_reviews()
    assert (taught(), samples()[0].scale) == ([[("weft", SPOT)]], 0.5)


def test_a_demo_roll_is_not_the_mills_cloth(mill):
    decide(mill, mill.roll(demo=True), 0)
    assert collect_reviews() == Collected()


def test_a_picture_inspected_twice_is_one_with_all_that_was_said_of_it(mill, still, tmp_path):
    decide(mill, still, 0)
    add(mill, still, "stain", (400, 300, 480, 360))
    collect_reviews()
    decide(mill, mill.stills(tmp_path / "a.png"), 0, "rejected")
    assert collect_reviews() == Collected(updated=1)
    assert (taught(), samples()[0].scale) == ([[("stain", (400, 300, 480, 360))]], None)


def test_a_picture_replaced_since_its_inspection_gets_no_old_labels(mill, still, tmp_path):
    decide(mill, still, 0)
    time.sleep(0.01)
    os.utime(tmp_path / "a.png", (time.time(),) * 2)
    assert collect_reviews() == Collected(unusable=1)


def test_of_a_tiled_picture_only_the_surroundings_are_taught_and_follow_a_redrawn_box(mill, still, tmp_path):
    write(tmp_path / "a.png", whole := photo("a", (2000, 600)))
    os.utime(tmp_path / "a.png", (0, 0))
    amend(mill, schema.items, width=2000, scale=0.75)
    for left in (1000, 1400):
        decide(mill, still, 0, box=(left, 280, left + 40, 320))
        collect_reviews()
        (sample,) = samples()
        assert (taught(), sample.scale) == ([[("hole", (172, 172, 212, 212))]], 0.75)
        np.testing.assert_array_equal(sample.load()[0], whole.crop((left - 172, 108, left + 212, 492)))


def test_work_on_the_label_page_outlasts_further_collecting(mill, still):
    decide(mill, still, 0)
    collect_reviews()
    (card,) = (shelves := Shelves()).cards()
    drawn = labels_of([(0, tuple(card.labels.boxes[0])), (1, (0.5, 0.5, 0.6, 0.6))])
    shelves.save(replace(card, labels=drawn))
    assert collect_reviews() == Collected()
    decide(mill, still, 0, "rejected")
    collect_reviews()
    assert taught() == [[("stain", (400, 300, 480, 360))]]
    shelves.save(replace(card, shelf="removed"))
    decide(mill, still, 0)
    assert (collect_reviews(), taught()) == (Collected(), [])

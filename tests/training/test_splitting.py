"""How an unsplit set is divided."""

import shutil
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.errors import ConfigError
from app.training.dataset import load_dataset, read_dataset
from app.training.plan import USUAL_RATIO
from app.training.splitting import assign, kindred
from tests.support import SHARED, needs_shared
from tests.training.sets import HEIGHT, WIDTH, parts_of, photo, usual_faults, write, write_set, yolo_lines

quick = settings(derandomize=True, database=None, deadline=None, max_examples=100)
GROUPS = st.lists(st.tuples(st.integers(1, 4), st.sets(st.integers(0, 3), max_size=1)), min_size=1, max_size=40)


def sizes(data):
    return len(data.train), len(data.val), len(data.test)


def groups_in(root):
    reading = read_dataset(root)
    samples = sorted((sample for part in reading.listing.parts.values() for sample in part), key=lambda s: s.path)
    groups = kindred(samples, [reading.glimpses[sample.path] for sample in samples])
    return [[samples[index].path.stem for index in group] for group in groups if len(group) > 1]


def test_photos_of_one_cloth_are_split_8_1_1_and_alike_on_another_pc(tmp_path, monkeypatch):
    write_set(tmp_path / "a", "YOLO", range(60))
    data = load_dataset(tmp_path / "a")
    assert sizes(data) == (48, 6, 6)
    assert sizes(load_dataset(tmp_path / "a", ratio=(3, 1, 0))) == (45, 15, 0)
    monkeypatch.setenv("LOOMSIGHT_HOME", str(tmp_path / "another pc"))
    assert parts_of(load_dataset(shutil.copytree(tmp_path / "a", tmp_path / "b"))) == parts_of(data)


def test_no_picture_changes_its_part_as_the_set_grows(tmp_path):
    before = {}
    for count in (4, 5, 12, 30):
        write_set(tmp_path, "YOLO", range(count))
        now = parts_of(load_dataset(tmp_path))
        assert before.items() <= now.items()
        before = now
    assert Counter(before.values()) == {"train": 24, "val": 3, "test": 3}


def test_two_faults_are_enough_and_one_is_not(tmp_path):
    write_set(tmp_path, "YOLO", [0, 2])
    with pytest.raises(ConfigError, match="at least two pictures of different faults"):
        load_dataset(tmp_path)
    write_set(tmp_path, "YOLO", [3])
    assert sizes(load_dataset(tmp_path)) == (2, 1, 0)


def test_two_faults_of_two_classes_are_refused_since_nothing_learnt_could_be_judged(tmp_path):
    write_set(tmp_path, "YOLO", [0, 1])
    with pytest.raises(ConfigError, match="too few faults"):
        load_dataset(tmp_path)


def test_a_val_that_is_train_again_is_split(tmp_path):
    write_set(tmp_path, "YOLO")
    write(tmp_path / "data.yaml", "train: images\nval: ./images\nnames: [a, b]")
    data = load_dataset(tmp_path)
    assert data.val and sum(sizes(data)) == len(parts_of(data)) == 9


def test_near_duplicates_and_frames_of_one_fault_stay_together(tmp_path):
    write_set(tmp_path, "YOLO", range(30))
    again = photo("布 3.jpg", faults=usual_faults(3)).point(lambda level: 0.8 * level).crop((1, 1, WIDTH, HEIGHT))
    write(tmp_path / "images/darker.jpg", again.resize((480, 360)))
    roll = photo("roll", (WIDTH, 800), [("hole", (100, 300, 130, 340))])
    for frame, top in enumerate((90, 147, 204, 261, 318)):
        write(tmp_path / f"images/frame{frame}.jpg", roll.crop((0, top, WIDTH, top + HEIGHT)))
        box = 100, max(0, 300 - top), 130, min(HEIGHT, 340 - top)
        write(tmp_path / f"labels/frame{frame}.txt", yolo_lines([("hole", box)]))
    for copy in "ab":
        write(tmp_path / f"images/turned_jpg.rf.{copy}.jpg", photo(copy))
    groups = groups_in(tmp_path)
    assert groups == [["darker", "布 3"], [f"frame{n}" for n in range(5)], ["turned_jpg.rf.a", "turned_jpg.rf.b"]]
    parts = parts_of(load_dataset(tmp_path))
    assert all(len({parts[f"{stem}.jpg"] for stem in group}) == 1 for group in groups)


@needs_shared
def test_real_photos_of_one_denim_are_not_taken_for_one_piece():
    assert groups_in(SHARED / "data/denim") == []


def spelt_out(drawn):
    ends = np.cumsum([size for size, _ in drawn]).tolist()
    groups = [range(end - size, end) for end, (size, _) in zip(ends, drawn, strict=True)]
    classes = [frozenset(its) for size, its in drawn for _ in range(size)]
    return groups, classes, [f"{index * 7919 % 1009}" for index in range(len(classes))]


@quick
@given(GROUPS)
def test_groups_stay_whole_and_each_class_reaches_each_part_that_it_can(drawn):
    groups, classes, digests = spelt_out(drawn)
    parts = assign(groups, classes, digests, USUAL_RATIO, {})
    assert all(len({parts[index] for index in group}) == 1 for group in groups)
    for kind, count in Counter(kind for _, its in drawn for kind in its).items():
        reached = {part for part, its in zip(parts, classes, strict=True) if kind in its}
        assert reached == set(("train", "val", "test")[:count])


@quick
@given(GROUPS, GROUPS)
def test_held_out_pictures_never_reach_train_even_when_groups_merge(first, later):
    groups, classes, digests = spelt_out(first)
    before = dict(zip(digests, assign(groups, classes, digests, USUAL_RATIO, {}), strict=True))
    (one, *others, last), classes, digests = spelt_out(first + later)
    merged = [[*one, *last, *others[0]], *others[1:]] if others else [[*one, *last]]
    for digest, part in zip(digests, assign(merged, classes, digests, USUAL_RATIO, before), strict=True):
        assert digest not in before or (part == "train") == (before[digest] == "train")

"""Which finds are parts of a thread fault that is already known."""

from types import SimpleNamespace

import numpy as np
import pytest

from app.roll.identity import Track, Tracks

CLASSES = ("hole", "stain", "warp", "weft")


def track(name, box):
    window = np.array([0.0, 0, 2000, 2000])
    return Track(np.array(box, float), 0.8, CLASSES.index(name), window, 0, 0.0, None, np.zeros(2), True, False)


@pytest.mark.parametrize(
    ("known", "name", "box", "joins"),
    [
        ("warp", "hole", (510, 600, 530, 620), True),
        ("warp", "warp", (565, 1150, 580, 1250), True),
        ("warp", "hole", (600, 600, 620, 620), False),
        ("warp", "warp", (600, 300, 620, 900), False),
        ("warp", "weft", (0, 600, 2000, 620), False),
        ("stain", "hole", (510, 600, 530, 620), False),
    ],
    ids=["a gap in it", "its frayed end", "a hole beside it", "other threads", "a crossing", "a hole in a stain"],
)
def test_only_what_frays_from_a_thread_fault_joins_it(known, name, box, joins):
    tracks = Tracks(CLASSES)
    tracks.awake.append(track(known, (500, 100, 560, 1100)))
    assert tracks.like(track(name, box), SimpleNamespace(scale=1.0)) == (tracks.awake if joins else [])


def test_the_end_of_a_fault_that_is_leaving_the_view_is_no_new_fault():
    tracks, end = Tracks(CLASSES), track("hole", (540, 180, 560, 200))
    tracks.awake.append(track("stain", (500, 100, 600, 200)))
    end.score, end.window[1] = 0.4, 160
    assert tracks.like(end, SimpleNamespace(scale=1.0)) == tracks.awake


def test_a_surer_knot_neither_widens_nor_renames_a_thread_fault():
    warp, knot = track("warp", (500, 100, 560, 1100)), track("hole", (540, 600, 600, 640))
    knot.score = 0.95
    Tracks(CLASSES).merge(warp, knot)
    assert (CLASSES[warp.class_index], warp.box.tolist()) == ("warp", [500, 100, 560, 1100])


@pytest.mark.parametrize(("top", "joins"), [(300, True), (1300, False)])
def test_across_a_loss_of_motion_only_finds_within_one_view_are_one(top, joins):
    tracks, later = Tracks(CLASSES), track("hole", (500, top, 540, top + 40))
    tracks.awake.append(track("hole", (500, 100, 540, 140)))
    later.chain = 1
    assert bool(tracks.like(later, SimpleNamespace(scale=1.0, view=np.array([0, 0, 640, 448])))) == joins


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ((0, 813, 247, 942), (0, 683, 247, 862), [0, 813, 247, 862]),
        ((0, 825, 247, 839), (0, 700, 247, 950), [0, 825, 247, 839]),
        ((0, 800, 400, 840), (350, 830, 800, 870), [0, 800, 800, 870]),
    ],
    ids=["two loose boxes", "a loose box and a tight one", "a slanted thread"],
)
def test_a_loose_box_does_not_thicken_a_thread_fault(first, second, expected):
    weft = track("weft", first)
    Tracks(CLASSES).merge(weft, track("weft", second))
    assert weft.box.tolist() == expected


@pytest.mark.parametrize(("left", "joins"), [(530, True), (600, False)])
def test_a_slanted_thread_fault_that_fades_for_a_while_is_one(left, joins):
    tracks = Tracks(CLASSES)
    tracks.awake.append(track("warp", (500, 100, 516, 500)))
    assert bool(tracks.like(track("warp", (left, 1030, left + 16, 1400)), SimpleNamespace(scale=1.0))) == joins

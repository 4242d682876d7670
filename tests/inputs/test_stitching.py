"""A large fault that several passes saw is one defect, and its neighbours stay their own."""

import pytest

from app.detections import Detections
from app.engine.candidates import Candidates, Thresholds

WHOLE, TILE = (0, 0, 8000, 5000), (2000, 1000, 3000, 2000)
HOLE, STITCH, SEAM = range(3)
OPEN_SEAM = 1000, 1200, 2700, 1700


@pytest.mark.parametrize(
    ("window", "box", "kind", "score", "own"),
    [
        (TILE, (2000, 1400, 2100, 1500), HOLE, 0.6, False),
        (TILE, (2300, 1400, 2330, 1430), HOLE, 0.6, True),
        (WHOLE, (2300, 1400, 2400, 1500), HOLE, 0.15, False),
        (TILE, (2860, 1400, 2980, 1440), STITCH, 0.6, True),
    ],
    ids=["a corner of it", "a hole within it", "a faint guess within it", "bad stitches further along"],
)
def test_what_lies_on_an_open_seam(window, box, kind, score, own):
    seam, other = Detections.of([OPEN_SEAM], [SEAM], [0.9]), Detections.of([box], [kind], [score])
    seen = ((WHOLE, TILE), (seam, other)) if window == TILE else ((WHOLE,), (Detections.join([seam, other]),))
    found = Candidates(*seen, scale=0.5).resolve(Thresholds((0.12,) * 3))
    assert found.classes.tolist() == [SEAM, kind][: 1 + own]
    assert found.boxes[0] == pytest.approx(OPEN_SEAM)


def test_a_loose_box_in_one_tile_does_not_thicken_a_line():
    windows = (0, 0, 320, 320), (0, 100, 320, 420)
    parts = Detections.of([(10, 200, 300, 214)], [0], [0.8]), Detections.of([(10, 110, 300, 380)], [0], [0.7])
    assert Candidates(windows, parts).resolve(Thresholds((0.2,))).boxes.tolist() == [[10, 200, 300, 214]]

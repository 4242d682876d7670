"""What holds for the tiles of any picture, on seeded random sizes."""

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.detections import Detections
from app.engine.candidates import Thresholds
from app.engine.detector import Detector
from app.engine.tiling import cut_tiles, tile_lengths

SIDE, STEP = 96, 32
quick = settings(derandomize=True, database=None, deadline=None, max_examples=80, suppress_health_check=[*HealthCheck])
lengths, scales = st.integers(1, 500), st.floats(0.1, 2)


class BrightBox:
    """A perfect network for one white rectangle on black."""

    device, side, step = "none", SIDE, STEP

    def __call__(self, tile, floor):
        rows, columns = np.nonzero(tile[..., 0] > 127)
        if not len(rows):
            return Detections.of()
        return Detections.of([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1], [0])


@quick
@given(lengths, lengths, scales, st.sampled_from([1, STEP]))
def test_every_pass_covers_the_picture_with_tiles_that_the_network_takes(width, height, scale, step):
    tiles = list(cut_tiles(np.zeros((height, width, 3), np.uint8), scale, SIDE, step))
    seen = np.zeros((tiles[-1].level + 1, height, width), bool)
    for tile in tiles:
        assert all(
            0 < length <= max(tile_lengths(SIDE, step)) and length % step == 0 for length in tile.pixels.shape[:2]
        )
        left, top, right, bottom = map(round, tile.window)
        assert 0 <= left <= right <= width
        assert 0 <= top <= bottom <= height
        seen[tile.level, top:bottom, left:right] = True
    assert seen.all()


@quick
@given(lengths, lengths, scales)
def test_a_whole_tile_maps_back_to_its_window(width, height, scale):
    for tile in cut_tiles(np.zeros((height, width, 3), np.uint8), scale, SIDE, STEP):
        down, across = tile.pixels.shape[:2]
        whole, quarter = tile.to_picture(
            Detections.of([[0, 0, across, down], [0, 0, across / 2, down / 2]], [0, 0])
        ).boxes
        assert whole == pytest.approx(tile.window)
        assert quarter[2:] == pytest.approx((whole[:2] + whole[2:]) / 2)


@quick
@given(st.integers(100, 500), st.integers(100, 500), st.floats(0.5, 1.5), st.data())
def test_a_fault_of_any_size_anywhere_comes_back_once_and_whole(width, height, scale, data):
    left, top = (data.draw(st.integers(0, length - 12)) for length in (width, height))
    right, bottom = (data.draw(st.integers(start + 12, end)) for start, end in ((left, width), (top, height)))
    picture = np.zeros((height, width, 3), np.uint8)
    picture[top:bottom, left:right] = 255
    found = Detector(BrightBox(), "perfect", ("white",), scale=scale).look(picture, 0.5).resolve(Thresholds((0.5,)))
    (box,) = found.boxes
    assert box == pytest.approx((left, top, right, bottom), abs=max(width, height) / SIDE + 2)

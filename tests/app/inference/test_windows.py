"""The windows that the detector looks at."""

import numpy as np
import pytest

from app.inference.windows import contains_window, extend_window, select_windows

TILE = 0, 0, 704, 608


@pytest.mark.parametrize("seed", range(30))
def test_every_proposal_is_inside_a_window_of_one_of_few_sizes(seed):
    rng = np.random.default_rng(seed)
    corners = rng.integers(0, TILE[2:], (rng.integers(1, 6), 2))
    proposals = np.hstack([corners, np.minimum(corners + rng.choice([4, 40, 300], corners.shape), TILE[2:])])
    windows = select_windows(proposals, TILE)
    for proposal in proposals:
        assert any(contains_window(window, tuple(proposal)) for window in windows)
    for left, top, right, bottom in windows:
        assert contains_window(TILE, (left, top, right, bottom))
        assert (right - left, bottom - top) in [(128, 128), (256, 256), (128, 608), (704, 128), (704, 608)]


@pytest.mark.parametrize(
    ("box", "expected"),
    [
        ((40, 40, 60, 60), (0, 100, 128, 228)),
        ((0, 40, 60, 60), (0, 100, 128, 228)),
        ((40, 40, 60, 150), (0, 0, 128, 608)),
    ],
)
def test_a_window_grows_only_where_a_box_reaches_fabric_beyond_it(box, expected):
    assert extend_window((0, 100, 128, 228), np.array([box]), TILE) == expected

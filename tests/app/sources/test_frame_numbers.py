import pytest

from app.sources.frame_numbers import count_triggers, infer_stride


@pytest.mark.parametrize(
    ("previous_stem", "stem", "expected"),
    [
        ("frame9", "frame10", 1),
        ("good_000043_2_3", "good_000043_2_6", 3),
        ("0007_cam2", "0009_cam2", 2),
        ("frame_7", "frame_5", -2),
        ("3_9", "4_0", 1),
        ("good_000030_2_7", "good_000043_2_0", None),
        ("frame_1", "frame_500000", None),
        ("first", "second", 1),
        ("20270109_120001", "20270109_120004", 1),
        ("2027-01-09T12-00-01.250_41", "2027-01-09T12-00-02.100_43", 2),
        ("1799000000123", "1799000000900", 1),
        ("000000000012", "000000000014", 2),
    ],
)
def test_count_triggers(previous_stem, stem, expected):
    assert count_triggers(previous_stem, stem) == expected


@pytest.mark.parametrize(("numbers", "expected"), [((0, 256, 768), 256), ((0, 2, 4), 1), ((0, 15, 16), 1), ((3,), 1)])
def test_infer_stride(numbers, expected):
    assert infer_stride([f"row_{number}" for number in numbers]) == expected

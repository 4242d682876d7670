"""Trigger counts from the numbers in file names, so that a missing file leaves a gap in the roll."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

MIN_STRIDE = 10  # a smaller constant difference is read as missed triggers
MAX_TRIGGER_STEP = 1000  # a larger difference is another series
_TIMESTAMP = re.compile(
    r"(?<!\d)20\d\d-?\d\d-?\d\d[T_ -]?\d\d[-_.:]?\d\d[-_.:]?\d\d(\.?\d{3,6})?(?!\d)"  # date and time
    r"|(?<!\d)[1-9]\d{8,}"  # Unix time
)
_NUMBER = re.compile(r"\d+")


def infer_stride(stems: Sequence[str]) -> int:
    """Return the difference between the numbers of consecutive frames: 1, or 256 for `row_0`, `row_256`, ..."""
    differences = [_subtract_numbers(*pair) for pair in pairwise(stems)]
    stride = math.gcd(*(changed[0] for changed in differences if len(changed) == 1))
    return stride if stride >= MIN_STRIDE else 1


def count_triggers(previous_stem: str, stem: str, stride: int = 1) -> int | None:
    """Return how many triggers lie between two file names: 1 if they are consecutive or carry no counter.

    The result is negative if `stem` is the earlier frame, and None if it starts another series.
    """
    differences = _subtract_numbers(previous_stem, stem)
    if not differences:
        return 1
    if len(differences) == 1:
        step = differences[0] // stride
    elif min(differences) > 0:
        step = min(differences)
    else:
        return 1 if 1 in differences else None  # a carry, as from `3_9` to `4_0`
    return step if 0 < abs(step) <= MAX_TRIGGER_STEP else None


def _subtract_numbers(previous_stem: str, stem: str) -> list[int]:
    """Return the non-zero differences between corresponding numbers, ignoring timestamps."""
    previous_numbers = _NUMBER.findall(_TIMESTAMP.sub("", previous_stem))
    numbers = _NUMBER.findall(_TIMESTAMP.sub("", stem))
    if len(previous_numbers) != len(numbers):
        return []
    differences = (int(number) - int(previous) for previous, number in zip(previous_numbers, numbers, strict=True))
    return [difference for difference in differences if difference]

"""Which pictures show the same piece of cloth.

Two photos of one plain cloth agree in shade and lighting, but not in their grain: the small unevenness of the yarn.
So only the grain is compared, and each spot of it counts alike, lest one fault or one shadow decide.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import cv2
import numpy as np

from app.detections import Array, Detections, sides
from app.sources.pictures import read_picture
from app.training.picture_file import content_of, read_header

THUMB_PIXELS, SIGNATURE_SIDE = 64 * 48, 20
NEAR_LIKENESS, SAME_LIKENESS, FRAME_LIKENESS = 0.8, 0.9, 0.6
MOST_SAME_DIFFERENCE = 12  # grey levels, at any spot of the thumbnail
SORTINGS, NEIGHBOURS = 32, 4
LEAST_OVERLAP, MOST_FAULTS_TRIED, SLACK_PX = 0.2, 3, 2
_REDUCED = {8: cv2.IMREAD_REDUCED_GRAYSCALE_8, 4: cv2.IMREAD_REDUCED_GRAYSCALE_4, 2: cv2.IMREAD_REDUCED_GRAYSCALE_2}


@dataclass(frozen=True, slots=True, eq=False)
class Glimpse:
    digest: str
    size: tuple[int, int]
    thumb: Array  # grey
    signature: Array  # of length 1, or 0 for a picture without grain

    @classmethod
    def of(cls, path: Path) -> Self:
        content, digest = content_of(path)
        header = read_header(path)
        shrink = max(1, (header.size[0] * header.size[1] / THUMB_PIXELS) ** 0.5)
        # A JPEG decodes several times faster at a fraction of its size.
        reduced = next((flag for times, flag in _REDUCED.items() if 1.2 * times <= shrink), None)
        grey = cv2.imdecode(np.frombuffer(content, np.uint8), reduced) if header.jpeg and reduced else None
        if grey is None:
            grey = cv2.cvtColor(read_picture(path), cv2.COLOR_RGB2GRAY)
        size = [max(1, round(side / shrink)) for side in header.size]
        thumb = cv2.resize(grey, size, interpolation=cv2.INTER_AREA)
        small = cv2.resize(grey.astype(np.float32), (SIGNATURE_SIDE,) * 2, interpolation=cv2.INTER_AREA)
        signature = _grain(small).ravel()
        return cls(digest, header.size, thumb, signature / max(float(np.linalg.norm(signature)), 1e-6))

    def same_as(self, other: Self) -> bool:
        """One picture, though perhaps saved again or at another size."""
        if self.digest == other.digest:
            return True
        if self.signature @ other.signature < SAME_LIKENESS:
            return False
        theirs = cv2.resize(other.thumb, self.thumb.shape[::-1], interpolation=cv2.INTER_AREA)
        return bool(np.abs(cv2.blur(self.thumb.astype(np.float32) - theirs, (2, 2))).max() <= MOST_SAME_DIFFERENCE)


def near_duplicates(glimpses: Sequence[Glimpse]) -> list[tuple[int, int]]:
    """Pairs of indices. Sorted by random projections, like pictures fall side by side, so not all pairs are tried."""
    first_with: dict[str, int] = {}
    pairs = {(first_with.setdefault(each.digest, index), index) for index, each in enumerate(glimpses)}
    if distinct := [first_with[digest] for digest in sorted(first_with)]:
        indices, signatures = np.array(distinct), np.array([glimpses[index].signature for index in distinct])
        rng = np.random.default_rng(0)
        for _ in range(SORTINGS):
            signs = signatures @ rng.standard_normal((SIGNATURE_SIDE**2, 24), np.float32) > 0
            order = np.argsort(signs @ (1 << np.arange(24)), kind="stable")
            ordered, at = signatures[order], indices[order]
            for step in range(1, NEIGHBOURS + 1):
                near = np.einsum("ij,ij->i", ordered[:-step], ordered[step:]) >= NEAR_LIKENESS
                pairs.update(zip(at[:-step][near].tolist(), at[step:][near].tolist(), strict=True))
    return sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]})


def show_one_fault(one: Glimpse, its_labels: Detections, other: Glimpse, other_labels: Detections) -> bool:
    """Whether these are two frames of moving cloth: laid fault on fault, the grain around agrees too."""
    if one.size != other.size:
        return False
    room = np.array(one.thumb.shape[::-1])
    for shift in _shifts(its_labels, other_labels):
        offset = np.round(shift * room).astype(int)
        (x1, y1), (x2, y2) = np.maximum(0, -offset) + SLACK_PX, np.minimum(room, room - offset) - SLACK_PX
        if min(x2 - x1, y2 - y1) > 0 and (x2 - x1) * (y2 - y1) >= LEAST_OVERLAP * THUMB_PIXELS:
            (x, y), around = offset, SLACK_PX
            here = _grain(one.thumb.astype(np.float32))[y1:y2, x1:x2]
            there = _grain(other.thumb.astype(np.float32))
            there = there[y1 + y - around : y2 + y + around, x1 + x - around : x2 + x + around]
            if here.any() and cv2.matchTemplate(there, here, cv2.TM_CCORR_NORMED).max() >= FRAME_LIKENESS:
                return True
    return False


def _shifts(these: Detections, those: Detections) -> Iterator[Array]:
    """How far the cloth moved if two boxes are one fault. A box cut off by the border has one true corner."""
    for first, name in zip(these.boxes[:MOST_FAULTS_TRIED], these.classes, strict=False):
        for second in those.boxes[those.classes == name][:MOST_FAULTS_TRIED]:
            if (np.minimum(sides(first), sides(second)) >= 0.6 * np.maximum(sides(first), sides(second))).any():
                cut = np.minimum(first[:2], second[:2]) <= 0.005
                yield np.where(cut, second[2:] - first[2:], second[:2] - first[:2])


def _grain(grey: Array) -> Array:
    detail: Array = grey - cv2.blur(grey, (3, 3))
    # Stripes, a seam or a selvedge run through every photo of an article alike.
    detail -= detail.mean(axis=0)
    detail -= detail.mean(axis=1, keepdims=True)
    limit = 0.7 * float(np.abs(detail).mean())
    return np.clip(detail, -limit, limit) if limit > 1e-3 else np.zeros_like(detail)

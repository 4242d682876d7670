"""Batches for the screening networks: normalized gray views at many scales, with a target for each cell."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from app.detections import Array, Detections, sides
from app.imaging.normalization import normalize_contrast
from app.simulator.cloth import Cloth
from app.simulator.faint_defects import generate_faint_defects
from app.simulator.noise import sample_log_uniform
from app.simulator.smooth_fabric import amplify_wrinkles, blend_views, generate_shading, generate_smooth_fabric
from app.training.augment import chalked
from app.training.picture_file import read_header
from app.training.sample import Sample
from app.training.synthetic import plant
from models.losses.screening import BACKGROUND, IGNORED, MAX_ID, MAX_OUTLINED_ID

CELL_PX = 4
SIMULATED_IMAGE_COUNT, SIMULATED_SIZE_PX = 96, 512
PYRAMID_LEVEL_FRACTION = 0.5  # of the views show the coarsest allowed level that fills them, as inspection sees it
PLANTED_FRACTION = 0.6
SMALL_LABEL_FRACTION, MAX_LABEL_WEIGHT = (
    0.2,
    8,
)  # an image with a label this small a part of its side is drawn more often
MIN_LABEL_PX = 4  # a smaller box may hold no visible defect at this scale, and is ignored
MAX_PLAIN_NOISE = 0.05  # on a print, gray levels alone may not show a labeled defect
CACHE_BYTES = 600_000_000
_PLANTED_CLASSES = "hole", "stain", "warp", "weft", "foreign", "abrasion"


@dataclass(frozen=True)
class ViewProfile:
    """What one screening network is trained on."""

    sizes: tuple[tuple[int, int], ...]
    min_scale: float
    snr_range: tuple[float, float]
    source_fractions: tuple[float, float, float]  # labeled, clean and smooth; the rest is simulated weave


VIEW_PROFILES = {
    "proposal": ViewProfile(((128, 128), (192, 96)), 0.55, (8, 30), (0.3, 0.5, 0.08)),
    "evidence": ViewProfile(
        ((256, 256), (384, 144), (256, 160), (512, 64), (304, 128)), 0.125, (8, 45), (0.15, 0.57, 0.18)
    ),
}


class ScreeningBatches:
    def __init__(self, labeled: Sequence[Sample], clean: Sequence[Sample], profile: ViewProfile) -> None:
        self._labeled, self._clean, self._profile = labeled, clean, profile
        label_sizes = np.array([sides(sample.labels.boxes).max(axis=1).min(initial=1) for sample in labeled])
        weights = (SMALL_LABEL_FRACTION / label_sizes).clip(1, MAX_LABEL_WEIGHT)
        self._labeled_probabilities = weights / weights.sum()
        areas = np.array([math.prod(read_header(sample.path).size) for sample in clean], float)
        self._clean_probabilities = areas / max(areas.sum(), 1)
        self._cache: dict[Sample | int, tuple[list[Array], Detections]] = {}
        self.free_cache_bytes = CACHE_BYTES

    def generate_batch(self, count: int, rng: Generator) -> tuple[Array, Array]:
        """Return uint8 images [count, H, W] and int8 targets [count, H / 4, W / 4]."""
        size = self._profile.sizes[rng.integers(len(self._profile.sizes))]
        images, targets = map(np.stack, zip(*(self._generate_view(size, rng) for _ in range(count)), strict=True))
        return images, targets

    def _generate_view(self, size: tuple[int, int], rng: Generator) -> tuple[Array, Array]:
        gray, labels, is_labeled = self._generate_background(size, rng)
        noise = normalize_contrast(cv2.pyrDown(cv2.pyrDown(gray)))[1]
        if not is_labeled and rng.random() < 0.15:
            rgb, labels = plant(cv2.cvtColor(gray, cv2.COLOR_GRAY2RGB), None, _PLANTED_CLASSES, 1.0, rng)
            gray = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
        elif not is_labeled and rng.random() < 0.08:
            gray = cv2.cvtColor(chalked(cv2.cvtColor(gray, cv2.COLOR_GRAY2RGB), rng), cv2.COLOR_RGB2GRAY)
        targets = _rasterize_boxes(labels.boxes, size, is_visible=noise < MAX_PLAIN_NOISE)
        gain = generate_shading(*size, noise, rng)
        if not len(labels) and rng.random() < PLANTED_FRACTION:
            shaded = cv2.multiply(gray, gain, dtype=cv2.CV_8U)
            for defect_id, defect in enumerate(
                generate_faint_defects(shaded, int(rng.integers(1, 4)), self._profile.snr_range, rng), 1
            ):
                gain *= 1 + defect.modulation
                _rasterize_outline(defect.outline, defect_id, targets)
        image = normalize_contrast(cv2.multiply(gray, gain, dtype=cv2.CV_8U))[0]
        return image, targets

    def _generate_background(self, size: tuple[int, int], rng: Generator) -> tuple[Array, Detections, bool]:
        """Return a uint8 gray view, its labels, and whether it comes from the labeled set."""
        choice, min_scale = rng.random(), self._profile.min_scale
        labeled_limit, clean_limit, smooth_limit = np.cumsum(self._profile.source_fractions)
        if choice < (labeled_limit if self._clean else (labeled_limit + clean_limit) / 2):
            sample = self._labeled[rng.choice(len(self._labeled), p=self._labeled_probabilities)]
            return *_crop_view(*self._load_pyramid(sample), size, min_scale, rng), bool(len(sample.labels))
        if choice < clean_limit and self._clean:
            sample = self._clean[rng.choice(len(self._clean), p=self._clean_probabilities)]
            gray = _crop_view(*self._load_pyramid(sample), size, min_scale, rng)[0]
            gray = amplify_wrinkles(gray, rng) if rng.random() < 0.3 else gray
            gray = blend_views(gray, rng) if rng.random() < 0.1 else gray
        elif choice < smooth_limit:
            gray = generate_smooth_fabric(*size, rng)
        else:
            gray = _crop_view(*self._load_pyramid(int(rng.integers(SIMULATED_IMAGE_COUNT))), size, min_scale, rng)[0]
        return gray, Detections.of(), False

    def _load_pyramid(self, source: Sample | int) -> tuple[list[Array], Detections]:
        """Return gray images at scales 1, 1/2 and 1/4, and the labels. An integer is the seed of a simulated fabric."""
        if source in self._cache:
            return self._cache[source]
        if isinstance(source, Sample):
            image, labels = source.load()
        else:
            fabric = Cloth.varied(np.random.default_rng([11, source]))
            image = fabric.draw(SIMULATED_SIZE_PX, 0, SIMULATED_SIZE_PX).clip(0, 255).astype(np.uint8)
            labels = Detections.of()
        pyramid = [cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)]
        for _ in range(2):
            pyramid.append(cv2.pyrDown(pyramid[-1]))
        if (byte_count := sum(level.nbytes for level in pyramid)) <= self.free_cache_bytes:
            self._cache[source] = pyramid, labels
            self.free_cache_bytes -= byte_count
        return pyramid, labels


def _crop_view(
    pyramid: list[Array], labels: Detections, size: tuple[int, int], min_scale: float, rng: Generator
) -> tuple[Array, Detections]:
    """Return a randomly scaled, flipped and transposed window of `size` (width, height), and its labels."""
    height, width = pyramid[0].shape
    is_transposed = height > width if max(height, width) > 4 * min(height, width) else rng.random() < 0.5
    window_size = np.array(size[::-1] if is_transposed else size)
    min_scale = max(*(window_size / (width, height)), min_scale)
    scale = sample_log_uniform(min_scale, max(1.15, min_scale), rng)
    if rng.random() < PYRAMID_LEVEL_FRACTION:
        scale = next((level_scale for level_scale in (0.25, 0.5, 1.0) if level_scale >= min_scale), scale)
    level_index = int(np.clip(math.floor(-math.log2(scale) + 0.3), 0, len(pyramid) - 1))
    slack = np.maximum(np.array([width, height]) * scale - window_size, 0)
    origin = rng.uniform(0, slack)
    if len(labels) and rng.random() < 0.8:
        center = labels.boxes[rng.integers(len(labels))].reshape(2, 2).mean(axis=0) * scale
        origin = np.clip(center - rng.uniform(0.1, 0.9, 2) * window_size, 0, slack)
    origin, zoom = np.floor(origin), scale * 2**level_index
    transform = np.column_stack([np.eye(2) * zoom, -origin])
    view = cv2.warpAffine(pyramid[level_index], transform, window_size.tolist(), borderMode=cv2.BORDER_REFLECT)
    boxes = labels.boxes * scale - np.tile(origin, 2)
    if is_transposed:
        view, boxes = view.T, boxes[:, [1, 0, 3, 2]]
    for axis in (0, 1):
        if rng.random() < 0.5:
            view = np.flip(view, 1 - axis)
            boxes[:, [axis, axis + 2]] = size[axis] - boxes[:, [axis + 2, axis]]
    return np.ascontiguousarray(view), Detections.of(boxes, labels.classes)


def _rasterize_boxes(boxes: Array, size: tuple[int, int], is_visible: bool) -> Array:
    """Return targets in which each box that is mostly in view is a defect, and its surroundings are ignored."""
    targets = np.full((size[1] // CELL_PX, size[0] // CELL_PX), BACKGROUND, np.int8)

    def select_cells(box: Array, margin_px: int) -> Array:
        left, top = np.maximum((box[:2] - margin_px) // CELL_PX, 0).astype(int)
        right, bottom = np.maximum((box[2:] + margin_px) // CELL_PX + 1, 0).astype(int)
        return targets[top:bottom, left:right]

    for box in boxes:
        select_cells(box, 12)[...] = IGNORED
    visible_sides = sides(boxes.clip(0, size * 2))
    is_in_view = (visible_sides >= np.minimum(0.7 * sides(boxes), 60)).all(axis=1)
    is_defect = is_in_view & (visible_sides.max(axis=1) >= MIN_LABEL_PX) & is_visible
    for defect_id, box in zip(range(MAX_OUTLINED_ID + 1, MAX_ID + 1), boxes[is_defect], strict=False):
        select_cells(box, 0)[...] = defect_id
    return targets


def _rasterize_outline(outline: Array, defect_id: int, targets: Array) -> None:
    cells = cv2.resize(outline.view(np.uint8) * 255, targets.shape[::-1], interpolation=cv2.INTER_AREA) > 0
    border = cv2.dilate(cells.view(np.uint8), np.ones((3, 3), np.uint8)) > 0
    targets[border & (targets == BACKGROUND)] = IGNORED
    targets[cells] = defect_id

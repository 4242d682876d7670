"""Training batches: single views, mosaics and blends, drawn from photos, clean cloth and the simulator."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from app.detections import Array, Detections, Picture, Region
from app.engine.detector import classes_after_turn
from app.engine.scale import auto_scale
from app.simulator.scenes import Scene
from app.simulator.smooth_fabric import generate_smooth_fabric
from app.training.augment import chalked, cut_view, on_other_cloth, relight, softened
from app.training.picture_file import read_header
from app.training.plan import Mix
from app.training.sample import Sample
from app.training.synthetic import SimulatedSample, plant, plant_faint_defects, vary_good_fabric

type AnySample = Sample | SimulatedSample

CACHE_BYTES = 1_500_000_000
MIXED_SHARE, SOFTENED_SHARE = 0.5, 0.4
MIXUP_BETA = 32  # both pictures stay about half as strong, so that the faults of each still show
# A network that only ever sees small pictures leans on their border, and then misses faults in large tiles.
LARGE_SHARE, LONG_VIEW_SHARE = 0.4, 0.15
GOOD_COARSE_SHARE = 0.35  # the coarser passes over a tiled picture see lines that its grain hides from the finest
CLOSE_SHARE = 0.05  # a large photo is tiled, and the finest pass then sees its faults from very near
OTHER_CLOTH_SHARE, CHALKED_SHARE = 0.15, 0.55
FAINT_FRACTION = 0.45  # of the views without a label
SMOOTH_FRACTION = 0.2  # of the views of simulated good fabric
DISTANT_FRACTION = 0.5  # of the views of a good close-up, which is then mirrored to fill the view
FALSE_ALARM_SHARE = 0.6  # of the views of a good picture that the network alarms on


@dataclass(frozen=True)
class Pool:
    """Samples that make up `share` of what the network sees."""

    samples: Sequence[AnySample]
    share: float
    planted: bool = False  # good cloth, on which half of the views get simulated faults


class Batches:
    def __init__(
        self,
        pools: Sequence[Pool],
        classes: Sequence[str],
        side: int,
        stored_scale: float,
        mix: Mix = "mosaic",
        soften: bool = False,
    ) -> None:
        self._mix, self._soften = mix, soften
        # Whoever mixes in simulated cloth wants a model for more cloths than the photos show.
        self._any_cloth = any(
            isinstance(getattr(each, "scene", None), Scene) for pool in pools for each in pool.samples
        )
        self._samples = [(sample, pool.planted) for pool in pools for sample in pool.samples]
        sizes: dict[AnySample, tuple[int, int]] = {
            sample: read_header(sample.path).size
            for sample, planted in self._samples
            if planted and isinstance(sample, Sample)
        }
        odds = np.concatenate([_weigh_samples(pool, sizes, len(classes)) for pool in pools if pool.samples])
        self._cumulative_odds = np.cumsum(odds / odds.sum())
        self._classes, self._turn = classes, classes_after_turn(classes)
        self._side, self._stored_scale = side, stored_scale
        self._cache: dict[AnySample, tuple[Picture, Detections]] = {}
        self.cache_room = CACHE_BYTES
        self._long = [(sample, True) for sample, size in sizes.items() if max(size) > 2 * side]
        self.false_alarms: dict[Path, Detections] = {}  # on good cloth, in its pixels
        # Most photos are oblong, and a square would spend a third of the work on nothing new.
        short = 32 * round(0.7 * side / 32)
        self._shapes = [(side, short), (short, side)]

    def draw(self, count: int, mixing: bool, rng: Generator) -> tuple[Array, list[Detections]]:
        """uint8 RGB pictures [N, height, width, 3] with the pixels of `count` usual ones, and each one's labels."""
        large = self._mix == "mosaic" and count >= 8 and rng.random() < LARGE_SHARE
        width, height = self._shapes[0 if large else rng.integers(2)]
        pictures, labels = np.empty((count // 4**large, height << large, width << large, 3), np.uint8), []
        for canvas in pictures:
            cells = self._quarters(width, height, rng) if large else [(0, 0, width, height)]
            labels.append(Detections.join([self._fill(canvas, cell, mixing, rng) for cell in cells]))
        return pictures, labels

    def _quarters(self, width: int, height: int, rng: Generator) -> list[Region]:
        """Or halves, where there are pictures long enough to fill one."""
        cells: list[Region] = []
        for top in (0, height):
            whole_row = self._long and rng.random() < LONG_VIEW_SHARE
            columns = [(0, 2 * width)] if whole_row else [(0, width), (width, 2 * width)]
            cells += [(left, top, right, top + height) for left, right in columns]
        return cells

    def _fill(self, canvas: Picture, cell: Region, mixing: bool, rng: Generator) -> Detections:
        x, y, width, height = cell[0], cell[1], cell[2] - cell[0], cell[3] - cell[1]
        mixed = mixing and width <= self._side and rng.random() < MIXED_SHARE
        split, placed = mixed and self._mix == "mosaic", []
        for left, top, right, bottom in _panels(width, height, rng) if split else [(0, 0, width, height)]:
            view, found = self._view((right - left, bottom - top), (0.6, 1.25) if split else (0.7, 1.45), rng)
            if mixed and self._mix == "mixup":
                (other, its), share = self._view((width, height), (0.8, 1.3), rng), rng.beta(MIXUP_BETA, MIXUP_BETA)
                view, found = cv2.addWeighted(view, share, other, 1 - share, 0), Detections.join([found, its])
            view = relight(view, rng)
            if self._any_cloth and not len(found) and rng.random() < FAINT_FRACTION:
                view, found = plant_faint_defects(view, self._classes, rng)  # after relighting, which adds noise
            canvas[y + top : y + bottom, x + left : x + right] = view
            placed.append(found.mapped(shift=(x + left, y + top)))
        return Detections.join(placed)

    def _view(self, size: tuple[int, int], zoom: tuple[float, float], rng: Generator) -> tuple[Picture, Detections]:
        chosen = int(np.searchsorted(self._cumulative_odds[:-1], rng.random()))
        sample, planted = self._long[rng.integers(len(self._long))] if size[0] > self._side else self._samples[chosen]
        picture, labels = self._load(sample)
        height, width = picture.shape[:2]
        scale = scale_of(sample, picture, self._side, self._stored_scale)
        scale *= math.exp(rng.uniform(*np.log(zoom)))
        if scale < 0.8 and rng.random() < CLOSE_SHARE:
            scale *= rng.uniform(1.4, 2.4)
        coarse = max(width, height) > 2 * self._side and rng.random() < (0.2 if len(labels) else GOOD_COARSE_SHARE)
        if coarse:
            scale *= rng.uniform(0.25, 0.6) if len(labels) else rng.uniform(0.15, 0.35)
        is_close_up = planted and max(width, height) <= 2 * self._side
        if is_distant := is_close_up and rng.random() < DISTANT_FRACTION:
            scale *= rng.uniform(0.25, 0.7)
        endless = (coarse or is_distant) and not len(labels)
        # Lay the picture whichever way fills the view with less enlarging.
        upright, turned = (max(scale, w / width, h / height) for w, h in (size, size[::-1]))
        turn = rng.random() < 0.5 if abs(math.log(upright / turned)) < 0.15 else turned < upright
        turn = rng.random() < 0.3 if endless else turn
        turned_classes = self._turn if turn else None
        alarms = self.false_alarms.get(sample.path) if isinstance(sample, Sample) else None
        if alarms and rng.random() < FALSE_ALARM_SHARE:
            odds = alarms.scores.astype(float) ** 2
            aim = alarms[rng.choice(len(alarms), 1, p=odds / odds.sum())]
            return cut_view(picture, aim, size, scale, turned_classes, rng, endless)[0], Detections.of()
        view, labels = cut_view(picture, labels, size, scale, turned_classes, rng, endless)
        if self._soften and isinstance(sample, Sample) and rng.random() < SOFTENED_SHARE:
            view = softened(view, rng)
        simulated = isinstance(sample, SimulatedSample)
        if isinstance(sample, SimulatedSample) and isinstance(sample.scene, Scene) and not len(sample.labels):
            if rng.random() < SMOOTH_FRACTION:
                smooth = cv2.cvtColor(generate_smooth_fabric(*size, rng), cv2.COLOR_GRAY2RGB)
                return vary_good_fabric(smooth, rng), labels
            view = chalked(view, rng) if rng.random() < CHALKED_SHARE else view
            return plant(view, None, self._classes, scale, rng) if rng.random() < 0.6 else (view, labels)
        if planted:
            view = vary_good_fabric(view, rng)
            view = chalked(view, rng) if is_distant and rng.random() < CHALKED_SHARE else view
            fabric_gray = None if is_close_up else float(np.median(picture[::16, ::16]))
            return plant(view, fabric_gray, self._classes, scale, rng) if rng.random() < 0.35 else (view, labels)
        if self._any_cloth and not simulated and scale < 0.9 and rng.random() < OTHER_CLOTH_SHARE:
            view = on_other_cloth(view, rng)
        return view, labels

    def _load(self, sample: AnySample) -> tuple[Picture, Detections]:
        if sample in self._cache:
            return self._cache[sample]
        loaded = sample.load()
        if loaded[0].nbytes <= self.cache_room:
            self._cache[sample] = loaded
            self.cache_room -= loaded[0].nbytes
        return loaded


def scale_of(sample: AnySample, picture: Picture, side: int, stored_scale: float) -> float:
    return sample.scale or auto_scale(picture.shape[1], picture.shape[0], side, stored_scale)


def _weigh_samples(pool: Pool, sizes: dict[AnySample, tuple[int, int]], class_count: int) -> Array:
    """Return weights that sum to the pool's share. Good fabric, whose `sizes` are known, is drawn by its area."""
    areas = np.array([sizes.get(sample, (1, 1)) for sample in pool.samples]).prod(axis=1)
    weights = _balanced(pool.samples, class_count) * areas
    return pool.share * weights / weights.sum()


def _balanced(samples: Sequence[AnySample], classes: int) -> Array:
    """Odds that favour pictures of rare classes, by the square root of their rarity."""
    holds = np.array([np.bincount(sample.labels.classes, minlength=classes) > 0 for sample in samples])
    pictures = holds.sum(axis=0)
    odds = np.maximum((holds * np.sqrt(pictures.max() / np.maximum(pictures, 1))).max(axis=1), 1).clip(max=4)
    return odds / odds.sum()


def _panels(width: int, height: int, rng: Generator) -> list[Region]:
    """Two or four windows that fill the canvas. Two leave room for a fault as long as the picture."""
    x, y = (int(side * rng.uniform(0.35, 0.65)) for side in (width, height))
    columns, rows = [(0, x), (x, width)], [(0, y), (y, height)]
    layout = rng.random()
    if layout < 0.4:
        columns, rows = (columns, [(0, height)]) if width > height else ([(0, width)], rows)
    elif layout < 0.6:
        columns, rows = ([(0, width)], rows) if width > height else (columns, [(0, height)])
    return [(left, top, right, bottom) for left, right in columns for top, bottom in rows]

"""Screening: small networks look at the normalized image at several scales, before the detector looks at any of it."""

import itertools
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, Literal, Protocol

import cv2
import numpy as np

from app.detections import Array, Detections, Picture
from app.engine.model_folder import ScreeningThresholds
from app.engine.scale import resized
from app.imaging.fabric_mask import FabricMask
from app.imaging.normalization import LEVELS_PER_SIGMA, MIN_NOISE, ZERO_LEVEL, normalize_contrast
from app.inference.evidence import LogitMap, discount_unsupported_lines, extract_evidence, find_components, refine_boxes

type NetworkName = Literal["proposal", "evidence"]
type MapFunction = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]

CELL_PX, INPUT_STRIDE_PX = 4, 16
BLOCK_PX, BLOCK_OVERLAP_PX = 640, 16  # a larger level is screened in blocks, which stay in the cache
MIN_LEVEL_PX = 28
# Level n has 1 / 2**n of the detector's resolution. Only the coarse levels report: lint does not show in them.
LEVEL_COUNT, COARSE_LEVEL = 4, 2
BORDER_PENALTY_LOGITS = 3.5, 1.5  # by cell, inward: at the border, the edge of a woven band looks like a thread
MAX_PROPOSED_FRACTION, MIN_PROPOSED_CELLS = 1e-4, 40
STRONG_MARGIN_LOGIT = 1.5  # a coarse proposal within this of `evidence_logit` is also seen at full resolution
OFF_FABRIC_LOGIT = -12.0
SELVEDGE_ZONE_FRACTION, SELVEDGE_LINE_PX = 0.045, 25  # of the image, inward from the mask; the length of a line
PATTERN_NOISE = 0.045  # at `COARSE_LEVEL`. A pattern hides defects that only the detector can tell from it.
OUTLIER_SIGMAS = 7  # at `COARSE_LEVEL`: a motif, a hue or a region that the detector sees, whatever the networks say
MIN_CHROMA_NOISE, MIN_CHROMA_RANGE = 0.004, 3


class ScreeningBackend(Protocol):
    """Safe to call from several threads at once."""

    def compute_logits(self, network: NetworkName, image: Array) -> Array:
        """Return float32 [H / 4, W / 4] for a normalized uint8 [H, W] whose sides are multiples of 16."""
        ...


@dataclass(frozen=True, slots=True)
class Screening:
    """What screening found in one image. Boxes [N, 4] are in the image's pixels."""

    fine_proposals: Array | None = None  # for the detector's finest pass; None if it has to see everything
    coarse_proposals: Array | None = None  # likewise, for its coarser passes
    evidence: Detections = field(default_factory=Detections.of)  # a score of 0.5 is at `evidence_logit`
    maps: tuple[LogitMap, ...] = ()  # relative to `evidence_logit`; the first gives `evidence`

    def adjust_detections(self, detections: Detections, min_score: float) -> Detections:
        """Return the detector's `detections` as the maps correct them, if they still reach `min_score`."""
        if not self.maps:
            return detections
        adjusted = reduce(refine_boxes, self.maps, discount_unsupported_lines(detections, self.maps[0]))
        return adjusted[adjusted.scores >= min_score]


@dataclass(frozen=True)
class Screener:
    backend: ScreeningBackend
    thresholds: ScreeningThresholds = field(default_factory=ScreeningThresholds)
    reports_evidence: bool = True

    def screen_image(self, image: Picture, scale: float, mask: FabricMask, map_blocks: MapFunction = map) -> Screening:
        """Screen `image`, which the detector sees at `scale`. `map_blocks` may run its function on several threads."""
        size = image.shape[1], image.shape[0]
        pyramid = _build_pyramid(image, scale)
        if len(pyramid) <= COARSE_LEVEL:
            return Screening()
        outliers, is_patterned = _find_outliers(image, pyramid[COARSE_LEVEL], mask)
        coarse_maps = [self._screen_level(gray, "evidence", mask, map_blocks) for gray in pyramid[COARSE_LEVEL:]]
        coarse_logits = _merge_logits(coarse_maps)
        screening = self._report_evidence(coarse_maps, size, scale)
        if is_patterned:
            return screening

        fine_logits = self._screen_level(pyramid[0], "proposal", mask, map_blocks)
        coarse_proposals = (
            find_components(outliers, size),
            find_components(coarse_logits > self.thresholds.proposal_logit, size),
        )
        fine_proposals = find_components(fine_logits > self._select_fine_threshold(fine_logits), size)
        strong_proposals = find_components(coarse_logits > self.thresholds.evidence_logit - STRONG_MARGIN_LOGIT, size)
        return replace(
            screening,
            fine_proposals=np.vstack([fine_proposals, coarse_proposals[0], strong_proposals]),
            coarse_proposals=np.vstack(coarse_proposals),
            maps=screening.maps and (*screening.maps, LogitMap(fine_logits - self.thresholds.evidence_logit, size)),
        )

    def _select_fine_threshold(self, logits: Array) -> float:
        """Return `proposal_logit`, raised up to `evidence_logit` where the fabric's own texture exceeds it often."""
        threshold, limit = self.thresholds.proposal_logit, self.thresholds.evidence_logit
        values = logits[logits > threshold]
        max_count = max(round(MAX_PROPOSED_FRACTION * logits.size), MIN_PROPOSED_CELLS)
        return threshold if len(values) <= max_count else min(float(np.sort(values)[-max_count]), max(limit, threshold))

    def screen_photo(self, image: Picture, scale: float, mask: FabricMask) -> Screening:
        """Return only evidence, for a photo that `scale` shrinks to the detector's input."""
        gray = _resize_to_gray(image, scale)
        if min(gray.shape) < MIN_LEVEL_PX:
            return Screening()
        logits = self._screen_level(gray, "evidence", mask, map)
        return self._report_evidence([logits], (image.shape[1], image.shape[0]), scale)

    def _report_evidence(self, level_logits: list[Array], size: tuple[int, int], scale: float) -> Screening:
        if not self.reports_evidence:
            return Screening()
        logits = _merge_logits(map(_discount_border, level_logits))
        evidence_map = LogitMap(logits - self.thresholds.evidence_logit, size)
        return Screening(evidence=extract_evidence(evidence_map, scale), maps=(evidence_map,))

    def _screen_level(self, gray: Array, network: NetworkName, mask: FabricMask, map_blocks: MapFunction) -> Array:
        """Return the logits of one pyramid level, one for each cell."""
        logits = np.empty([math.ceil(side / CELL_PX) for side in gray.shape], np.float32)
        cell_mask = None if mask.is_full else mask.rasterize(*logits.shape)

        def screen_block(spans: tuple[tuple[slice, slice], ...]) -> None:
            (rows, own_rows), (columns, own_columns) = spans  # in cells; the overlap belongs to the neighbor
            block = gray[rows.start * CELL_PX : rows.stop * CELL_PX, columns.start * CELL_PX : columns.stop * CELL_PX]
            block_mask = None if cell_mask is None else _resize_mask(cell_mask[rows, columns], block.shape)
            normalized = normalize_contrast(block, block_mask)[0]
            if block_mask is not None and network == "evidence":
                _remove_selvedge_lines(normalized, block_mask, gray.shape)
            bottom, right = (-side % INPUT_STRIDE_PX for side in block.shape)
            padded = cv2.copyMakeBorder(normalized, 0, bottom, 0, right, cv2.BORDER_CONSTANT, value=(ZERO_LEVEL,))
            output = self.backend.compute_logits(network, padded)
            own = logits[own_rows, own_columns]
            top, left = own_rows.start - rows.start, own_columns.start - columns.start
            own[...] = output[top : top + own.shape[0], left : left + own.shape[1]]

        blocks = list(itertools.product(*map(_split_axis, logits.shape)))
        list((map_blocks if len(blocks) > 1 else map)(screen_block, blocks))
        if cell_mask is not None:
            logits[~cell_mask] = OFF_FABRIC_LOGIT
        return logits


def _resize_to_gray(image: Picture, scale: float) -> Array:
    width, height = (max(round(side * scale), 1) for side in image.shape[1::-1])
    return resized(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), width, height)


def _build_pyramid(image: Picture, scale: float) -> list[Array]:
    """Return uint8 gray images at `scale`, half of it, and so on."""
    pyramid = [_resize_to_gray(image, scale)]
    while len(pyramid) < LEVEL_COUNT and min(pyramid[-1].shape) >= 2 * MIN_LEVEL_PX:
        pyramid.append(cv2.pyrDown(pyramid[-1]))
    return pyramid


def _split_axis(cell_count: int) -> list[tuple[slice, slice]]:
    """Return each block's cells along one axis, with and without its overlap. The blocks have one length."""
    overlap = BLOCK_OVERLAP_PX // CELL_PX
    block_count = math.ceil(cell_count * CELL_PX / BLOCK_PX)
    own_length = math.ceil(cell_count / block_count)
    length = min(own_length + 2 * overlap, cell_count)
    spans = []
    for own_start in range(0, cell_count, own_length):
        start = min(max(own_start - overlap, 0), cell_count - length)
        spans.append((slice(start, start + length), slice(own_start, min(own_start + own_length, cell_count))))
    return spans


def _resize_mask(mask: Array, shape: tuple[int, ...]) -> Array:
    return cv2.resize(mask.astype(np.uint8), shape[1::-1], interpolation=cv2.INTER_NEAREST)


def _remove_selvedge_lines(normalized: Array, mask: Array, level_shape: tuple[int, ...]) -> None:
    """Subtract, in place, what runs along the fabric's edge and near it. Ripples and spots there remain."""
    for across, along in ((0, 1), (1, 0)):
        zone_kernel, line_kernel = [1, 1], [1, 1]
        zone_kernel[across] = 2 * round(SELVEDGE_ZONE_FRACTION * level_shape[across]) + 1
        line_kernel[along] = SELVEDGE_LINE_PX
        interior = cv2.erode(mask, np.ones(zone_kernel, np.uint8))
        if (interior != mask).any():
            weights = mask * (1 - cv2.blur(interior.astype(np.float32), zone_kernel[::-1]))  # a step would be a line
            lines = cv2.blur(normalized.astype(np.float32) - ZERO_LEVEL, line_kernel[::-1])
            normalized[...] = (normalized - weights * lines).round().clip(0, 255)


def _discount_border(logits: Array) -> Array:
    discounted = logits.copy()
    for depth, penalty in reversed(list(enumerate(BORDER_PENALTY_LOGITS))):
        for border in (np.s_[[depth, -1 - depth], :], np.s_[:, [depth, -1 - depth]]):
            discounted[border] = logits[border] - penalty
    return discounted


def _merge_logits(maps: Iterable[Array]) -> Array:
    """Return the first map, raised by each coarser map where that is higher than anything near in the finer."""
    merged, *others = maps
    for logits in others:
        enlarged = cv2.resize(logits, merged.shape[::-1], interpolation=cv2.INTER_LINEAR)
        merged = np.where(enlarged > cv2.dilate(merged, np.ones((7, 7), np.uint8)), enlarged, merged)
    return merged


def _find_outliers(image: Picture, gray: Array, mask: FabricMask) -> tuple[Array, bool]:
    """Return where shade or hue is far from the fabric's, at the size of `gray`, and whether it is patterned."""
    fabric = None if mask.is_full else mask.rasterize(*gray.shape).view(np.uint8)
    planes = [(gray, MIN_NOISE)]
    samples = image[::8, ::8]
    if cv2.norm(cv2.absdiff(samples[..., :2], samples[..., 1:]), cv2.NORM_INF) >= MIN_CHROMA_RANGE:
        _, *chroma = cv2.split(cv2.cvtColor(resized(image, *gray.shape[::-1]), cv2.COLOR_RGB2YCrCb))
        planes += [(cv2.blur(plane, (3, 3)), MIN_CHROMA_NOISE) for plane in chroma]
    outliers, max_noise = np.zeros(gray.shape, bool), 0.0
    for plane, min_noise in planes:
        normalized, noise = normalize_contrast(plane, fabric, min_noise)
        outliers |= cv2.absdiff(normalized, (ZERO_LEVEL,)) > OUTLIER_SIGMAS * LEVELS_PER_SIGMA  # type: ignore[call-overload]
        max_noise = max(max_noise, noise)
    return outliers, max_noise > PATTERN_NOISE

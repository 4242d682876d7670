"""The small pictures that a stripe, a check or a print is made of: a mixture of Gaussians over patches."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from app.detections import Array

PATCH, STEP = 5, 2  # in cells of the plane that is given
DIMENSIONS, KINDS, ROUNDS, MOST_PATCHES, PATCHES_TO_SORT, LEAST_MEMBERS = 24, 80, 8, 150_000, 40_000, 12
RARE_DISTANCE, RARE_KINDS = 2.0, 48  # what the common kinds fit badly, such as a motif's tip, gets kinds of its own
LEAST_SAMPLE_SHARE = 0.45  # a kind of patch that fewer samples show is a stray fault
KEPT_SHARE, PRIOR_PATCHES = 0.995, 12


@dataclass(frozen=True, slots=True, eq=False)
class Pattern:
    axes: Array  # [patch values, DIMENSIONS]
    centres: Array  # [kinds, DIMENSIONS + 1]; the last value is what the axes leave out
    whitening: Array  # [kinds, DIMENSIONS + 1, DIMENSIONS + 1]

    @classmethod
    def learn(cls, samples: list[list[Array]]) -> Self:
        """From several views of each sample."""
        rng = np.random.default_rng(0)
        parts = [np.vstack([_patches(plane)[0] for plane in views]) for views in samples]
        chosen = rng.permutation(sum(map(len, parts)))[:MOST_PATCHES]
        patches, sample_of = np.vstack(parts)[chosen], np.repeat(np.arange(len(parts)), [*map(len, parts)])[chosen]
        axes = np.linalg.eigh(patches.T @ patches)[1][:, -DIMENSIONS:].copy()
        points = _projected(patches, axes)
        common = cls._around(axes, points, _centres(points, sample_of, KINDS, len(samples)))
        rare = np.flatnonzero(common._distances(points) > RARE_DISTANCE)
        further = _centres(points[rare], sample_of[rare], RARE_KINDS, len(samples))
        return cls._around(axes, points, np.vstack([common.centres, further]))

    @classmethod
    def _around(cls, axes: Array, points: Array, centres: Array) -> Self:
        kinds = _nearest(points, centres)
        offsets = points - centres[kinds]
        return cls(axes, centres, np.array([_whitening(offsets[kinds == kind]) for kind in range(len(centres))]))

    def strangeness(self, plane: Array) -> Array:
        """For each patch: how far it lies from its kind, in that kind's own spread. About 1 on good cloth."""
        patches, shape = _patches(plane)
        return self._distances(_projected(patches, self.axes)).reshape(shape)

    def _distances(self, points: Array) -> Array:
        kinds = _nearest(points, self.centres)
        order = np.argsort(kinds.astype(np.uint8), kind="stable")
        offsets, ends = (points - self.centres[kinds])[order], np.cumsum(np.bincount(kinds)).tolist()
        for whitening, start, end in zip(self.whitening, [0, *ends], ends, strict=False):
            offsets[start:end] = offsets[start:end] @ whitening
        distances = np.empty(len(points), np.float32)
        distances[order] = np.sqrt(np.einsum("ij,ij->i", offsets, offsets) / offsets.shape[1])
        return distances


def _patches(plane: Array) -> tuple[Array, tuple[int, ...]]:
    """Each less its own brightness, so that light does not count and hue does."""
    plane = np.pad(plane, [(0, max(0, PATCH - side)) for side in plane.shape[:2]] + [(0, 0)], "reflect")
    windows = sliding_window_view(plane, (PATCH, PATCH, 3))[::STEP, ::STEP, 0]
    patches = windows.reshape(-1, 3 * PATCH**2)
    return patches - patches @ np.full((patches.shape[1], 1), 1 / patches.shape[1], np.float32), windows.shape[:2]


def _projected(patches: Array, axes: Array) -> Array:
    points = patches @ axes
    rest = np.einsum("ij,ij->i", patches, patches) - np.einsum("ij,ij->i", points, points)
    return np.column_stack([points, np.sqrt(np.maximum(rest, 0))])


def _centres(points: Array, sample_of: Array, most: int, samples: int) -> Array:
    """By k-means, of points in random order."""
    if not (count := min(most, len(points) // LEAST_MEMBERS)):
        return points[:0]
    centres, few = points[:count], points[:PATCHES_TO_SORT]
    for _ in range(ROUNDS):
        kinds = _nearest(few, centres)
        centres = np.array([few[kinds == kind].mean(axis=0) for kind in np.unique(kinds)])
    kinds = _nearest(points, centres)
    showing = np.array([len(np.unique(sample_of[kinds == kind])) for kind in range(len(centres))])
    return centres[showing >= LEAST_SAMPLE_SHARE * samples]


def _nearest(points: Array, centres: Array) -> Array:
    likeness = points @ centres.T
    likeness -= (centres**2).sum(axis=1) / 2
    return likeness.argmax(axis=1)


def _whitening(offsets: Array) -> Array:
    """The farthest patches may be a stray fault, and are left out."""
    lengths = (offsets**2).sum(axis=1)
    offsets = offsets[lengths <= np.quantile(lengths, KEPT_SHARE)] if len(offsets) else offsets
    scatter, count = offsets.T @ offsets, max(len(offsets), 1)
    evenly = np.eye(len(scatter)) * (np.trace(scatter) / count / len(scatter))
    covariance = (
        (scatter + PRIOR_PATCHES * evenly) / (count + PRIOR_PATCHES) + 0.01 * evenly + 4e-6 * np.eye(len(scatter))
    )
    return np.linalg.cholesky(np.linalg.inv(covariance)).astype(np.float32)

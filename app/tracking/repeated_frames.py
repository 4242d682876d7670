"""Recognizes a frame that shows the same fibers and noise as a recent one, also after lossy compression."""

from collections import deque

import cv2
import numpy as np

from app.detections import Array, Picture

HISTORY_FRAME_COUNT = 3  # a driver may deliver a stale buffer
PATCH_PX = 128
PATCH_CENTERS = 0.3, 0.5, 0.7  # fractions of the diagonal, clear of a clock overlay
MIN_PHASE_AGREEMENT = 0.6


class RepeatDetector:
    def __init__(self) -> None:
        self._history = deque[Array](maxlen=HISTORY_FRAME_COUNT)

    def is_repeat(self, image: Picture) -> bool:
        """Return whether `image` repeats one of the last images, and add it to them."""
        phases = _compute_phases(image)
        is_repeat = any(_compute_agreement(phases, earlier) >= MIN_PHASE_AGREEMENT for earlier in self._history)
        self._history.append(phases)
        return is_repeat


def _compute_phases(image: Picture) -> Array:
    """Return unit spectra [patch, frequency]. Whitening leaves a regular weave or print little weight."""
    height, width = image.shape[:2]
    patches = []
    for center in PATCH_CENTERS:
        top = max(round(center * height) - PATCH_PX // 2, 0)
        left = max(round(center * width) - PATCH_PX // 2, 0)
        patch = image[top : top + PATCH_PX, left : left + PATCH_PX]
        gray = cv2.cvtColor(patch, cv2.COLOR_RGB2GRAY).astype(np.float32)
        window = np.outer(np.hanning(gray.shape[0]), np.hanning(gray.shape[1]))
        spectrum = np.fft.rfft2(gray * window).ravel()
        patches.append(np.resize(spectrum / (np.abs(spectrum) + 1e-9), PATCH_PX**2 // 2))
    return np.array(patches, np.complex64)


def _compute_agreement(phases: Array, other_phases: Array) -> float:
    """Return the mean cosine of the phase differences in the patch that agrees least."""
    return float((phases * other_phases.conj()).real.mean(axis=1).min())

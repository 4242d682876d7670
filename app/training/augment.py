"""The papers' augmentations (rotation, noise, blur, brightness, hue, saturation), with zoom."""

import math
from dataclasses import replace
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator

from app.detections import Array, Detections, Picture, area, sides
from app.engine.scale import resized
from app.simulator.cloth import Cloth

MOST_TILT_DEGREES, OVEREXPOSED_SHARE = 6, 0.1
GRAINS, MOST_GRAIN = 48, 0.1  # a stronger grain would drown faint faults
LUMA = np.array([0.299, 0.587, 0.114])


def cut_view(
    picture: Picture,
    labels: Detections,
    size: tuple[int, int],
    scale: float,
    turn: Array | None,
    rng: Generator,
    endless: bool = False,
) -> tuple[Picture, Detections]:
    """A mirrored, tilted window of `size`, mostly onto a fault. With `turn`, it is also turned by a quarter.

    A picture too small for the window is enlarged or, if `endless`, continued by its mirror images.
    """
    width, height = size if turn is None else size[::-1]
    extent = np.array(picture.shape[1::-1], float)
    filling = np.zeros(2) if endless else (width, height) / extent  # the network never sees padding
    scale = max(scale, *filling)
    gain = np.maximum(scale * np.exp(rng.uniform(-0.08, 0.08, 2)), filling)
    if scale < 0.4:
        smaller = np.ceil(extent * 2 * scale)
        picture, labels = resized(picture, int(smaller[0]), int(smaller[1])), labels.mapped(tuple(smaller / extent))
        gain, extent = gain * extent / smaller, smaller

    reach = (width, height) / gain / 2
    centre = rng.uniform(0, extent)
    if len(labels) and rng.random() < 0.85:
        box = labels.boxes[rng.integers(len(labels))]
        centre = (box[:2] + box[2:]) / 2 + rng.uniform(-1, 1, 2) * np.maximum(reach - sides(box) / 2, reach / 4)
    centre = np.clip(centre, np.minimum(reach, extent / 2), np.maximum(extent - reach, extent / 2))

    tilt = math.radians(rng.uniform(-MOST_TILT_DEGREES, MOST_TILT_DEGREES)) if rng.random() < 0.15 else 0.0
    if (sides(labels.boxes) > 2 * reach).any():
        tilt = 0.0  # the box of a whole slanted thread is far too wide for the stretch in view
    linear = np.array([[math.cos(tilt), -math.sin(tilt)], [math.sin(tilt), math.cos(tilt)]])
    linear = linear * gain * rng.choice([-1, 1], 2)
    if turn is not None:
        linear = linear[::-1]
    shift = np.array(size) / 2 - linear @ centre
    pixel_shift = shift + linear.sum(axis=1) / 2 - 0.5  # OpenCV counts from pixel centres, boxes from corners
    view = cv2.warpAffine(picture, np.column_stack([linear, pixel_shift]), size, borderMode=cv2.BORDER_REFLECT)

    # A box is moved as the ellipse inside it: the hull of its tilted corners would grow too much.
    middles = (labels.boxes[:, :2] + labels.boxes[:, 2:]) / 2 @ linear.T + shift
    halves = np.sqrt((sides(labels.boxes) / 2) ** 2 @ (linear**2).T)
    classes = labels.classes if turn is None else turn[labels.classes]
    return view, _still_visible(Detections.of(np.hstack([middles - halves, middles + halves]), classes), size)


def _still_visible(labels: Detections, size: tuple[int, int]) -> Detections:
    """A sliver of a fault is dropped, but a stretch of a long one is still that fault."""
    seen = labels.clipped((0, 0, *size))
    whole, left = sides(labels.boxes), sides(seen.boxes)
    stretch = ((left / whole).max(axis=1) > 0.6) & (left.min(axis=1) > 0) & (left.max(axis=1) > 1.5 * whole.min(axis=1))
    return seen[((area(seen.boxes) > 0.25 * area(labels.boxes)) | stretch) & (left.min(axis=1) >= 2)]


def relight(view: Picture, rng: Generator) -> Picture:
    """As under another lamp and camera. Hue, saturation, contrast and brightness are one colour transform."""
    saturation = 0.0 if rng.random() < 0.08 else rng.uniform(0.6, 1.4)
    colour = saturation * np.eye(3) + (1 - saturation) * LUMA
    hue = rng.uniform(-math.pi, math.pi) if rng.random() < 0.15 else rng.normal(0, 0.08)
    colour = cv2.Rodrigues(np.full(3, hue / math.sqrt(3)))[0] @ colour
    tint = np.exp(rng.normal(0, 0.25 if rng.random() < 0.15 else 0.02, (3, 1)))
    mean = float(np.mean(cv2.mean(view)[:3])) + 1
    brightness = min(math.exp(rng.uniform(-0.45, 0.35)), max(205 / mean, 1))
    brightness = rng.uniform(1.15, 1.4) if rng.random() < OVEREXPOSED_SHARE else brightness
    contrast = math.exp(rng.uniform(-0.3, 0.35))
    light = brightness * tint / tint.max() ** 0.5
    view = cv2.transform(view, light * np.hstack([contrast * colour, np.full((3, 1), (1 - contrast) * mean)]))

    height, width = view.shape[:2]
    if rng.random() < 0.25:
        shade = cv2.resize(rng.integers(150, 256, (2, 3), np.uint8), (width, height), interpolation=cv2.INTER_CUBIC)
        view = cv2.multiply(view, cv2.cvtColor(shade, cv2.COLOR_GRAY2RGB), scale=1 / 225)
    if rng.random() < 0.15:
        view = _dusty(view, rng)
    if rng.random() < 0.12:
        view = cv2.blur(view, [(3, 1), (1, 3), (3, 3), (5, 1), (1, 5)][rng.integers(5)])
    if rng.random() < 0.2:
        noise = np.roll(_noise(), rng.integers(_noise().size))
        view = cv2.addWeighted(view, 1, np.resize(noise, view.shape), rng.uniform(0.05, 0.4), 0, dtype=cv2.CV_8U)
    if rng.random() < 0.1:
        packed = cv2.imencode(".jpg", view, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 90))])[1]
        view = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    return view


def softened(view: Picture, rng: Generator) -> Picture:
    """Roughly undoes contrast equalisation, which a data set may have had and a camera's pictures have not."""
    light = cv2.resize(resized(view, 6, 6), view.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    kept = rng.uniform(0.3, 0.75)
    return cv2.addWeighted(view, kept, light, 1 - kept, 0)


def on_other_cloth(view: Picture, rng: Generator) -> Picture:
    """Real faults are few, and each comes with one cloth. This lays another's grain on it, or swaps light and dark."""
    if rng.random() < 0.3:
        grey = cv2.cvtColor(cv2.cvtColor(view, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        return cv2.addWeighted(view, 1, grey, -2, min(255, 2.2 * cv2.mean(grey)[0] + 30))
    grain = _grain(int(rng.integers(GRAINS)))
    grain = cv2.resize(grain, None, fx=(zoom := rng.uniform(0.5, 1)), fy=zoom, interpolation=cv2.INTER_AREA)
    laid = np.pad(
        grain, [(0, max(0, wanted - has)) for wanted, has in zip(view.shape, grain.shape, strict=False)], "reflect"
    )
    laid = cv2.cvtColor(laid[: len(view), : view.shape[1]], cv2.COLOR_GRAY2RGB)
    return cv2.addWeighted(view, 1 - (share := rng.uniform(0.3, 1)), cv2.multiply(view, laid, scale=1 / 128), share, 0)


def chalked(view: Picture, rng: Generator) -> Picture:
    """Inspectors ring a fault with chalk. The ring is soft, grainy and long, and is no fault itself."""
    height, width = view.shape[:2]
    stroke = np.zeros((height, width), np.uint8)
    for _ in range(rng.integers(1, 3)):
        radii = np.exp(rng.uniform(np.log(35), np.log(500), 2))
        degrees = rng.uniform(0, 180)
        if rng.random() < 0.6:  # around a thread fault, it runs almost as straight as the thread
            radii, degrees = rng.uniform((130, 25), (400, 70)), rng.choice([0, 90]) + rng.normal(0, 5)
        turn = cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2]
        along = rng.uniform(0, 6.3) + np.linspace(-1, 1, 60)[:, None] * rng.uniform(1.5, 3.4)
        path = np.hstack([np.cos(along), np.sin(along)]) * radii * (1 + 0.04 * np.sin(along * rng.uniform(1, 4))) @ turn
        path += rng.uniform(0, (width, height)) - path[30]
        cv2.polylines(stroke, [path.astype(np.int32)], False, 255, int(np.exp(rng.uniform(0.2, 2.6))), cv2.LINE_AA)
    pressure = cv2.resize(rng.uniform(0.4, 1, (4, 5)).astype(np.float32), (width, height))
    cover = cv2.GaussianBlur(stroke, (0, 0), rng.uniform(0.7, 2.2)) * pressure * (rng.uniform(0.12, 0.55) / 255)
    cover *= 1 + rng.uniform(0, 0.3) * rng.standard_normal(cover.shape, np.float32)
    colour = (240, 240, 240) if rng.random() < 0.7 else rng.uniform(150, 250, 3).tolist()
    return cv2.blendLinear(view, np.full_like(view, colour), 1 - cover, cover)


@cache
def _grain(seed: int) -> Array:
    """128 leaves a pixel as it is."""
    grey = replace(Cloth.varied(np.random.default_rng([3, seed])), pattern=None).draw(384, 0, 384).mean(axis=2)
    swing = grey / grey.mean() - 1
    return (128 * (1 + swing * min(1, MOST_GRAIN / swing.std()))).clip(0, 255).astype(np.uint8)


def _dusty(view: Picture, rng: Generator) -> Picture:
    """Dust on a lens is out of focus: a faint, soft shadow."""
    height, width = view.shape[:2]
    shadow = np.full((height // 2, width // 2), 255, np.uint8)
    for x, y in rng.integers(0, shadow.shape[::-1], (3, 2)).tolist():
        cv2.circle(shadow, (x, y), int(rng.integers(1, 4)), int(rng.integers(212, 240)), cv2.FILLED)
    soft = cv2.resize(cv2.GaussianBlur(shadow, (0, 0), rng.uniform(0.8, 2)), (width, height))
    return cv2.multiply(view, cv2.cvtColor(soft, cv2.COLOR_GRAY2RGB), scale=1 / 255)


@cache
def _noise() -> Array:
    return np.random.default_rng(0).normal(0, 20, 400_009).astype(np.int8)

"""Good fabric whose weave the camera does not resolve, and the shading that good fabric shows on a running line."""

import cv2
import numpy as np
from numpy.random import Generator

from app.detections import Array
from app.simulator.noise import generate_smooth_noise, sample_log_uniform

MAX_DUST_DEPTH = 0.06  # as a fraction of the brightness


def generate_smooth_fabric(width: int, height: int, rng: Generator) -> Array:
    """Return uint8 gray [height, width]: sensor noise, yarn streaks and moiré."""
    white_noise = rng.standard_normal((height, width), np.float32)
    texture: Array = cv2.GaussianBlur(white_noise, (5, 5), rng.uniform(0.3, 0.9), sigmaY=rng.uniform(0.3, 0.9))
    texture /= texture.std()
    for axis in (0, 1):
        grain = sample_log_uniform(1, 4, rng), sample_log_uniform(6, 150, rng)
        streaks = generate_smooth_noise(width, height, grain[::-1] if axis else grain, rng)
        texture += rng.uniform(0, 0.8) ** 2 * streaks
    if rng.random() < 0.45:
        y, x = np.mgrid[:height, :width].astype(np.float32)
        angle = rng.choice([0, np.pi / 2]) + rng.normal(0, 0.15)
        phase = (x * float(np.cos(angle)) + y * float(np.sin(angle))) * 2 * np.pi / sample_log_uniform(2.5, 22, rng)
        phase += rng.uniform(0.5, 4) * generate_smooth_noise(width, height, (130, 130), rng)
        envelope = (1 + 0.4 * generate_smooth_noise(width, height, (150, 150), rng)).clip(0)
        texture += rng.uniform(0.1, 1.1) * envelope * np.sin(phase)
    brightness = rng.uniform(60, 190)
    return (brightness * (1 + sample_log_uniform(0.007, 0.035, rng) * texture)).clip(0, 255).astype(np.uint8)


def generate_shading(width: int, height: int, noise: float, rng: Generator) -> Array:
    """Return a float32 gain [height, width]: light falloff, dust shadows, and soft wrinkles of about `noise`."""
    gain = np.exp(rng.uniform(0, 0.15) * generate_smooth_noise(width, height, (400, 400), rng))
    for _ in range(rng.integers(3)):
        grain = sample_log_uniform(8, 30, rng), sample_log_uniform(40, 250, rng)
        wrinkles = generate_smooth_noise(width, height, grain if rng.random() < 0.5 else grain[::-1], rng)
        envelope = (rng.uniform(0, 1) + generate_smooth_noise(width, height, (110, 110), rng)).clip(0, 1.5)
        gain *= 1 + min(noise, 0.03) * rng.uniform(0.1, 0.9) * envelope * wrinkles
    if rng.random() < 0.35:  # dust on the sensor's glass is out of focus: a faint, round shadow
        radius = sample_log_uniform(3.5, 14, rng)
        x, y = ((np.arange(side, dtype=np.float32) - rng.uniform(0, side)) / radius for side in (width, height))
        gain *= 1 - rng.uniform(0.015, MAX_DUST_DEPTH) * np.exp(-(np.minimum(x[None] ** 2 + y[:, None] ** 2, 5) ** 1.7))
    return gain


def amplify_wrinkles(gray: Array, rng: Generator) -> Array:
    """Return uint8 `gray` with its own wrinkles and bands deepened, as under another tension."""
    image = gray.astype(np.float32)
    band = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.7, 2)) - cv2.blur(image, (41, 41))
    return (image + rng.uniform(0.4, 2.2) * band).clip(0, 255).astype(np.uint8)


def blend_views(image: Array, rng: Generator) -> Array:
    """Return uint8 `image` cross-faded into its rotation by 180°, as where two cameras' views are blended."""
    axis = int(rng.integers(2))
    length = image.shape[axis]
    ramp = ((np.arange(length) - rng.uniform(0.15, 0.85) * length) / rng.uniform(20, 70) + 0.5).clip(0, 1)
    weights = np.ascontiguousarray(np.broadcast_to(np.expand_dims(ramp, 1 - axis), image.shape[:2]), np.float32)
    other = cv2.flip(image, -1)
    if rng.random() < 0.5:  # the other camera is focused differently
        other = cv2.GaussianBlur(other, (0, 0), rng.uniform(0.4, 0.9))
    return cv2.blendLinear(image, other, weights, 1 - weights)

"""Contrast normalization inside a network, so that every runtime and every export computes it alike."""

from contextlib import nullcontext

import torch
from torch import Tensor
from torch.nn import functional as F

CELL_PX = 16
MIN_DEVIATION = 0.3 / 255  # below it, the deviations are quantization steps
MAX_CONTRAST, OUTPUT_GAIN = 10.0, 0.25  # the output then spans the range of the standardized RGB channels


def compute_local_contrast(images: Tensor) -> Tensor:
    """Return [B, 1, H, W]: the gray level minus its 48 px mean, divided by its mean absolute deviation over 112 px.

    `images` is RGB [B, 3, H, W] in 0..1, with sides that are multiples of `CELL_PX`.
    """
    gray = images.mean(dim=1, keepdim=True)
    residual = gray - _upsample(_average_cells(gray, 3))
    gain = OUTPUT_GAIN / (_average_cells(residual.abs(), 7) + MIN_DEVIATION)
    return (residual * _upsample(gain)).clamp(-MAX_CONTRAST * OUTPUT_GAIN, MAX_CONTRAST * OUTPUT_GAIN)


def _average_cells(plane: Tensor, window_cells: int) -> Tensor:
    padded = F.pad(F.avg_pool2d(plane, CELL_PX), [window_cells // 2] * 4, "replicate")
    return F.avg_pool2d(padded, window_cells, 1)


def _upsample(cells: Tensor) -> Tensor:
    """Interpolate bilinearly, as two matrix products: OpenVINO's own operation took as long as the whole network."""
    row_weights, column_weights = (_compute_linear_weights(count, cells) for count in cells.shape[2:])
    # bfloat16 would round away a gray level. The meta device, on which sizes are counted, has no autocast.
    with nullcontext() if cells.is_meta else torch.autocast(cells.device.type, enabled=False):
        return row_weights @ cells @ column_weights.T


def _compute_linear_weights(cell_count: int, like: Tensor) -> Tensor:
    """Return [cell_count * CELL_PX, cell_count]: each cell's weight at each pixel."""
    indices = torch.arange(cell_count, device=like.device, dtype=torch.float32)
    pixels = torch.arange(cell_count * CELL_PX, device=like.device, dtype=torch.float32)
    weights = (1 - ((pixels[:, None] + 0.5) / CELL_PX - 0.5 - indices).abs()).clamp(min=0)
    return (weights / weights.sum(dim=1, keepdim=True)).to(like.dtype)

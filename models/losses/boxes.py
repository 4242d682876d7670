"""Box losses. Boxes are [..., (x1, y1, x2, y2)] and broadcast against each other."""

import math

import torch
from torch import Tensor, nn

EPSILON = 1e-7
WISE_ALPHA, WISE_DELTA = 1.9, 3.0


def _sides(boxes: Tensor) -> Tensor:
    return (boxes[..., 2:] - boxes[..., :2]).clamp(min=0)


def iou(a: Tensor, b: Tensor) -> Tensor:
    shared = (torch.minimum(a[..., 2:], b[..., 2:]) - torch.maximum(a[..., :2], b[..., :2])).clamp(min=0)
    overlap = shared[..., 0] * shared[..., 1]
    area_a, area_b = (sides[..., 0] * sides[..., 1] for sides in (_sides(a), _sides(b)))
    return overlap / (area_a + area_b - overlap + EPSILON)


def _squared_distances(a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    """Between the centres, and along the diagonal of the box that encloses both."""
    between = (a[..., :2] + a[..., 2:] - b[..., :2] - b[..., 2:]) / 2
    diagonal = torch.maximum(a[..., 2:], b[..., 2:]) - torch.minimum(a[..., :2], b[..., :2])
    return between.square().sum(-1), diagonal.square().sum(-1) + EPSILON


class CompleteIoU(nn.Module):
    """CIoU (Zheng et al. 2020). Gives each box's loss, and its quality as a target for the score."""

    def forward(self, found: Tensor, truth: Tensor) -> tuple[Tensor, Tensor]:
        miss = 1 - iou(found, truth)
        between, diagonal = _squared_distances(found, truth)
        found_angle, true_angle = (torch.atan(s[..., 0] / (s[..., 1] + EPSILON)) for s in map(_sides, (found, truth)))
        aspect = 4 / math.pi**2 * (true_angle - found_angle).square()
        loss = miss + between / diagonal + (aspect / (miss + aspect + EPSILON)).detach() * aspect
        return loss, (1 - loss.detach()).clamp(min=0)


class FocalCompleteIoU(CompleteIoU):
    """Focal-CIoU (after Zhang et al. 2022): boxes that overlap their label well count for more."""

    def forward(self, found: Tensor, truth: Tensor) -> tuple[Tensor, Tensor]:
        loss, quality = super().forward(found, truth)
        return iou(found.detach(), truth).sqrt() * loss, quality


def wise_focus(outlierness: Tensor) -> Tensor:
    """The gain of Wise-IoU v3: low for boxes that are nearly right, and for those that are hopeless."""
    return outlierness / (WISE_DELTA * WISE_ALPHA ** (outlierness - WISE_DELTA))


class WiseIoU(nn.Module):
    """Wise-IoU v3 (Tong et al. 2023). The running mean forgets 95% of its start in `settling_steps`."""

    mean_miss: Tensor

    def __init__(self, settling_steps: float) -> None:
        super().__init__()
        self.momentum = 1 - 0.05 ** (1 / settling_steps)
        self.register_buffer("mean_miss", torch.tensor(1.0))

    def forward(self, found: Tensor, truth: Tensor) -> tuple[Tensor, Tensor]:
        miss = 1 - iou(found, truth)
        if self.training and miss.numel():
            self.mean_miss.lerp_(miss.detach().mean(), self.momentum)
        between, diagonal = _squared_distances(found, truth)
        loss = wise_focus(miss.detach() / self.mean_miss) * torch.exp(between / diagonal.detach()) * miss
        return loss, 1 - miss.detach()

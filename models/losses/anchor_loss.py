"""YOLOv7's loss."""

from itertools import accumulate

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from models.heads import STRIDES, AnchorHead, cell_corners
from models.losses.simota import Labels, assign, padded

ANCHOR_RATIO = 4.0
LEVEL_WEIGHTS = (4.0, 1.0, 0.4)
BOX_GAIN, OBJECT_GAIN_AT_640, CLASS_GAIN_FOR_80 = 0.05, 0.7, 0.3


def anchors_fit(sizes: Tensor, anchors: Tensor) -> Tensor:
    """[..., A]: whether both sides of each label [..., 2] are within a factor of four of each anchor's [A, 2]."""
    ratio = sizes[..., None, :] / anchors
    return torch.maximum(ratio, 1 / ratio).amax(dim=-1) < ANCHOR_RATIO


class AnchorLoss(nn.Module):
    def __init__(self, box_loss: nn.Module, object_weight: float = 1.0) -> None:
        """An `object_weight` of 1 is YOLOv7's."""
        super().__init__()
        self.box_loss, self.object_gain = box_loss, object_weight * OBJECT_GAIN_AT_640

    def forward(self, head: AnchorHead, raw: list[Tensor], labels: list[Labels]) -> dict[str, Tensor]:
        boxes, logits = head.unpack(raw)
        truth = padded(labels, boxes.device)
        matches = assign(boxes, head.scores(logits), truth, candidates(head, raw, truth.boxes)[:, None])
        positive = matches.pictures, matches.predictions
        box_losses, quality = self.box_loss(boxes[positive], matches.boxes)

        presence = torch.zeros_like(logits[..., 0])
        presence[positive] = quality
        object_losses = F.binary_cross_entropy_with_logits(logits[..., 0], presence, reduction="none")
        one_hot = F.one_hot(matches.classes, head.classes).float()
        class_losses = F.binary_cross_entropy_with_logits(logits[positive][:, 1:], one_hot, reduction="none").mean(1)

        level_sizes = [3 * x.shape[2] * x.shape[3] for x in raw]
        level = torch.stack([matches.predictions >= end for end in accumulate(level_sizes)]).sum(dim=0)
        share = 1 / torch.bincount(level)[level]  # makes a sum over positives the sum of the levels' means
        objectness = torch.stack([part.mean() for part in object_losses.split(level_sizes, dim=1)])
        area = raw[0].shape[2] * raw[0].shape[3] * STRIDES[0] ** 2
        parts = {
            "box": BOX_GAIN * (box_losses * share).sum(),
            "object": self.object_gain * area / 640**2 * objectness @ objectness.new_tensor(LEVEL_WEIGHTS),
        }
        if head.classes > 1:
            parts["class"] = CLASS_GAIN_FOR_80 * head.classes / 80 * (class_losses * share).sum()
        return {name: part * len(labels) for name, part in parts.items()}


def candidates(head: AnchorHead, raw: list[Tensor], boxes: Tensor) -> Tensor:
    """[..., A]: the anchors that fit some label [..., L, 4], at its cell or the nearer neighbour across or down."""
    centres, sizes = (boxes[..., :2] + boxes[..., 2:]) / 2, boxes[..., 2:] - boxes[..., :2]
    levels = []
    for x, anchors, stride in zip(raw, head.anchors, STRIDES, strict=True):
        place, corners = centres[..., None, :] / stride, cell_corners(x)
        own, near = corners == place.floor(), (corners + 0.5 - place).abs() < 1
        cells = (own & near.flip(-1)).any(dim=-1)
        levels.append((cells[..., None] & anchors_fit(sizes, anchors)[..., None, :]).any(dim=-3).flatten(-2))
    return torch.cat(levels, dim=-1)

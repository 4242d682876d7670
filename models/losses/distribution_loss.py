"""YOLOv8's loss. It is not multiplied by the batch's size: neither of our optimisers would notice."""

import torch
from torch import Tensor, nn

from models.heads import BINS, DistributionHead, distances_to_sides
from models.losses.classes import ClassLoss, cross_entropy
from models.losses.simota import Labels, padded
from models.losses.task_aligned import align

BOX_GAIN, CLASS_GAIN, DISTRIBUTION_GAIN = 7.5, 0.5, 1.5


class DistributionLoss(nn.Module):
    def __init__(self, box_loss: nn.Module, class_loss: ClassLoss = cross_entropy) -> None:
        super().__init__()
        self.box_loss, self.class_loss = box_loss, class_loss

    def forward(self, head: DistributionHead, raw: list[Tensor], labels: list[Labels]) -> dict[str, Tensor]:
        values, centres, strides = head.unpack(raw)
        logits = values[..., 4 * BINS :]
        with torch.no_grad():  # only the few positives need a gradient
            everywhere = head.boxes(values, centres, strides)
        matches, weights = align(everywhere, logits.sigmoid(), centres, padded(labels, values.device))
        positive = matches.pictures, matches.predictions
        chosen, place = values[positive], (centres[matches.predictions], strides[matches.predictions])
        box_losses, _ = self.box_loss(head.boxes(chosen, *place), matches.boxes)
        bins = chosen[:, : 4 * BINS].unflatten(1, (4, BINS))
        target = torch.zeros_like(logits)
        target[*positive, matches.classes] = weights
        total = weights.sum().clamp(min=1)
        return {
            "box": BOX_GAIN * (weights * box_losses).sum() / total,
            "class": CLASS_GAIN * self.class_loss(logits, target) / total,
            "dfl": DISTRIBUTION_GAIN * (weights * dfl(bins, distances_to_sides(matches.boxes, *place))).sum() / total,
        }


def dfl(bins: Tensor, distances: Tensor) -> Tensor:
    """Distribution focal loss (Li et al. 2020), for [N, 4, BINS] and [N, 4]: the two bins around each distance."""
    places = torch.arange(BINS, device=bins.device)
    shares = (1 - (places - distances.clamp(0, BINS - 1.01)[..., None]).abs()).clamp(min=0)
    return -(shares * bins.log_softmax(dim=2)).sum(dim=2).mean(dim=1)

"""The loss of the anchor-free head."""

import torch
from torch import Tensor, nn

from models.heads import PointHead, distances_to_sides
from models.losses.classes import ClassLoss, cross_entropy
from models.losses.simota import Labels, assign, padded

OVERLAP_GAIN, SIDE_GAIN, CLASS_GAIN = 2.5, 0.75, 0.5
LEAST_REACH_PX = 6.0  # a speck may lie between cell centres, so the cells next to it may take it too


class PointLoss(nn.Module):
    """Scores learn the overlap of their box, so the best box ranks first."""

    def __init__(self, box_loss: nn.Module, class_loss: ClassLoss = cross_entropy) -> None:
        super().__init__()
        self.box_loss, self.class_loss = box_loss, class_loss

    def forward(self, head: PointHead, raw: list[Tensor], labels: list[Labels]) -> dict[str, Tensor]:
        values, centres, strides = head.unpack(raw)
        boxes, logits = head.boxes(values, centres, strides), values[..., 4:]
        truth = padded(labels, boxes.device)
        matches = assign(boxes, logits.sigmoid(), truth, _cells_on(truth.boxes, centres))
        positive = matches.pictures, matches.predictions
        box_losses, quality = self.box_loss(boxes[positive], matches.boxes)

        # Overlap has no gradient once a box misses or turns inside out; the sides always have one.
        reach = distances_to_sides(matches.boxes, centres[matches.predictions], strides[matches.predictions])
        side_losses = (values[positive][:, :4] - reach.asinh()).abs().mean(dim=1)

        target = torch.zeros_like(logits)
        target[*positive, matches.classes] = quality
        count = max(len(quality), len(labels))
        return {
            "box": (OVERLAP_GAIN * box_losses + SIDE_GAIN * side_losses).sum() / count,
            "class": CLASS_GAIN * self.class_loss(logits, target) / count,
        }


def _cells_on(boxes: Tensor, centres: Tensor) -> Tensor:
    middle = (boxes[..., None, :2] + boxes[..., None, 2:]) / 2
    reach = (boxes[..., None, 2:] - middle).clamp(min=LEAST_REACH_PX)
    across, down = ((centres[:, axis] - middle[..., axis]).abs() <= reach[..., axis] for axis in (0, 1))
    return across & down

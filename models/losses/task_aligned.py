"""The task-aligned assigner (Feng et al. 2021): a label takes the cells whose score and box are both good."""

import torch
from torch import Tensor

from models.losses.boxes import CompleteIoU
from models.losses.simota import Labels, Matches

CELLS_A_LABEL, OVERLAP_POWER = 10, 6
_TINY = 1e-30


@torch.no_grad()
def align(boxes: Tensor, scores: Tensor, centres: Tensor, labels: Labels) -> tuple[Matches, Tensor]:
    """For predictions [B, A, 4] and [B, A, classes] and padded labels: the positives, and their soft targets."""
    (left, top, right, bottom), (x, y) = labels.boxes[..., None].unbind(2), centres.unbind(1)
    inside = (x > left) & (x < right) & (y > top) & (y < bottom)  # a filler has no inside
    picture, label, cell = candidates = inside.nonzero().unbind(1)
    overlap, alignment = boxes.new_zeros(inside.shape), boxes.new_full(inside.shape, -1)
    overlap[candidates] = quality = CompleteIoU()(boxes[picture, cell], labels.boxes[picture, label])[1]
    alignment[candidates] = scores[picture, cell, labels.classes[picture, label]].sqrt() * quality**OVERLAP_POWER

    best = alignment.topk(min(CELLS_A_LABEL, len(centres))).indices
    taken = torch.zeros_like(inside).scatter(2, best, True) & inside
    picture, cell = taken.any(dim=1).nonzero().unbind(1)
    label = overlap[picture, :, cell].masked_fill(~taken[picture, :, cell], -1).argmax(dim=1)

    def best_of_label(values: Tensor) -> Tensor:
        owner = picture * inside.shape[1] + label
        return values.new_zeros(labels.classes.numel()).scatter_reduce(0, owner, values, "amax")[owner]

    own_alignment, own_overlap = alignment[picture, label, cell], overlap[picture, label, cell]
    targets = own_alignment / (best_of_label(own_alignment) + _TINY) * best_of_label(own_overlap)
    return Matches(picture, cell, labels.boxes[picture, label], labels.classes[picture, label]), targets

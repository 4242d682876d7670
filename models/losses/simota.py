"""SimOTA (Ge et al. 2021): each label takes as many of its cheapest candidates as its overlaps deserve."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from models.losses.boxes import iou

BEST_OVERLAPS = 10
OVERLAP_GAIN = 3.0


class Labels(NamedTuple):
    """One picture's faults: boxes [L, 4] in pixels and classes [L]."""

    boxes: Tensor
    classes: Tensor


class Matches(NamedTuple):
    """A batch's positives, as parallel arrays."""

    pictures: Tensor
    predictions: Tensor
    boxes: Tensor
    classes: Tensor


def padded(labels: list[Labels], device: torch.device) -> Labels:
    """A batch's labels as [B, L, 4] and [B, L]. The class of a filler is -1."""
    filler = Labels(labels[0].boxes.new_zeros(1, 4), labels[0].classes.new_full((1,), -1))
    boxes, classes = zip(*labels, filler, strict=True)
    return Labels(
        pad_sequence(list(boxes), True)[:-1].to(device), pad_sequence(list(classes), True, -1)[:-1].to(device)
    )


@torch.no_grad()
def assign(boxes: Tensor, scores: Tensor, labels: Labels, eligible: Tensor) -> Matches:
    """Matches predictions, [B, A, 4] and [B, A, classes], to padded labels where `eligible` [B, L, A] allows.

    All pictures at once: a GPU would otherwise wait for Python after each.
    """
    eligible = eligible & (labels.classes >= 0)[..., None]
    picture, label, cell = pairs = eligible.nonzero().unbind(1)  # a few in a hundred
    overlaps, cost = boxes.new_zeros(eligible.shape), boxes.new_full(eligible.shape, torch.inf)
    overlaps[pairs] = overlap = iou(labels.boxes[picture, label], boxes[picture, cell])
    belief = scores[picture, cell].sqrt().clamp(1e-6, 1 - 1e-6)
    as_absent = -(1 - belief).log()
    as_present = (-belief.log() - as_absent).take_along_dim(labels.classes[picture, label, None], dim=1)[:, 0]
    cost[pairs] = as_absent.sum(dim=1) + as_present - OVERLAP_GAIN * (overlap + 1e-8).log()

    most = min(BEST_OVERLAPS, boxes.shape[1])
    deserved = overlaps.topk(most).values.sum(dim=2, keepdim=True).floor().clamp(min=1)
    within_share = torch.arange(most, device=cost.device) < deserved
    taken = torch.zeros_like(eligible).scatter(2, cost.topk(most, largest=False).indices, within_share) & eligible
    pictures, predictions = taken.any(dim=1).nonzero().unbind(1)
    label = cost[pictures, :, predictions].masked_fill_(~taken[pictures, :, predictions], torch.inf).argmin(dim=1)
    return Matches(pictures, predictions, labels.boxes[pictures, label], labels.classes[pictures, label])

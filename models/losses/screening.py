"""The screening networks' loss. A label box only says that a defect is somewhere inside it, so it may be loose."""

import torch
from torch import Tensor
from torch.nn import functional as F

# The values of a target cell. Defects count from 1; those up to MAX_OUTLINED_ID have an exact outline.
IGNORED, BACKGROUND, MAX_OUTLINED_ID, MAX_ID = -1, 0, 4, 16
HARD_NEGATIVE_COUNT = 4
OUTLINE_GAIN, NEGATIVE_GAIN, BACKGROUND_GAIN = 0.7, 2.0, 12.0


def compute_screening_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """Return the loss for `logits` and integer `targets`, both [B, rows, columns].

    The highest logit of each defect must be positive, and the highest of each image's background negative.
    """
    logits, targets = logits.float().flatten(1), targets.long().flatten(1)
    defect_ids = targets.clamp(min=BACKGROUND)
    per_defect = logits.new_zeros(len(logits), MAX_ID + 1)
    cell_counts = per_defect.scatter_add(1, defect_ids, torch.ones_like(logits))[:, 1:]
    peaks = per_defect.scatter_reduce(1, defect_ids, logits, "amax", include_self=False)[:, 1:]
    peak_loss = (F.softplus(-peaks) * (cell_counts > 0)).sum()
    outline_losses = per_defect.scatter_add(1, defect_ids, F.softplus(-logits))[:, 1:] / cell_counts.clamp(min=1)
    outline_loss = outline_losses[:, :MAX_OUTLINED_ID].sum()

    background_losses = F.softplus(logits) * (targets == BACKGROUND)
    hard_loss = background_losses.topk(HARD_NEGATIVE_COUNT).values.mean(dim=1).sum()
    negative_loss = hard_loss + BACKGROUND_GAIN * background_losses.mean(dim=1).sum()
    return (peak_loss + OUTLINE_GAIN * outline_loss + NEGATIVE_GAIN * negative_loss) / len(logits)

"""Class losses, summed over all cells. Targets are soft: the quality of the cell's box, or 0."""

from collections.abc import Callable

from torch import Tensor
from torch.nn import functional as F

type ClassLoss = Callable[[Tensor, Tensor], Tensor]

FOCAL_ALPHA, FOCAL_GAMMA = 0.25, 1.5  # the FPCA paper gives no values


def cross_entropy(logits: Tensor, target: Tensor) -> Tensor:
    return F.binary_cross_entropy_with_logits(logits, target, reduction="sum")


def focal(logits: Tensor, target: Tensor) -> Tensor:
    """Lin et al. 2017: cells that are already right count for little."""
    belief = logits.sigmoid()
    wrong = target * (1 - belief) + (1 - target) * belief
    weight = (target * FOCAL_ALPHA + (1 - target) * (1 - FOCAL_ALPHA)) * wrong**FOCAL_GAMMA
    return (weight * F.binary_cross_entropy_with_logits(logits, target, reduction="none")).sum()

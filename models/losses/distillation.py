"""Learning from a trained network: its scores and boxes (Hinton et al. 2015), and its features."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional as F

from models.heads import CellHead

FEATURE_GAIN, SCORE_GAIN, BOX_GAIN = 3.0, 1.0, 1.0
RIDGE = 1e-3


def distillation_losses(
    head: CellHead, raw: list[Tensor], features: Sequence[Tensor], taught_raw: list[Tensor], taught: Sequence[Tensor]
) -> dict[str, Tensor]:
    """Both networks have the same kind of head, with the same classes and levels."""
    own, theirs = head.unpack(raw)[0], head.unpack(taught_raw)[0]
    target, split = theirs[..., -head.classes :].sigmoid(), own.shape[-1] - head.classes
    sureness = target.amax(dim=-1)
    scores = F.binary_cross_entropy_with_logits(own[..., split:], target, reduction="sum")
    scores = scores - F.binary_cross_entropy_with_logits(theirs[..., split:], target, reduction="sum")
    boxes = ((own - theirs)[..., :split].abs().mean(dim=-1) * sureness).sum()
    unexplained = torch.stack([_unexplained(*pair) for pair in zip(features, taught, strict=True)]).mean()
    answers = (SCORE_GAIN * scores + BOX_GAIN * boxes) / sureness.sum().clamp(min=len(own))
    return {"teacher": answers, "features": FEATURE_GAIN * unexplained}


def _unexplained(own: Tensor, taught: Tensor) -> Tensor:
    """The share of the teacher's variance that no linear map of ours gives. Solving for the map spares learning one."""
    x, y = (each.float().permute(0, 2, 3, 1).flatten(0, 2) for each in (own, taught))
    x, y = ((each - each.mean(dim=0)) * (each.var(dim=0) + 1e-3).rsqrt() for each in (x, y))
    with torch.no_grad():
        gram = x.T @ x / len(x) + RIDGE * torch.eye(x.shape[1], device=x.device)
        mapping = torch.linalg.solve_ex(gram, x.T @ y / len(x))[0]
    return F.mse_loss(x @ mapping, y)

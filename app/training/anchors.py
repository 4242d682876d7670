"""Anchors that suit the labels."""

import cv2
import numpy as np
import torch

from app.detections import Array
from models.heads import AnchorHead
from models.losses.anchor_loss import anchors_fit

ENOUGH_FITTED = 0.98


def fit_anchors(head: AnchorHead, sizes: Array) -> bool:
    """Re-clusters the anchors if too few label sizes [N, 2], in network pixels, fit one. Says whether it did."""
    labels, current = torch.tensor(sizes, dtype=torch.float32).clamp(min=2), head.anchors.view(-1, 2)

    def fitted(anchors: torch.Tensor) -> float:
        return anchors_fit(labels, anchors.cpu()).any(dim=1).float().mean().item()

    if fitted(current) >= ENOUGH_FITTED:
        return False
    # In logarithms, because the fit is a ratio; tiled, so that there are never fewer points than clusters.
    points = np.tile(labels.log().numpy(), (len(current) if len(labels) < len(current) else 1, 1))
    cv2.setRNGSeed(0)
    until = (cv2.TERM_CRITERIA_MAX_ITER, 50, 0)
    centres = cv2.kmeans(points, len(current), np.empty(0, np.int32), until, 5, cv2.KMEANS_PP_CENTERS)[2]
    clustered = torch.tensor(centres[np.argsort(centres.sum(axis=1))]).exp()
    if fitted(clustered) <= fitted(current):
        return False
    current.copy_(clustered)
    return True

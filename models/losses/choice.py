"""The loss that goes with a design and its head."""

from torch import nn

from models.heads import AnchorHead, Head, PointHead
from models.losses.anchor_loss import AnchorLoss
from models.losses.boxes import CompleteIoU, FocalCompleteIoU, WiseIoU
from models.losses.classes import cross_entropy, focal
from models.losses.distribution_loss import DistributionLoss
from models.losses.point_loss import PointLoss
from models.variants import Architecture

WISE_SETTLING_STEPS = 2000
# YOLOv7 averages its box loss over the labels and its objectness over the cells. A COCO mosaic holds some thirty
# labels and a view of cloth about one, so with its own gains objectness would hardly be learnt.
OBJECT_WEIGHT = 30.0


def loss_for(design: Architecture, head: Head) -> nn.Module:
    box_loss = (
        WiseIoU(WISE_SETTLING_STEPS) if design.wise_iou else FocalCompleteIoU() if design.focal_box else CompleteIoU()
    )
    if isinstance(head, AnchorHead):
        return AnchorLoss(box_loss, OBJECT_WEIGHT)
    kind = PointLoss if isinstance(head, PointHead) else DistributionLoss
    return kind(box_loss, focal if design.focal_class else cross_entropy)

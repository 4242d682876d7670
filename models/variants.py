"""The named networks. Each change that PRC-Light YOLO makes to YOLOv7, and YOLOv8-FPCA to YOLOv8, is a switch."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from torch import nn

from models.attention import ATTENTIONS
from models.carafe import CARAFE
from models.context import RFB, SPPCSPC
from models.convs import Activation
from models.elan import ELAN, MPConv
from models.heads import AnchorHead, DistributionHead, PointHead
from models.neck import Neck
from models.network import Network
from models.pyramid import Pyramid
from models.trunks import c2f_trunk, elan_trunk, mobile_trunk

COMPACT_WIDTHS = (32, 48, 96, 128)  # from stride 4 to 32
SLIM_WIDTHS, SLIM_HEAD = (32, 48, 64), 32


@dataclass(frozen=True)
class Architecture:
    family: Literal["yolov7", "yolov8"] = "yolov7"
    pconv: bool = False
    rfb: bool = False
    carafe: bool = False
    hardswish: bool = False
    wise_iou: bool = False
    stem: int = 16  # YOLOv8's first layer: 16 wide in n, 32 in s
    p2: bool = False  # a fourth level, at stride 4
    focal_box: bool = False
    focal_class: bool = False
    attention: str = "none"  # one of `ATTENTIONS`
    compact: bool = False  # an ImageNet trunk, a narrow neck (which holds any PConvs), and a light anchor-free head
    slim: bool = False  # a compact YOLOv7, pruned to half its time
    local_contrast: bool = False  # a compact YOLOv7 also sees the image's normalized contrast
    width: float = 1.0  # of the paper's channel counts; a compact network has its own


_TRAINED_AS_IN_PAPER = Architecture(hardswish=True, wise_iou=True)
_ALL_FIVE = replace(_TRAINED_AS_IN_PAPER, pconv=True, rfb=True, carafe=True)
_YOLOV8 = Architecture("yolov8")
_FPCA = replace(_YOLOV8, p2=True, focal_box=True, attention="ca")
VARIANTS = {
    "yolov7": Architecture(),
    "yolov7-rfb": Architecture(rfb=True),
    "yolov7-carafe": Architecture(carafe=True),
    "yolov7-rfb-carafe": Architecture(rfb=True, carafe=True),
    "prc-light": _ALL_FIVE,
    "prc-light-n": replace(_ALL_FIVE, compact=True, local_contrast=True),
    "prc-light-t": replace(_ALL_FIVE, compact=True, slim=True, local_contrast=True),
    "yolov8n": _YOLOV8,
    "yolov8s": replace(_YOLOV8, stem=32),
    "fpca-n": _FPCA,
    "fpca-s": replace(_FPCA, stem=32),
    "fpca-lite": replace(_FPCA, hardswish=True, compact=True),
}


def build(design: Architecture, classes: int, imagenet: bool = False) -> Network:
    """A new network. `imagenet` downloads the weights of a compact network's trunk."""
    act: Activation = nn.Hardswish if design.hardswish else nn.SiLU
    return (_yolov8 if design.family == "yolov8" else _yolov7)(design, classes, act, imagenet)


def _yolov8(design: Architecture, classes: int, act: Activation, imagenet: bool) -> Network:
    levels, unit = 3 + design.p2, max(2, 2 * round(design.stem * design.width / 2))
    trunk = mobile_trunk(imagenet, levels) if design.compact else c2f_trunk(unit, act, levels)
    widths = COMPACT_WIDTHS[-levels:] if design.compact else trunk.widths
    head = (PointHead if design.compact else DistributionHead)(widths, classes, act)
    return Network(trunk, Pyramid(trunk.widths, widths, act, ATTENTIONS[design.attention]), head)


def _yolov7(design: Architecture, classes: int, act: Activation, imagenet: bool) -> Network:
    head: AnchorHead | PointHead
    if design.compact:
        trunk = mobile_trunk(imagenet, slim=design.slim, local_contrast=design.local_contrast)
        widths = SLIM_WIDTHS if design.slim else COMPACT_WIDTHS[1:]
        head = PointHead(widths, classes, act, SLIM_HEAD) if design.slim else PointHead(widths, classes, act)
        carafe = partial(CARAFE, act=act, hidden=16, encoder=3, window=3)

        def merge(inputs: int, width: int) -> nn.Module:
            return ELAN(inputs, 2 * width // 3 // 16 * 16, width, act, depth=2, tap=1, pconv=design.pconv)
    else:
        unit = max(2, 2 * round(16 * design.width))
        trunk, widths = elan_trunk(unit, act, design.pconv), (4 * unit, 8 * unit, 16 * unit)
        head = AnchorHead(widths, classes, act)
        carafe = partial(CARAFE, act=act, hidden=2 * unit)

        def merge(inputs: int, width: int) -> nn.Module:
            return ELAN(inputs, width, width, act, chain_width=width // 2, tap=1)

    neck = Neck(
        trunk.widths,
        widths,
        act,
        context=partial(RFB if design.rfb else SPPCSPC, act=act),
        merge=merge,
        up=carafe if design.carafe else lambda _: nn.Upsample(scale_factor=2),
        down=lambda width: MPConv(width, width, act),
    )
    network = Network(trunk, neck, head)
    if not design.compact:  # so many layers in a row, with no residual and no pretraining, are slow to start learning
        for block in network.modules():
            if isinstance(block, ELAN):
                block.start_shallow()
    return network
